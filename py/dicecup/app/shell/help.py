"""How to play: each game's own rules, then what they all share."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import card, fold, for_keyboards, grid, sheet, text
from dicecup.app.kit.words import say, verbatim
from dicecup.app.table.games import Games


def draw(games: Games) -> wire.Sheet:
    others = [game for game in games.every() if game is not games.shown]
    return sheet(
        say("How to play"),
        *games.shown.help_blocks(is_open=True),
        *(block for game in others for block in game.help_blocks(is_open=False)),
        for_keyboards(fold(say("Controls"), text(say("Click anything, or use the keys.")), _keys())),
        fold(say("Questions"), *_questions()),
    )


def _keys() -> wire.Block:
    rows = [
        (say("Space or Enter"), say("Roll")),
        (say("1 to 5"), say("Hold or release a die")),
        (say("Arrows, then Enter"), say("Choose a box")),
        (verbatim("U"), say("Undo")),
        (verbatim("H"), say("Hint")),
        (verbatim("A, B"), say("Auto-roll, Bank")),
        (say("1 to 6, Backspace"), say("Type real dice, take back")),
        (say("Esc or Ctrl+P"), say("Pause or resume")),
        (say("Ctrl+M"), say("Sound on or off")),
        (say("Enter"), say("Play again")),
    ]
    return grid(say("Keys"), [say("Key"), say("What it does")], rows, "ll")


def _questions() -> list[wire.Block]:
    answers = {
        say("Are the dice fair?"): say(
            "Yes. They come from your device’s own source of randomness, and computer players throw the same dice as "
            "you. Progress counts every face, so you can check."
        ),
        say("Can I reload for a better throw?"): say("No. Each throw is saved before you see it."),
        say("What if I close the page?"): say("Both games are saved after every move, and wait for you."),
        say("Which games are ranked?"): say(
            "Five Dice with the app’s dice and no hints. Real dice, practice, the daily challenge and a friend’s dice "
            "are not."
        ),
        say("How does XP work?"): say(
            "A ranked game, or your first try at the day’s challenge, earns one XP for each point."
        ),
        say("Does it work offline?"): say(
            "Yes, after one visit to Dicecup’s own page. Inside a game portal it needs the network."
        ),
    }
    return [card(question, text(answer)) for question, answer in answers.items()]
