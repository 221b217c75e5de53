"""The site that the pages belong to, and the ways between them."""

from typing import NamedTuple
from urllib.parse import urljoin

from dicecup.site.settings import OWN_ORIGIN

OUR_NAME = "Dicecup"


class Shop(NamedTuple):
    logo: str
    """A picture's path in the site."""
    games: tuple[str, ...]
    name: str = OUR_NAME
    address: str | None = None
    leaderboard: str | None = None


class Place(NamedTuple):
    """Where a page is. Its links are relative, so that the site works in any folder."""

    shop: Shop
    language: str
    path: str

    def to(self, path: str) -> str:
        return "../" * self.path.count("/") + path or "./"

    def published(self, path: str) -> str:
        """As search engines and chat apps want it: whole, if the site knows its address."""
        return urljoin(self.shop.address, path or "./") if self.shop.address else self.to(path)

    @property
    def server(self) -> str:
        """With a closing slash."""
        return self.to("") if self.shop.leaderboard == OWN_ORIGIN else f"{self.shop.leaderboard}/"


def in_language(language: str, path: str) -> str:
    return path if language == "en" else f"{language}/{path}"


def game_path(language: str, game: str) -> str:
    return in_language(language, f"{game}/")
