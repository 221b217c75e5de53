"""Every screen, by name, each with the way to it from any page that is already launched."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from playwright.sync_api import expect

from tests.browser import leaderboard_scenes, room_scenes, saves, scorepad_saves, yatzy_scenes
from tests.browser.player import control, press, swap, way_to
from tests.browser.saves import LONG_NAMES, SLOPPY, SLOPPY_TOTAL
from tests.browser.with_server import give_server, take_server


class Screen(NamedTuple):
    stored: dict
    way: list
    """The buttons to press."""
    words: str
    """Words that are there once it has arrived."""
    game: str = "five-dice"
    scene: Callable | None = None
    """For a screen that needs a server: it is given one, and gives the saves and the link to follow."""
    then: Callable | None = None
    """What else to do to the page, after the buttons."""

    def show(self, page):
        if self.scene:
            swap(page, *self.scene(give_server(page)))
        else:
            take_server(page)
            swap(page, self.stored, self.game)
        press(page, *self.way)
        if self.then:
            self.then(page)
        expect(page.locator("#app")).to_contain_text(self.words)
        waking = "result-room" if self.scene else "again"  # in a room, Play again may be waiting for a rival
        expect(page.locator(f"[data-control={waking}]:disabled")).to_have_count(0)
        open_folds(page)


def open_folds(page):
    page.evaluate("for (const fold of document.querySelectorAll('details')) fold.open = true")


def _served(scene, way, words, then=None):
    return Screen({}, way, words, scene=scene, then=then)


def _use_house_rules(page):
    page.locator("details").evaluate("fold => fold.open = true")
    for name in ("poison", "teams", "high-die"):
        control(page, name).click()


def _drop_dead(played, way, words, players=LONG_NAMES, **options):
    return Screen(saves.drop_dead(played, players, **options), way, words, "drop-dead")


def _yatzy(stored, way, words):
    return Screen(stored, way, words, "yatzy")


def _scorepad(players, turns, way, words, card="classic"):
    """A tab stays on the slot that it was showing, so the way leads through the menu."""
    stored = scorepad_saves.scorepad(players, turns, card)
    return Screen(stored, ["Menu", "Yatzy", *way_to("Continue"), *way], words, "yatzy")


def _yatzy_result(players, bots=(), controls=(), words="Choices"):
    def finish(page):
        page.locator(".box:enabled").click()
        expect(page.locator(".luck").last).to_contain_text("·")
        for name in controls:
            page.evaluate('document.getElementById("app").click()')  # ends the wait for a double tap
            page.locator(f"[data-control={name}]:enabled").click()

    return Screen(scorepad_saves.last_box_to_go(players, bots), [], words, "yatzy", then=finish)


_DEAD = "roll 22222"
_ROUND = [move for faces in ("66666", "66664", "66644", "66444") * 2 for move in [f"roll {faces}"] * 5 + [_DEAD]]
FAMILY = ["Mia", "Grandpa", "Leo", "Zoe"]
_RACE = [f"turn {points}" for points in (12, 31, 0, 20, 4, 18, 25, 9, 64, 0, 13, 22, 17, 8, 30, 11, 21, 6, 15)]
_MID_GAME = [*saves.turns({"sixes": "66665", "fives": "55551", "long_run": "12345", "ones": "23466"}), "roll 33516"]
_FEW_UPPER_LEFT = saves.turns({"sixes": "66666", "fives": "55555", "twos": "22221"})
_REGULAR = saves.finished(saves.turns(saves.TOP_SCORE)) | saves.finished(SLOPPY, 1) | saves.five_dice(_MID_GAME)
_FULL_SETUP = saves.setup(
    names=LONG_NAMES, seats=["person", "sharp"] * 4, ending="target", numbers={"target": "9999"}, banking="stake"
)
_EIGHT_CARDS = yatzy_scenes.after(85, "roll 33355", players=LONG_NAMES, card="nordic")
_DAILY = saves.daily(saves.LAST_BOX_TO_GO, date.today().isoformat())
_OLD_DAILY = saves.daily(_MID_GAME, "2023-11-14")
_ANSWERED = saves.challenged(saves.LAST_BOX_TO_GO)
_CONTINUE = ["Menu", "Five Dice", *way_to("Continue")]  # the tab may be showing that slot already
_REVIEW = [*way_to("History"), f"Five Dice .*{SLOPPY_TOTAL}"]
_YOUR_DATA = ["Menu", "Leaderboard", ".*Name and privacy"]
_DEVICES = [*_YOUR_DATA, "Another device"]

TABLES = {
    "first-visit": Screen({}, [], "Roll to begin"),
    "mid-game": Screen(saves.five_dice([*_MID_GAME, "hold 12"]), [], "HELD"),
    "long-hint": Screen(saves.five_dice([*_FEW_UPPER_LEFT, *["roll 44435"] * 3], hinted=True), ["Hint"], "for later"),
    "coached": Screen(saves.coached(_MID_GAME[:-1]), _CONTINUE, "was better"),
    "hold-hint": Screen(saves.five_dice(["roll 33516", "hold 5"], hinted=True), ["Hint"], "let go"),
    "paused": Screen(saves.five_dice(_MID_GAME), ["Pause"], "Resume"),
    "real-dice": Screen(saves.five_dice(_MID_GAME[:-1], mode="real", seed=None), ["Face 6", "Face 1"], "2 of 5"),
    "result": Screen(saves.five_dice(saves.LAST_BOX_TO_GO), ["Chance"], "Play again"),
    "coached-result": Screen(saves.coached(saves.LAST_BOX_TO_GO), [*_CONTINUE, "Chance"], "Accuracy"),
    "earlier-daily": Screen(_OLD_DAILY, _CONTINUE, "Today’s dice"),
    "daily-result": Screen(_DAILY, ["Chance"], "Calendar", "daily"),
    "zero": Screen(saves.five_dice(_MID_GAME), ["Five alike"], "Undo takes it back"),
    "challenge": Screen(saves.challenged(_MID_GAME), _CONTINUE, "Tap"),
    "challenge-result": Screen(_ANSWERED, [*_CONTINUE, "Chance"], "You win by"),
    "setup": Screen({}, [], "Start", "drop-dead"),
    "two-players": _drop_dead(["roll 13466", "roll 12346"], [], "Round 1/5", LONG_NAMES[:2], rounds=5),
    "family": _drop_dead([*_RACE[:6], "roll 13466", "roll 12546"], [], "30 to lead", FAMILY, rounds=5),
    "chances": _drop_dead([*_RACE[:4], "roll 25113"], ["Chances"], "%", FAMILY, rounds=5, banking="safe"),
    "computer": Screen(
        saves.setup(names=["", "Mia"], seats=["bold", "person"], real_dice=True), ["Start"], "Stand back!", "drop-dead"
    ),
    "podium": _drop_dead(
        [*_RACE, "roll 22221"], ["Roll"], "Wins so far", FAMILY, rounds=5, then=lambda state: state.finished
    ),
    "teams-banking": _drop_dead(
        [*_ROUND, "roll 13466", "roll 12546"], ["Hint"], "banking keeps", teams=True, banking="stake", target=5000
    ),
    "tie-break": _drop_dead([*_ROUND, "roll 11111", _DEAD], [], "Tie-break", rounds=1),
    "knocked-out": _drop_dead([*["roll 66666", _DEAD] * 7, _DEAD], [], "is out", knockout="lowest"),
    "eight-with-real-dice": _drop_dead(
        [*_ROUND, "roll 13466"], [], "Floor", mode="real", banking="safe", knockout="floor"
    ),
    "six-by-place": _drop_dead(
        [*_RACE[:5], "roll 22221"], ["Roll"], "Play again", LONG_NAMES[:6], rounds=1, then=lambda state: state.finished
    ),
    "winners": _drop_dead(
        [*["roll 66666"] * 3, *[_DEAD] * 7, "roll 22221"],
        ["Roll"],
        "Play again",
        teams=True,
        rounds=1,
        then=lambda state: state.finished,
    ),
    "yatzy-setup": Screen({}, [], "Which card?", "yatzy"),
    "yatzy": _yatzy(yatzy_scenes.after(12, "roll 33516", "hold 12", players=FAMILY[:2]), [], "HELD"),
    "yatzy-joker": _yatzy(yatzy_scenes.joker(), [], "any lower box"),
    "yatzy-hint": _yatzy(yatzy_scenes.after(13, "roll 33516", card="nordic", hinted=True), ["Hint"], "Apply"),
    "yatzy-for-eight": _yatzy(_EIGHT_CARDS, [], "Turn 11/15"),
    "yatzy-result": _yatzy_result(["Cy", *FAMILY[:2]], ["steady", None, None]),
    "yatzy-result-for-eight": _yatzy_result(LONG_NAMES),
    "yatzy-scorepad": _scorepad(FAMILY, 26, [], "Scorepad"),
    "yatzy-scorepad-for-eight": _scorepad(LONG_NAMES, 100, ["Undo"], "Redo", "nordic"),
}
PANELS = {
    "scorepad-setup": Screen({}, way_to("Real dice"), "Which card?"),
    "scorepad-values": _scorepad(FAMILY, 3, ["Chance, open"], "Zoe · Chance"),
    "scorepad-extra": _scorepad(FAMILY, 4, ["Fours, open"], "With another Yatzy"),
    "scorepad-correction": _scorepad(FAMILY, 4, ["Yatzy 50 points"], "Box"),
    "yatzy-progress": _yatzy_result(["Cy", "Mia"], ["novice", None], ["menu", "progress"], "Your best at Yatzy"),
    "question": Screen(_REGULAR, ["Hint"], "Ask the coach?"),
    "menu": Screen(_REGULAR, ["Menu"], "How to play"),
    "new-game": Screen(_OLD_DAILY | saves.coached(_MID_GAME), way_to("New game"), "Unfinished games"),
    "daily": Screen(_REGULAR, ["Menu", "Daily challenge"], "Streak"),
    "daily-done": Screen(_DAILY, ["Chance", "Calendar"], "Perfect play cannot", "daily"),
    "daily-share": Screen(_DAILY, ["Chance", "Share"], "Each square", "daily"),
    "boxes": Screen({}, ["What the boxes mean"], "Three sixes"),
    "comparison": Screen(_ANSWERED, [*_CONTINUE, "Chance", "Compare cards"], "Lost by choices"),
    "rivalries": Screen(_ANSWERED, [*_CONTINUE, "Chance", *way_to("History")], "Against friends"),
    "week": Screen(saves.five_dice(saves.LAST_BOX_TO_GO), ["Chance", "This week"], "Resets every Monday"),
    "progress": Screen(_REGULAR, ["Menu", "Progress"], "costliest habits"),
    "your-table": Screen(_REGULAR, ["Menu", "Progress", "Your table"], "Levels unlock more"),
    "history": Screen(_REGULAR, way_to("History"), "375"),
    "help": Screen(_REGULAR, ["Menu", "How to play"], "Scoring"),
    "settings": Screen(_REGULAR, ["Menu", "Settings"], "Export"),
    "export": Screen(_REGULAR, ["Menu", "Settings", "Export"], "Save again"),
    "paste": Screen(_REGULAR, ["Menu", "Settings", "Paste games"], "Paste your games here"),
    "delete-all": Screen(_REGULAR, ["Menu", "Settings", "Delete all"], "You will lose"),
    "delete-a-game": Screen(_REGULAR, [*way_to("History"), "Delete a game", "Five Dice .*375"], "Delete this game?"),
    "review": Screen(_REGULAR, _REVIEW, "Costliest decisions"),
    "move-by-move": Screen(_REGULAR, [*_REVIEW, "Show why"], "Better"),
    "try-it-again": Screen(_REGULAR, [*_REVIEW, "Try it again", "Die 1"], "Throw 4 dice"),
    "drill-verdict": Screen(saves.five_dice(_MID_GAME), way_to("Drills", "Ones"), "Not this time"),
    "banking-review": _drop_dead(
        ["roll 13466", "bank", "roll 66666", "roll 66666", "roll 22221"],
        ["Bank", "Review"],
        "Roll or bank",
        FAMILY[:2],
        rounds=1,
        banking="stake",
    ),
    "correct-a-box": Screen(saves.five_dice(_MID_GAME[:-1], mode="real", seed=None), ["Correct", "Sixes"], "Leave it"),
    "drill": Screen(saves.five_dice(_MID_GAME), way_to("Drills"), "Which box is best?"),
    "share": Screen(_REGULAR, [*_REVIEW, "Share these dice"], "Message"),
    "notice": Screen({"table/five-dice": "{", **saves.settings()}, [], "set aside"),
    "full-setup": Screen(_FULL_SETUP, [], "threw highest", "drop-dead", then=_use_house_rules),
    "scorepad": _drop_dead(_ROUND * 3, ["Scorepad"], "Total"),
    "team-scorepad": _drop_dead(_RACE * 4, ["Scorepad"], "Team", LONG_NAMES[:4], mode="real", teams=True, rounds=30),
    "correct-a-turn": _drop_dead(_RACE, ["Scorepad", "64: correct"], "The right total", FAMILY, mode="real"),
    "all-cards": _yatzy(_EIGHT_CARDS, ["All cards"], "Bonus"),
    "classic-boxes": _yatzy(yatzy_scenes.joker(), ["What the boxes mean"], "even with a zero"),
    "yatzy-review": _yatzy_result(FAMILY[:2], controls=["review"], words="Whose game?"),
}
# Gaining or losing the server takes a launch, so these come together.
SERVED_TABLES = {
    "setup-with-invite": _served(room_scenes.no_room, [], "Invite"),
    "room-wrong-code": _served(room_scenes.wrong_code, [], "No room has that code"),
    "room-lobby": _served(room_scenes.new_lobby, [], "Waiting for someone"),
    "room-full-lobby": _served(room_scenes.full_lobby, [], "Team Play"),
    "room-invited": _served(room_scenes.invited, [], "Your name"),
    "room-own-turn": _served(room_scenes.own_turn, [], "Your turn"),
    "room-reacting": _served(room_scenes.own_turn, ["React"], "Round"),
    "room-absent-player": _served(room_scenes.absent_player, [], "Let a computer play"),
    "room-winner": _served(room_scenes.table_finished, [], "Standings"),
    "room-card": _served(room_scenes.cards_in_play, [], "You"),
    "room-watching": _served(room_scenes.cards_watched, [], "first throw"),
    "room-yatzy": _served(room_scenes.yatzy_turn, [], "Your turn"),
    "room-yatzy-watched": _served(room_scenes.yatzy_watched, [], "you are watching"),
    "room-table-watched": _served(room_scenes.table_watched, [], "you are watching"),
    "room-big-screen-lobby": _served(room_scenes.big_screen_lobby, [], "Big screen"),
    "room-yatzy-result": _served(room_scenes.yatzy_finished, [], "Standings"),
    "room-big-screen-result": _served(room_scenes.big_screen_result, [], "Setup"),
    "room-rematch": _served(room_scenes.rematch_lobby, [], "Start without them"),
    "room-card-full": _served(room_scenes.own_card_full, [], "Waiting for"),
    "room-result": _served(room_scenes.cards_finished, [], "Standings"),
    "daily-among-others": _served(
        leaderboard_scenes.one_box_from_a_daily_that_many_have_played,
        [],
        "Perfect play",
        leaderboard_scenes.fill_the_last_box,
    ),
    "first-result-sent": _served(
        leaderboard_scenes.one_box_from_a_first_result, [], "leaderboard as", leaderboard_scenes.fill_the_last_box
    ),
}
SERVED_PANELS = {
    "leaderboard": _served(leaderboard_scenes.member, ["Menu", "Leaderboard"], "Your place"),
    "leaderboard-troubles": _served(leaderboard_scenes.forgotten, ["Menu", "Leaderboard"], "Top score"),
    "leaderboard-opted-out": _served(leaderboard_scenes.opted_out, ["Menu", "Leaderboard"], "You have opted out"),
    "pick-a-name": _served(
        leaderboard_scenes.one_box_from_a_first_result, [], "nickname", leaderboard_scenes.pick_a_name
    ),
    "name-and-privacy": _served(leaderboard_scenes.member, _YOUR_DATA, "Send my scores"),
    "delete-everything": _served(leaderboard_scenes.member, [*_YOUR_DATA, "Delete everything"], "for good"),
    "another-device": _served(leaderboard_scenes.member, _DEVICES, "up to date"),
    "merge": _served(leaderboard_scenes.member, _DEVICES, "Merge two", leaderboard_scenes.enter_the_other_code),
    "privacy": _served(leaderboard_scenes.opted_out, ["Menu", "Settings", "Privacy"], "has no trackers"),
    "play-together": _served(room_scenes.rooms_to_go_back_to, ["Menu", "Play together"], "Your rooms"),
    "room-rules": _served(room_scenes.full_lobby, ["Change rules"], "Use these rules"),
    "room-add-computer": _served(room_scenes.full_lobby, ["Add computer"], "Sharp plays to win"),
    "room-standings": _served(room_scenes.cards_in_play, ["Room"], "turns played"),
}
SCREENS = TABLES | PANELS | SERVED_TABLES | SERVED_PANELS
