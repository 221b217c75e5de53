"""What a page tells browsers and search engines about itself."""

from collections.abc import Iterable

from dicecup.games import kind_named
from dicecup.site.pages.filling import Html, fill, joined
from dicecup.site.pages.shop import Place, Shop, game_path
from dicecup.site.pages.words import GameWords
from dicecup.site.settings import as_script_text, content_security_policy


def policy(shop: Shop) -> str:
    """The app's own, so that a host can send one header for the whole site."""
    return content_security_policy(shop.leaderboard, shop.address)


def language_links(place: Place, game: str, languages: Iterable[str], tag: str = "link") -> Html:
    paths = {language: game_path(language, game) for language in languages} | {"x-default": game_path("en", game)}
    link = '<$tag rel="alternate" hreflang="$language" href="$url"/>'
    return joined(fill(link, tag=tag, language=language, url=place.published(path)) for language, path in paths.items())


def preview_address(place: Place, game: str) -> str:
    return place.published(f"pages/{game}.jpg")


def structured_data(place: Place, game: str, words: GameWords) -> Html:
    seats = kind_named(game).seats
    about_the_game = {
        "@type": ["VideoGame", "WebApplication"],
        "name": words["title"],
        "description": words["about"],
        "url": place.published(place.path),
        "image": preview_address(place, game),
        "inLanguage": place.language,
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "numberOfPlayers": {"@type": "QuantitativeValue", "minValue": seats[0], "maxValue": seats[-1]},
        "isAccessibleForFree": True,
        "publisher": {"@type": "Organization", "name": place.shop.name},
    }
    questions = [
        {"@type": "Question", "name": question, "acceptedAnswer": {"@type": "Answer", "text": answer}}
        for question, answer in words["questions"]
    ]
    graph = [about_the_game, {"@type": "FAQPage", "inLanguage": place.language, "mainEntity": questions}]
    return Html(as_script_text({"@context": "https://schema.org", "@graph": graph}))
