"""The list of pages for search engines, which take only whole addresses."""

from collections.abc import Sequence

from dicecup.site.pages.filling import Html, fill, joined, template
from dicecup.site.pages.head import language_links
from dicecup.site.pages.shop import Place, Shop, game_path

PAGE = "sitemap.xml"


def write(shop: Shop, languages: Sequence[str]) -> str:
    place = Place(shop, "en", PAGE)

    def entry(language: str, game: str) -> Html:
        links = language_links(place, game, languages, tag="xhtml:link")
        return fill("<url><loc>$url</loc>\n$links</url>", url=place.published(game_path(language, game)), links=links)

    entries = joined(entry(language, game) for game in shop.games for language in languages)
    return fill(template(PAGE), app=shop.address or "", entries=entries)
