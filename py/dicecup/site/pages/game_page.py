"""A game's page: the app in a frame, and the game's help under it."""

from collections.abc import Iterable, Mapping

from dicecup.site.pages import board, head
from dicecup.site.pages.filling import Html, fill, joined, template
from dicecup.site.pages.shop import Place, game_path
from dicecup.site.pages.words import Words

_SECTION = '<section id="$id" class="paper">\n<h2>$title</h2>\n$inside\n</section>'
_GAME_BOX = '<li><a href="$url">$dice<b>$title</b> <span>$blurb</span></a></li>'
_SHELF = '<nav class="shelf" aria-labelledby="shelf">\n<h2 id="shelf">$title</h2>\n<ul>$boxes</ul>\n</nav>'


def write(place: Place, game: str, every_language: Mapping[str, Words]) -> str:
    shop, words = place.shop, every_language[place.language]
    own, others = words["games"][game], [other for other in shop.games if other != game]
    return fill(
        template("game.html"),
        **words["labels"],
        language=place.language,
        direction=words["direction"],
        policy=head.policy(shop),
        canonical=place.published(place.path),
        language_links=head.language_links(place, game, every_language),
        preview=head.preview_address(place, game),
        structured_data=head.structured_data(place, game, own),
        root=place.to(""),
        name=shop.name,
        logo=place.to(shop.logo),
        game=game,
        title=own["title"],
        page_title=own["page_title"],
        blurb=own["blurb"],
        about_title=own["about_title"],
        about=own["about"],
        dice=Html(own["dice_html"]),
        beside="board" if board.is_beside(shop, game) else "",
        board=board.panel(place, words, heading="h2") if board.is_beside(shop, game) else "",
        links=joined(fill('<a href="#$id">$title</a>', id=each["id"], title=each["title"]) for each in own["sections"]),
        sections=joined(
            fill(_SECTION, id=each["id"], title=each["title"], inside=Html(each["html"])) for each in own["sections"]
        ),
        shelf=fill(_SHELF, title=words["labels"]["other_games"], boxes=boxes(place, others, words)) if others else "",
        translations=translations(place, game, every_language),
    )


def boxes(place: Place, games: Iterable[str], words: Words) -> Html:
    """Links to these games' pages, drawn as boxes on a shelf."""

    def box(game: str) -> Html:
        about, url = words["games"][game], place.to(game_path(place.language, game))
        return fill(_GAME_BOX, url=url, dice=Html(about["dice_html"]), title=about["title"], blurb=about["blurb"])

    return joined(map(box, games))


def translations(place: Place, game: str, every_language: Mapping[str, Words]) -> Html:
    return joined(
        fill(
            '<a href="$url" lang="$code" hreflang="$code"$current>$name</a>',
            url=place.to(game_path(code, game)),
            code=code,
            current=Html(' aria-current="page"' * (place.path == game_path(code, game))),
            name=words["language"],
        )
        for code, words in every_language.items()
    )
