"""How to play: each game's own help, then what they all share."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import card, fold, for_keyboards, grid, heading, link, sheet, text
from dicecup.app.kit.words import Text, say, say_as
from dicecup.app.shell.app import App
from dicecup.app.table.feature import Help
from dicecup.games import AnyKind


def draw(app: App) -> wire.Sheet:
    shown = app.tables.shown_kind
    guide = app.games.shown.help()
    return sheet(
        say("How to play"),
        _game(app, shown),
        *(_game(app, kind) for kind in app.tables.offered if kind is not shown),
        fold(say("Controls"), *guide.controls, keys(guide)),
        fold(say("Questions"), *(card(question, text(answer)) for question, answer in questions(guide).items())),
    )


def _game(app: App, kind: AnyKind) -> wire.Block:
    screens = app.games.screens_of(kind)
    guide, title = screens.help(), screens.title()
    parts = {say("Scoring"): guide.scoring, say("Tips"): guide.tips}
    # The site has a page for each game in each language. A portal's copy has none.
    folder = f"{app.languages.code}/" if app.languages.is_a_translation else ""
    # Translators: a link to the game's own web page.
    to_its_page = link(say("More about {game}", game=title), f"{folder}{kind.name}/")
    return fold(
        title,
        text(guide.about, "quiet"),
        *guide.rules,
        *(block for name, blocks in parts.items() if blocks for block in (heading(name), *blocks)),
        *(fold(name, *blocks) for name, blocks in guide.more.items()),
        None if app.device.page.in_portal else to_its_page,
        is_open=kind is app.tables.shown_kind,
    )


def keys(guide: Help) -> wire.Block:
    rows = [
        (say("Space or Enter"), say("Roll")),
        *guide.keys,
        (say("Esc or Ctrl+P"), say("Pause or resume")),
        (say("Ctrl+M"), say("Sound on or off")),
        (say_as("on a keyboard", "Enter"), say("Play again")),
    ]
    return for_keyboards(grid(say("Keys"), [say("Key"), say("What it does")], rows, "ll"))


def questions(guide: Help) -> dict[Text, Text]:
    return {
        **guide.questions,
        say("Are the dice fair?"): say(
            "Yes. They come from your device’s own source of randomness, and computer players throw the same dice as "
            "you. Progress counts every face, so you can check."
        ),
        say("Can I reload for a better throw?"): say("No. Each throw is saved before you see it."),
        say("What if I close the page?"): say("Your game is saved after every move, and waits for you."),
        say("Does it work offline?"): say(
            "Yes, after one visit to Dicecup’s own page. Inside a game portal it needs the network."
        ),
    }
