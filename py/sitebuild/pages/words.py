"""Each game's help, in each language, as the pages show it. A message that is only here is in no app download."""

from pathlib import Path

from dicecup.app.kit.blocks import card, text
from dicecup.app.kit.language import Language
from dicecup.app.kit.translations import Translation
from dicecup.app.kit.words import say, say_as, speak
from dicecup.app.shell import help
from dicecup.app.shell.app import App
from dicecup.app.table.games import AnyScreens
from dicecup.games import GAMES
from dicecup.site.pages.words import GameWords, Words
from sitebuild.languages.packs import language_packs
from sitebuild.pages.blocks import as_html, dice_row


def words_in_every_language(root: Path) -> dict[str, Words]:
    games = App(0, {"type": "open", "stored": {}}).games
    screens = {kind.name: games.screens_of(kind) for kind in GAMES}
    words = {}
    try:
        words["en"] = _words("English", "ltr", screens)
        for code, pack in language_packs(root).items():
            if pack.name:
                speak(Translation(pack.whole.read_text("utf-8")))
                words[code] = _words(pack.name, pack.direction, screens)
    finally:
        speak(Language())
    return words


def _words(language: str, direction: str, screens: dict[str, AnyScreens]) -> Words:
    return {
        "language": language,
        "direction": direction,
        "labels": _labels(),
        "board": _board_labels(),
        "games": {name: _game(game) for name, game in screens.items()},
    }


def _labels() -> dict[str, str]:
    return {
        "pause": say("Pause"),
        "resume": say("Resume"),
        "sound": say("Sound"),
        "again": say("Play again"),
        "pause_key": say("Ctrl+P"),
        "sound_key": say("Ctrl+M"),
        "again_key": say_as("on a keyboard", "Enter"),
        "controls": say("Controls"),
        "contents": say("On this page"),
        "other_games": say("More games"),
        "languages": say("Language"),
        "privacy": say("Privacy"),
        "no_scripts": say("Switch on JavaScript to play here."),
    }


def _board_labels() -> dict[str, str]:
    """The board's script fills in the places."""
    return {
        "title": say("Top players this week"),
        "rank": say("Rank"),
        "player": say("Player"),
        "score": say("Score"),
        "loading": say("Loading…"),
        "empty": say("No scores yet. Be the first!"),
        "offline": say("You are offline."),
        "unreachable": say("The leaderboard cannot be reached."),
        "no_scripts": say("The leaderboard needs JavaScript."),
        "retry": say("Retry"),
        "unverified": say("unverified"),
        "you": say("{name} (you)", name="{name}"),
        "resets": say("Resets every Monday (UTC), in {time}.", time="{time}"),
        "days": say("{days} d {hours} h", days="{days}", hours="{hours}"),
        "hours": say("{hours} h {minutes} min", hours="{hours}", minutes="{minutes}"),
        "minutes": say("{minutes} min", minutes="{minutes}"),
    }


def _game(screens: AnyScreens) -> GameWords:
    guide = screens.help()
    questions = help.questions(guide)
    sections = {
        "rules": (say("How to play"), guide.rules),
        "controls": (say("Controls"), [*guide.controls, help.keys(guide)]),
        "scoring": (say("Scoring"), guide.scoring),
        "tips": (say("Tips"), guide.tips),
        **{f"more-{number}": section for number, section in enumerate(guide.more.items(), 1)},
        "questions": (say("Questions"), [card(question, text(answer)) for question, answer in questions.items()]),
    }
    return {
        "title": screens.title(),
        # Translators: a web page's title, as search engines show it.
        "page_title": say("{game}: play online, with rules and tips", game=screens.title()),
        # Translators: a heading on a game's web page.
        "about_title": say("About {game}", game=screens.title()),
        "blurb": screens.blurb(),
        "about": guide.about,
        "dice": list(guide.dice),
        "marked": list(guide.marked),
        "dice_html": dice_row(guide.dice, guide.marked),
        "sections": [
            {"id": name, "title": title, "html": as_html(blocks)}
            for name, (title, blocks) in sections.items()
            if blocks
        ],
        "questions": list(questions.items()),
    }
