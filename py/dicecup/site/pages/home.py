"""What index.html says where no script runs. It is part of the app's first download, so it is short."""

import re
from collections.abc import Mapping

from dicecup.site.pages.filling import fill, template
from dicecup.site.pages.game_page import boxes
from dicecup.site.pages.shop import Place, Shop
from dicecup.site.pages.words import Words

_PLACE = re.compile(r'(?<=<noscript id="home">).*?(?=</noscript>)', re.DOTALL)


def added_to(page: str, shop: Shop, words: Mapping[str, Words]) -> str:
    english = words["en"]
    home = fill(
        template("home.html"),
        name=shop.name,
        logo=shop.logo,
        about=english["games"][shop.games[0]]["about"],
        no_scripts=english["labels"]["no_scripts"],
        boxes=boxes(Place(shop, "en", ""), shop.games, english),
    )
    return _PLACE.sub(lambda _: home, page)
