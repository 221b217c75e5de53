from sitebuild.packing import GZIP_START, pieces_of


def test_no_piece_of_a_stream_starts_as_gzip_does():
    stream = b"abcd" + GZIP_START + b"e" + GZIP_START * 3
    pieces = list(pieces_of(stream, 4))
    assert b"".join(pieces) == stream
    assert [len(piece) for piece in pieces] == [3, 3, 4, 3]
    assert not any(piece.startswith(GZIP_START) for piece in pieces)
