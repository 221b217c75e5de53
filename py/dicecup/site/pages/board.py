"""Top players this week: a panel beside a game, and a page of its own for a frame on any site."""

from dicecup.games import GAMES
from dicecup.site.pages.filling import Html, fill, joined, template
from dicecup.site.pages.head import policy
from dicecup.site.pages.shop import Place, Shop
from dicecup.site.pages.words import Words
from dicecup.site.settings import as_script_text

PAGE = "board.html"
_ROWS = 10


def is_beside(shop: Shop, game: str) -> bool:
    return bool(shop.leaderboard) and any(kind.name == game and kind.ranked for kind in GAMES)


def is_in(shop: Shop) -> bool:
    return any(is_beside(shop, game) for game in shop.games)


def panel(place: Place, words: Words, heading: str) -> Html:
    """Its rows are there from the start, so that nothing moves when the scores arrive."""
    return fill(
        template("board-panel.html"),
        **words["board"],
        heading=heading,
        rows=joined([Html("<tr><td><td><td>")] * (_ROWS + 1)),  # the last is the player's own
        settings=Html(as_script_text({"server": place.server, "words": words["board"]})),
        root=place.to(""),
    )


def write(place: Place, words: Words) -> str:
    return fill(
        template(PAGE),
        language=place.language,
        direction=words["direction"],
        policy=policy(place.shop),
        title=words["board"]["title"],
        name=place.shop.name,
        root=place.to(""),
        panel=panel(place, words, heading="h1"),
    )
