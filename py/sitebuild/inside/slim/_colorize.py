"""Tracebacks without colour. The library's own module builds its themes at every start."""

COLORIZE = False


class _Colourless:
    def __getattr__(self, name: str) -> str:
        return ""


class _Theme:
    argparse = traceback = _Colourless()


def can_colorize(**_: object) -> bool:
    return False


def decolor(text: str) -> str:
    return text


def get_theme(**_: object) -> _Theme:
    return _Theme()
