"""The short code by which a room is found."""

from __future__ import annotations

# No vowels, so that a code spells no word, and few letters that sound alike.
LETTERS = "BCFGHJKLMQRSTWXZ"
LENGTH = 6

# What Chinese, Japanese and Korean keyboards type for ASCII, and the dashes that keyboards put for a hyphen.
_AS_ASCII = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | dict.fromkeys(map(ord, "‐‑–—ー"), ord("-"))


def read_code(text: str) -> str | None:
    """The code in what someone typed or pasted, a link or a portal's link too. None if it holds none."""
    typed = text.translate(_AS_ASCII).replace("room%3D", "room=").rpartition("room=")[2].partition("&")[0]
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == LENGTH and set(code) <= set(LETTERS) else None


def in_halves(code: str) -> str:
    """Such as "BKX RMF", to be read aloud."""
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}"
