"""How to play. The odds quoted for Drop Dead are computed, so that they cannot drift from the rules."""

from __future__ import annotations

from dicecup.app.actions import tables
from dicecup.app.page import Json
from dicecup.app.state import App
from dicecup.app.views.blocks import bullets, card, fold, grid, heading, panel, text
from dicecup.app.views.words import percent
from dicecup.core.record import FIVE_DICE
from dicecup.drop_dead import odds
from dicecup.drop_dead.options import Options

_BOXES = (
    ("Ones to Sixes", "Any dice", "That face’s sum"),
    ("Bonus", "63 in Ones to Sixes", "35"),
    ("Three alike", "Three of a face", "All dice"),
    ("Four alike", "Four of a face", "All dice"),
    ("Full house", "Three of one face, two of another", "25"),
    ("Short run", "Four in sequence", "30"),
    ("Long run", "Five in sequence", "40"),
    ("Five alike", "All the same", "50"),
    ("Chance", "Any dice", "All dice"),
)
_KEYS = (
    ("Space or Enter", "Roll"),
    ("1 to 5", "Hold or release a die"),
    ("Arrows, then Enter", "Choose a box"),
    ("U", "Undo"),
    ("H", "Hint"),
    ("A, B", "Auto-roll, Bank"),
    ("1 to 6, Backspace", "Type real dice, take back"),
    ("Ctrl+P", "Pause or resume"),
    ("Ctrl+M", "Sound on or off"),
    ("Enter", "Play again"),
)
_VARIANTS = {
    "Banking": "Once your turn has points you may bank them and stop. If your last die dies first, they are lost. "
    "You can instead play that they are kept, but then stopping never helps.",
    "Poison Number": "One face kills, in place of 2 and 5. Turns last longer, so the standard target is 1,000.",
    "Team Play": "Four, six or eight players pair up, partners opposite. Team totals decide everything, "
    "and both partners throw in a tie-break.",
    "Last Man Standing: lowest out": "After each round the lowest total drops out. "
    "Those tied for lowest take one more turn each, until one is worst.",
    "Last Man Standing: rising floor": "After each round, totals below the floor drop out. With the usual step of 4 "
    "the floor goes 0, 4, 12, 24, 40. The step is 15 with poison, and double for teams. "
    "If nobody reaches the floor, the highest total wins.",
}
_QUESTIONS = {
    "Are the dice fair?": "Yes. They come from your device’s own source of randomness, and computer players throw the "
    "same dice as you. Progress counts every face, so you can check.",
    "Can I reload for a better throw?": "No. Each throw is saved before you see it.",
    "What if I close the page?": "Both games are saved after every move, and wait for you.",
    "Which games are ranked?": "Five Dice with the app’s dice and no hints. Real dice, practice, the daily challenge "
    "and a friend’s dice are not.",
    "How does XP work?": "A ranked game, or your first try at the day’s challenge, earns one XP for each point.",
    "Does it work offline?": "Yes, after one visit to Dicecup’s own page. Inside a game portal it needs the network.",
}


def how_to_play(app: App) -> Json:
    five_dice = tables.game_shown(app) == FIVE_DICE
    games = [_five_dice(five_dice), _drop_dead(not five_dice)]
    return panel(
        "How to play",
        *(games if five_dice else reversed(games)),
        fold("Drop Dead variants", *(card(name, text(rule)) for name, rule in _VARIANTS.items())),
        fold("Controls", text("Tap anything, or use the keys."), grid("Keys", ["Key", "Does"], _KEYS, "ll")),
        fold("Questions", *(card(question, text(answer)) for question, answer in _QUESTIONS.items())),
    )


def _five_dice(is_open: bool) -> Json:
    return fold(
        "Five Dice",
        bullets(
            "Roll five dice, up to three times a turn.",
            "Between throws, tap dice to hold or release them.",
            "Write the dice into an empty box, even for a zero. Thirteen boxes make a game.",
            numbered=True,
        ),
        text("You can undo a box until your next throw, except the thirteenth, which ends the game."),
        heading("Scoring"),
        grid("Scoring", ["Box", "Needs", "Points"], _BOXES, "llr"),
        text("Five alike is not a full house, and a second one earns nothing extra. The top score is 375.", "quiet"),
        heading("Tips"),
        bullets(
            "Three of every face makes exactly 63. A fourth 5 or 6 pays for a poor Ones.",
            "The starred box is worth most now, which is not always best for the game. Hint knows the difference.",
            "With two throws left, 2 3 4 5 becomes a long run 56 % of the time; 1 2 3 4, only 31 %.",
            "Ones is usually the cheapest place for a bad throw.",
            "Perfect play averages 245.9 points.",
        ),
        is_open=is_open,
    )


def _drop_dead(is_open: bool) -> Json:
    stake = Options.from_dict({"banking": "stake"})
    rows = [
        (live, percent(odds.clean_chance(live, stake)), odds.bank_from(live, stake) or "–") for live in range(5, 0, -1)
    ]
    return fold(
        "Drop Dead",
        bullets(
            "Throw all your live dice. With no 2 and no 5, their sum is added to your turn.",
            "Any 2 or 5 dies, and that throw scores nothing.",
            "Throw on until all five are dead. After the last round, the highest total wins.",
            numbered=True,
        ),
        text(
            "When someone reaches the target, the round is played out so that all have equal turns. "
            "Those tied for the win take one more turn each until one is best; these turns are not added to the totals."
        ),
        heading("Tips"),
        text("A clean throw gets likelier as dice die. Under Banking, stopping pays only from these points."),
        grid("Odds by live dice", ["Live dice", "Clean throw", "Bank from"], rows, "lrr"),
        text("Without Banking there are no choices: sit back and use Auto-roll.", "quiet"),
        is_open=is_open,
    )
