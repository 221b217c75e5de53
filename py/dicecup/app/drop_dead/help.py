"""How to play Drop Dead. The odds are computed, so that they cannot drift from the rules."""

from __future__ import annotations

from dicecup.app.kit import wire
from dicecup.app.kit.blocks import Cell, bullets, card, grid, legend, text
from dicecup.app.kit.formats import UNKNOWN, percent
from dicecup.app.kit.words import plural, say, verbatim
from dicecup.app.table.feature import Help
from dicecup.drop_dead import odds
from dicecup.drop_dead.options import Options


def guide() -> Help:
    steps = bullets(
        say("Throw all your live dice. With no 2 and no 5, their sum is added to your turn."),
        say("Any 2 or 5 dies, and that throw scores nothing."),
        say("Throw on until all five are dead. After the last round, the highest total wins."),
        numbered=True,
    )
    ending = say(
        "When someone reaches the target, the round is played out so that all have equal turns. "
        "Those tied for the win take one more turn each until one is best; these turns are not added to the totals."
    )
    real_dice = text(
        say(
            "Switch on Real dice under House rules, and the app keeps score. When dice die, tap how many. "
            "For a clean throw, tap its faces and Enter. Or tap Total, and type only each turn’s total. "
            "To correct an earlier turn, tap it on the Scorepad."
        )
    )
    return Help(
        about=say(
            "Drop Dead is a game of luck for two to eight players, in which every 2 and 5 takes a die out of your "
            "turn. Play it round one screen or against computers, or let it keep score for real dice."
        ),
        dice=(6, 2, 4, 5, 6),
        marked=(2, 4),
        rules=[steps, text(ending)],
        scoring=[_a_turn()],
        tips=[
            text(say("A clean throw gets likelier as dice die. Under Banking, stopping pays only from these points.")),
            _odds(),
        ],
        controls=[
            text(
                say("With no points at stake there is nothing to decide, so Auto-roll plays a whole turn in one tap.")
            ),
            text(say("Chances shows how likely each player is to win, and what the next throw may bring.")),
        ],
        keys=[
            (verbatim("A, B"), say("Auto-roll, Bank")),
            (verbatim("H"), say("Hint")),
            (say("1 to 6, Backspace"), say("Type real dice, take back")),
        ],
        more={
            say("Drop Dead variants"): _variants(),
            # Translators: the players throw dice of their own, and the app keeps score.
            say("Real dice"): [real_dice],
        },
    )


def _a_turn() -> wire.Block:
    """Each throw of one turn, and what it does."""
    options, turn, rows = Options.from_dict({}), 0, []
    for throw in ((1, 3, 4, 6, 6), (2, 3, 5, 6, 6), (4, 6, 1), (5, 2, 2)):
        if dead := sum(face in options.deadly for face in throw):
            outcome = plural("{n} die dead: no score", "{n} dice dead: no score", dead)
        else:
            outcome, turn = say("Clean throw"), turn + sum(throw)
        rows.append((throw, outcome, plural("The turn has {n} point.", "The turn has {n} points.", turn)))
    return legend(rows)


def _odds() -> wire.Block:
    stake = Options.from_dict({"banking": "stake"})
    rows: list[tuple[Cell, Cell, Cell]] = [
        (live, percent(odds.clean_chance(live, stake)), odds.bank_from(live, stake) or UNKNOWN)
        for live in range(5, 0, -1)
    ]
    return grid(say("Odds by live dice"), [say("Live dice"), say("Clean throw"), say("Bank from")], rows, "lrr")


def _variants() -> list[wire.Block]:
    rules = {
        # Translators: the name of a variant, in which a player may stop and keep the turn's points.
        say("Banking"): say(
            "Once your turn has points you may bank them and stop. If your last die dies first, they are lost. "
            "You can instead play that they are kept, but then stopping never helps."
        ),
        say("Poison Number"): say(
            "One face kills, in place of 2 and 5. Turns last longer, so the standard target is 1,000."
        ),
        say("Team Play"): say(
            "Four, six or eight players pair up, partners opposite. Team totals decide everything, "
            "and both partners throw in a tie-break."
        ),
        # Translators: a variant, in which players are knocked out until one is left.
        say("Last Man Standing: lowest out"): say(
            "After each round the lowest total drops out. "
            "Those tied for lowest take one more turn each, until one is worst."
        ),
        say("Last Man Standing: rising floor"): say(
            "After each round, totals below the floor drop out. With the usual step of 4 "
            "the floor goes 0, 4, 12, 24, 40. The step is 15 with poison, and double for teams. "
            "If nobody reaches the floor, the highest total wins."
        ),
    }
    return [card(name, text(rule)) for name, rule in rules.items()]
