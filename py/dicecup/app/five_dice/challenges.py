"""Where friends on the same dice meet the rest of Five Dice: a link that arrives, a result, and History."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from dicecup.app.five_dice import comparison
from dicecup.app.five_dice.challenge import codes, invitation, scores
from dicecup.app.five_dice.challenge.rematch import rematch_with
from dicecup.app.five_dice.coaching import Coaching
from dicecup.app.five_dice.table import FiveDiceTable
from dicecup.app.kit import wire
from dicecup.app.kit.blocks import heading, menu
from dicecup.app.kit.controls import Control, control
from dicecup.app.kit.formats import with_dots
from dicecup.app.kit.overlay import Question
from dicecup.app.kit.page import Job
from dicecup.app.kit.words import Text, say, say_as, verbatim
from dicecup.app.store.device import Device
from dicecup.app.store.history import UNREADABLE
from dicecup.app.table import rivals, share_links
from dicecup.app.table.records import new_details, with_details
from dicecup.app.table.result import button, lead_to
from dicecup.app.table.rival_names import name_of, tidied
from dicecup.app.table.tables import Tables
from dicecup.core.errors import DicecupError
from dicecup.core.record import FIVE_DICE, Record
from dicecup.progress.played import Played
from dicecup.rivals import Rival, RivalsGame, rivals_in, with_rivals

_RIVALRIES_SHOWN = 8


class Challenges:
    def __init__(self, device: Device, tables: Tables, coaching: Coaching) -> None:
        self._device = device
        self._tables = tables
        self._coaching = coaching
        self._reading = Job(device.page)

    # A link arrives.

    def follow(self, code: str) -> None:
        try:
            challenge = codes.read(code)
        except DicecupError as error:
            self._device.overlay.notify(share_links.refusal(error))
            return
        if challenge.sender:
            self._reading.start(self._take_up(challenge, challenge.sender))
        else:
            share_links.play_friends_dice(self._tables, self._tables.open(self._record(challenge.deal)))

    async def _take_up(self, challenge: codes.Challenge, sender: Rival) -> None:
        """Dice that the player has finished a game with are compared, and never played for a second result."""
        overlay, mine = self._device.overlay, await self._own_game(challenge, sender)
        if mine is None and challenge.answers:
            self._offer_dice_of_answer(challenge.deal, sender)
        elif mine is None:
            self._play(challenge.deal, sender)
        elif (mine.finished_at, mine.score) == (sender.game.finished_at, sender.total):
            table = self._tables.open(self._record(challenge.deal))
            self._tables.ask_to_begin(table, say("This is your own link. Its dice are here to play again, unranked."))
        else:
            games, place = _with_sender(mine.record, sender.game)
            mine = mine._replace(record=with_rivals(mine.record, games))
            self._device.history.amend(mine)
            overlay.close()
            comparison.show(self._device, self._tables, self._coaching, mine, place)

    def _offer_dice_of_answer(self, deal: str, sender: Rival) -> None:
        """The game that it answers is on another device, or is someone else's. So nobody wins or loses here."""

        def question() -> Question:
            words = say(
                "This link answers a game that is not on this device. To compare cards, open it where you played."
            )
            return Question(scores.what_they_scored(sender), words, yes=say("Practise these dice"), no=say("Close"))

        def practise() -> None:
            self._tables.ask_to_begin(self._tables.open(self._record(deal)))

        self._device.overlay.confirm(question, then=practise)

    async def _own_game(self, challenge: codes.Challenge, sender: Rival) -> Played | None:
        """The player's finished game with these dice: the one that began the exchange, or an answer to it."""
        history, times = self._device.history, [challenge.answers, sender.game.finished_at]
        keys = [f"{time:013}" for time in times if time]  # a game's key starts with the time that it ended
        for key, duels in history.tally.duels.items():
            if any(duel["finished_at"] in times for duel in duels):
                keys.append(key)
        for key in keys:
            game = await history.game(key)
            if game and game.record.game == FIVE_DICE and codes.was_dealt(game, challenge.deal):
                return game
        return None

    def _play(self, deal: str, sender: Rival) -> None:
        table = self._tables.open(with_rivals(self._record(deal), [sender.game]))
        old = self._tables.in_slot(table.slot)
        if old and old.in_progress and old.details.deal == deal:
            games, _ = _with_sender(old.record, sender.game)
            self._tables.put(going_on := self._tables.open(with_rivals(old.record, games)))
            going_on.save()
            self._tables.show(table.slot)
        else:
            self._tables.ask_to_begin(table)

    def _record(self, deal: str) -> Record:
        details = replace(new_details("shared", self._device.page.now), seed=None, deal=deal)
        return with_details(Record(FIVE_DICE), details)

    # The table and its result.

    def add_to(self, view: wire.FiveDiceView, table: FiveDiceTable) -> None:
        if "result" not in view:
            if table.rivals:
                view["rivals"] = rivals.standings(table)
            if table.challenger and not table.steps:
                rival = table.challenger
                dare = say("{name} scored {total}. Can you beat it?", name=name_of(rival), total=rival.total)
                view["status"] = {"text": dare, "detail": say("You get the very same dice. Roll to begin.")}
        elif table.challenger or rematch_with(table.record) is not None:
            self._add_to_result(view["result"], table)
        elif table.rivals and table.details.finished_at:
            view["result"]["more"].append(self._compare_button(table))

    def _compare_button(self, table: FiveDiceTable) -> Control:
        return button(table, "compare", say("Compare cards"), partial(self.compare, table.played), "pad")

    def _add_to_result(self, result: wire.Result, table: FiveDiceTable) -> None:
        device, played = self._device, table.played
        if rival := table.challenger:
            result["headline"], result["proud"] = scores.verdict(played.score, rival), played.score > rival.total
            result["standing"] = with_dots(scores.what_they_scored(rival), say("Not ranked"))
            if device.history.is_counted and (standing := scores.between(device.history.tally, rival)):
                result["lines"] = [standing]
            rematch = partial(comparison.rematch, device, self._tables, rival)
            result["more"] = [
                self._compare_button(table),
                # Translators: a noun: another game against the same friend.
                button(table, "rematch", say("Rematch"), rematch, "auto"),
            ]
        else:
            result["more"] = [each for each in result["more"] if each.id != "share"]
        lead_to(result, table, "share", say("Send your score"), partial(invitation.show, device, played), "share")

    def compare(self, played: Played) -> None:
        comparison.show(self._device, self._tables, self._coaching, played)

    # History.

    def rivals_line(self, played: Played) -> Text:
        return with_dots(*map(scores.what_they_scored, rivals_in(played.record)))

    def history_blocks(self) -> list[wire.Block]:
        rivalries = list(scores.rivalries(self._device.history.tally).values())[:_RIVALRIES_SHOWN]
        if not rivalries:
            return []
        rows = (self._rivalry_row(place, rivalry) for place, rivalry in enumerate(rivalries))
        return [heading(say("Against friends")), menu(*rows, style="scores"), heading(say_as("heading", "Games"))]

    def _rivalry_row(self, place: int, rivalry: scores.Rivalry) -> Control:
        async def compare_last_game() -> None:
            game = await self._device.history.game(rivalry.last_game)
            names = [tidied(rival.game.name) for rival in rivals_in(game.record)] if game else []
            if game and rivalry.name in names:
                comparison.show(self._device, self._tables, self._coaching, game, names.index(rivalry.name))
            else:
                self._device.overlay.notify(UNREADABLE())

        detail = say("Won {won}, lost {lost}, tied {tied}", won=rivalry.won, lost=rivalry.lost, tied=rivalry.tied)
        return control(
            f"rivalry-{place}",
            verbatim(rivalry.name),
            lambda: self._reading.start(compare_last_game()),
            icon="trophy",
            detail=detail,
            # Translators: games won and lost against a friend.
            value=say("{won}–{lost}", won=rivalry.won, lost=rivalry.lost),
        )


def _with_sender(record: Record, sender: RivalsGame) -> tuple[list[RivalsGame], int]:
    """The record's rivals with the sender among them once, and the sender's place. A later link may bring a name."""
    games = [rival.game for rival in rivals_in(record)]
    for place, game in enumerate(games):
        if (game.finished_at, game.moves) == (sender.finished_at, sender.moves):
            games[place] = game._replace(name=sender.name or game.name)
            return games, place
    return [*games, sender], len(games)
