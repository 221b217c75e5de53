"""The help's blocks as plain HTML, in which everything is open to read."""

from collections.abc import Iterable, Sequence
from html import escape

from dicecup.app.kit import wire
from sitebuild import BuildError


def as_html(blocks: Iterable[wire.Block], level: int = 3) -> str:
    """`level` is that of the first heading."""
    return "".join(_block(block, level) for block in blocks)


def _block(block: wire.Block, level: int) -> str:
    if block["kind"] == "text":
        return f'<p class="{block["tone"]}">{escape(block["text"])}</p>'
    if block["kind"] == "heading":
        return _tag(f"h{level}", block["text"])
    if block["kind"] == "list":
        return _steps(block["items"]) if block["numbered"] else f'<ul class="tips">{_each("li", block["items"])}</ul>'
    if block["kind"] == "legend":
        rows = (
            f"<div><dt>{escape(name)}{dice_row(faces)}</dt>{_tag('dd', meaning)}</div>"
            for faces, name, meaning in block["items"]
        )
        return f'<dl class="legend">{"".join(rows)}</dl>'
    if block["kind"] == "grid":
        return _table(block["label"], block["head"], block["rows"], block["align"])
    if block["kind"] == "card" or block["kind"] == "fold":
        inside = _tag(f"h{level}", block["title"]) + as_html(block["blocks"], level + 1)
        return f'<div class="{block["kind"]}">{inside}</div>'
    if block["kind"] == "keyboard":
        return as_html(block["blocks"], level)
    raise BuildError(f"A game's help has a block that its page cannot show: {block['kind']}. Add it in {__file__}")


def dice_row(faces: Sequence[int], marked: Sequence[int] = ()) -> str:
    """A picture of what the words beside it say. web/pages/dice.css draws the pips."""
    dice = (f'<i data-face="{face}"{" data-marked" * (at in marked)}></i>' for at, face in enumerate(faces, 1))
    return f'<span class="dice" aria-hidden="true">{"".join(dice)}</span>' if faces else ""


def _steps(steps: Sequence[str]) -> str:
    """Each step's number is a die's face."""
    items = (f"<li>{dice_row([number])}{escape(step)}</li>" for number, step in enumerate(steps, 1))
    return f'<ol class="steps">{"".join(items)}</ol>'


def _table(label: str, head: Sequence[str], rows: Iterable[Sequence[str]], align: str) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        written = (f'<{tag} class="{side}">{escape(cell)}</{tag}>' for cell, side in zip(cells, align, strict=True))
        return f"<tr>{''.join(written)}</tr>"

    body = "".join(row("td", cells) for cells in rows)
    return f'<table aria-label="{escape(label)}"><thead>{row("th", head)}</thead><tbody>{body}</tbody></table>'


def _tag(name: str, words: str) -> str:
    return f"<{name}>{escape(words)}</{name}>"


def _each(name: str, items: Iterable[str]) -> str:
    return "".join(_tag(name, item) for item in items)
