"""Just enough of WebAssembly's binary format to find each function and each piece of data in a module."""

from collections.abc import Iterator
from typing import NamedTuple

_HEADER_SIZE = 8
_CODE, _DATA = 10, 11
_I32_CONST = 0x41


class Data(NamedTuple):
    place: range
    """Where its bytes are in the file."""
    address: int
    """Where they go in memory."""


class _Reader:
    def __init__(self, module: bytes, at: int) -> None:
        self.module, self.at = module, at

    def number(self) -> int:
        """LEB128: seven bits to a byte, lowest first, with the top bit set on all but the last."""
        value = shift = 0
        while True:
            byte = self.module[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> range:
        """Steps over a length and that many bytes."""
        size = self.number()
        self.at += size
        return range(self.at - size, self.at)


def _section(module: bytes, kind: int) -> tuple[int, range]:
    """Where its length is written, and where its contents are."""
    reader = _Reader(module, _HEADER_SIZE)
    while reader.number() != kind:
        reader.sized()
    return reader.at, reader.sized()


def functions(module: bytes) -> list[range]:
    """Where each function's body is. In this package, a function's number is its place in this list."""
    reader = _Reader(module, _section(module, _CODE)[1].start)
    return [reader.sized() for _ in range(reader.number())]


def data(module: bytes) -> Iterator[Data]:
    reader = _Reader(module, _section(module, _DATA)[1].start)
    for _ in range(reader.number()):
        _mode, _const, address, _end = (reader.number() for _ in range(4))
        yield Data(reader.sized(), address)


def constants(module: bytes, body: range) -> Iterator[int]:
    """Every 32-bit constant in a function, and a few bytes that only look like one."""
    at = body.start
    while at := module.find(_I32_CONST, at, body.stop) + 1:
        yield _Reader(module, at).number()


def marking_calls(module: bytes, marks: int) -> bytes:
    """The same module, in which calling function `n` also sets the byte at the address `marks + n` to 1."""
    bodies = functions(module)
    code = bytearray(_number(len(bodies)))
    for index, body in enumerate(bodies):
        reader = _Reader(module, body.start)
        for _ in range(2 * reader.number()):  # its local variables, as pairs of a count and a type
            reader.number()
        store_one = bytes([_I32_CONST, 0, _I32_CONST, 1, 0x3A, 0]) + _number(marks + index)
        marked = module[body.start : reader.at] + store_one + module[reader.at : body.stop]
        code += _number(len(marked)) + marked
    start, contents = _section(module, _CODE)
    return module[:start] + _number(len(code)) + code + module[contents.stop :]


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
