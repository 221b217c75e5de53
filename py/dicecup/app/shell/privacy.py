"""What Dicecup stores and sends. Settings shows it, and the build writes it as privacy.html."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import card, sheet, text
from dicecup.app.kit.words import Text, say


def statement() -> dict[Text, Text]:
    """Each paragraph under its heading."""
    return {
        say("On your device"): say(
            "Your games and settings are kept in this browser. Dicecup sets no cookies and has no trackers of its own. "
            "A game portal that shows it has its own policy."
        ),
        say("The leaderboard"): say(
            "Where the site has a server, playing makes an account under a made-up name. The server keeps that name, "
            "and the moves and times of your games that earn XP. Others see your name, best score and number of games."
        ),
        say("Rooms"): say(
            "A room keeps its players’ names and moves on the server until it is swept away. "
            "Anyone with its link or code can watch."
        ),
        say("Your address"): say(
            "The server sees your network address, and uses it to limit requests. It is not stored with your account."
        ),
        say("Your choices"): say(
            "In Settings you can stop sending scores, delete everything that the leaderboard holds about you, "
            "and delete the games on this device."
        ),
    }


def draw() -> wire.Sheet:
    return sheet(say("Privacy"), *(card(title, text(words)) for title, words in statement().items()))
