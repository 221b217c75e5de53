"""The coach's moves and reasons, in words."""

from __future__ import annotations

from dicecup.app.card.names import BoxName
from dicecup.app.kit.formats import percent, spaced
from dicecup.app.kit.words import Text, number, say
from dicecup.cards.card import UPPER_BOXES
from dicecup.cards.coach import Choice
from dicecup.cards.reasons import Reason, Why
from dicecup.cards.scorecard import Scorecard

_SURE = 1 - 1e-9


def move_name(state: Scorecard, choice: Choice, box_name: BoxName) -> Text:
    if choice.box and not state.previews[choice.box]:
        # Translators: a move: write 0 in this box.
        return say("Give up {box}", box=box_name(choice.box))
    if choice.box:
        # Translators: a move: write the dice into this box.
        return say("Score {box}", box=box_name(choice.box))
    if choice.keep:
        # Translators: a move. {dice} is their faces, such as 3 3.
        return say("Hold {dice}", dice=spaced(choice.keep))
    # Translators: a move: hold no dice.
    return say("Throw all five")


def points(amount: float) -> Text:
    """Points to one decimal place, or to two where one would show 0.0."""
    return number(amount, 2 if abs(amount) < 0.1 else 1)


def reason(why: Reason, better: Choice, box_name: BoxName) -> Text:
    """One sentence, in which "it" is the better move."""
    match why.kind:
        case Why.ONLY_MOVE:
            return say("It is the only box left.")
        case Why.AS_GOOD:
            # Translators: both moves lead to this final score.
            return say("Both end on {total} on average.", total=number(why.better, 1))
        case Why.WINS_MORE:
            # Translators: "it" is the better move. {better} is its chance, and {other} that of the other move.
            return say("It wins the game more often: {better} against {other}.", **_chances(why))
        case Why.EXTRA:
            # Translators: "it" is the better move. The extra 100 points are for another five of a kind.
            return say("It earns the extra 100 more often: {better} against {other}.", **_chances(why))
        case Why.BONUS:
            return _bonus(why)
        case Why.SCORES_MORE:
            # Translators: "it" is the better box, here and in the coach's other reasons.
            return say("It scores more points: {better} against {other}.", better=int(why.better), other=int(why.other))
        case Why.SAVES_BOX:
            return _saves_box(why, better, box_name)
        case Why.FREE_THROW:
            return _free_throw(why, box_name)
        case Why.MAKES_BOX:
            return _makes_box(why, box_name)
        case Why.FEWER_ZEROS:
            # Translators: "it" is the better move. {better} is its chance, and {other} that of the other move.
            return say("It is less likely to end in a zero: {better} against {other}.", **_chances(why))
        case Why.SAVES_CHANCE if why.other == 0:
            # Translators: Chance is the name of the box.
            return say("It saves Chance for a worse turn, {chance} of the time.", chance=percent(why.better))
        case Why.SAVES_CHANCE:
            # Translators: Chance is the name of the box.
            return say("It is more likely to leave Chance free for later: {better} against {other}.", **_chances(why))
        case Why.TURN_POINTS:
            # Translators: after the better move, and after the other one. Both have one decimal place.
            return say("This turn then averages {better} points, against {other}.", **_means(why, places=1))
        case Why.FINAL_TOTAL:
            places = 1 if why.better - why.other >= 0.1 else 2
            # Translators: the final score after the better move, and after the other one.
            return say("Small things add up: a final {better} on average, against {other}.", **_means(why, places))


def _bonus(why: Reason) -> Text:
    if why.better >= _SURE:
        # Translators: "it" is the better move. {better} is its chance, and {other} that of the other move.
        return say("It makes sure of the bonus: {better} against {other}.", **_chances(why))
    if why.other < why.better / 2:
        # Translators: "it" is the better move. {better} is its chance, and {other} that of the other move.
        return say("It keeps the bonus alive: {better} against {other}.", **_chances(why))
    # Translators: "it" is the better move. {better} is its chance, and {other} that of the other move.
    return say("It gives a better chance of the bonus: {better} against {other}.", **_chances(why))


def _saves_box(why: Reason, better: Choice, box_name: BoxName) -> Text:
    names = {"saved": box_name(why.box or ""), "used": box_name(better.box or "")}
    later, now = number(why.better, 1), round(why.other)
    if now <= 0:
        # Translators: {saved} and {used} are boxes. {later} has one decimal place.
        return say("Saved for later, {saved} is worth {later} points more than {used}.", later=later, **names)
    # Translators: {saved} and {used} are boxes; {later} and {now} are points. "It" is {saved}.
    return say(
        "Saved for later, {saved} is worth {later} more than {used}; now it scores only {now} more.",
        later=later,
        now=now,
        **names,
    )


def _free_throw(why: Reason, box_name: BoxName) -> Text:
    box, chance = box_name(why.box or ""), percent(why.better)
    if why.box in UPPER_BOXES:
        # Translators: {least} is a number of points, and {chance} a percentage.
        return say(
            "The throw risks nothing, and gets {least} or more in {box} {chance} of the time.",
            least=why.least,
            box=box,
            chance=chance,
        )
    # Translators: to make a box is to get dice that fit it. {chance} is a percentage.
    return say("The throw risks nothing, and makes {box} {chance} of the time.", box=box, chance=chance)


def _makes_box(why: Reason, box_name: BoxName) -> Text:
    box, chances = box_name(why.box or ""), _chances(why)
    if why.box in UPPER_BOXES:
        if why.better >= _SURE:
            # Translators: "it" is the better move, {least} is points, and {better} and {other} are chances.
            return say(
                "It makes sure of {least} in {box}: {better} against {other}.",
                least=why.least,
                box=box,
                **chances,
            )
        # Translators: "it" is the better move, {least} is points, and {better} and {other} are chances.
        return say(
            "It gets {least} or more in {box} more often: {better} against {other}.",
            least=why.least,
            box=box,
            **chances,
        )
    if why.better >= _SURE:
        # Translators: "it" is the better move. {better} is its chance, and {other} that of the other move.
        return say("It makes sure of {box}: {better} against {other}.", box=box, **chances)
    # Translators: "it" is the better move. {better} is its chance, and {other} that of the other move.
    return say("It makes {box} more often: {better} against {other}.", box=box, **chances)


def _chances(why: Reason) -> dict[str, Text]:
    return {"better": percent(why.better), "other": percent(why.other)}


def _means(why: Reason, places: int) -> dict[str, Text]:
    return {"better": number(why.better, places), "other": number(why.other, places)}
