"""The review of a finished game of Drop Dead."""

from __future__ import annotations

from dicecup.app.drop_dead import links, scorepad, story
from dicecup.app.kit.blocks import Cell, buttons, grid, heading, sheet, text
from dicecup.app.kit.controls import control
from dicecup.app.kit.formats import as_sentence, sentences, signed
from dicecup.app.kit.words import plural, say, verbatim
from dicecup.app.store.device import Device
from dicecup.core.replay import steps
from dicecup.drop_dead.kind import start
from dicecup.drop_dead.odds import luck
from dicecup.progress.played import Played


def show(device: Device, played: Played) -> None:
    """A review never changes, so it is built once."""
    opening, moves = start(played.record), played.record.moves
    every_step = list(steps(opening, moves))
    state = every_step[-1][2]
    rows: list[tuple[Cell, Cell, Cell]] = [
        (verbatim(name), signed(points), total)
        for name, points, total in zip(state.players, luck(opening, moves), state.totals, strict=True)
    ]
    length = plural("It took {n} round.", "It took {n} rounds.", state.standings.round)
    share = control("review-share", say("Share these dice"), lambda: links.share(device, played), icon="share")
    whole = sheet(
        say("Review"),
        text(sentences(as_sentence(story.verdict(state)), length), "lead"),
        grid(say("Luck by player"), [say("Player"), say("Luck"), say("Total")], rows, "lrr", state.winners),
        text(say("Luck is the points thrown, less the points expected."), "quiet"),
        heading(say("Scorepad")),
        *scorepad.rounds(every_step),
        buttons(share) if links.can_share(played.details) else None,
    )
    device.overlay.open(lambda: whole)
