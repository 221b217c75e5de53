"""What Dicecup stores and sends. Settings shows it, and the build writes it as privacy.html."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import card, sheet, text
from dicecup.app.kit.site import Site
from dicecup.app.kit.words import Text, say, verbatim


def statement() -> dict[Text, Text]:
    """Each paragraph under its heading."""
    return {
        say("On your device"): say(
            "Your games and settings are kept in this browser. Dicecup has no trackers of its own. "
            "A game portal that shows it may keep a copy of them, and has its own policy."
        ),
        say("The leaderboard"): say(
            "Where the site has a server, playing a ranked game makes an account under a made-up name, which you can "
            "change. The server keeps that name, and the moves and times of your games that earn XP, until you delete "
            "them. It keeps other games that it dealt you for 30 days. Others see your name, and your best score and "
            "number of games in each week. Your total at a daily is counted with everyone’s, without your name, "
            "unless you stop sending scores."
        ),
        # Translators: a browser's cookie.
        say("One cookie"): say(
            "Where the game and its server share an address, a cookie keeps your recovery code for up to 400 days "
            "after your last visit, so that your account comes back if the browser clears its storage. No other site "
            "can use it. Deleting your account, or everything on this device, removes it."
        ),
        say("Rooms"): say(
            "A room keeps its players’ names, moves and reactions on the server for up to 14 days after it was last "
            "used. Anyone with its link or code can see them. Rooms are not tied to your account."
        ),
        # Translators: the network address.
        say("Your address"): say(
            "The server sees your network address, and counts its recent requests in order to limit them. "
            "It is not stored with your account or your rooms."
        ),
        say("Your choices"): say(
            "In Settings you can stop sending scores, delete everything that the leaderboard holds about you, "
            "and delete the games on this device."
        ),
    }


def draw(site: Site) -> wire.Sheet:
    # Translators: a heading over an address at which the site's owner can be reached.
    contact = say("Contact")
    paragraphs = statement() | {say("Who runs this site"): verbatim(site.operator), contact: verbatim(site.contact)}
    return sheet(say("Privacy"), *(card(title, text(words)) for title, words in paragraphs.items() if words))
