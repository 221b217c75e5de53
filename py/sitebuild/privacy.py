"""The game's privacy statement as a page of its own, for a portal's form to link to."""

from html import escape

from dicecup.app.shell.privacy import statement

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Dicecup: privacy</title>
<body style="max-width: 38em; margin: 2em auto; padding: 0 1em; font: 1rem/1.5 system-ui, sans-serif">
<h1>Dicecup: privacy</h1>
{paragraphs}
"""


def privacy_page() -> str:
    paragraphs = (f"<h2>{escape(title)}</h2>\n<p>{escape(words)}</p>" for title, words in statement().items())
    return _PAGE.format(paragraphs="\n".join(paragraphs))
