"""The moments at which the rest of the app calls on the leaderboard."""

from __future__ import annotations

from dicecup.app.actions.five_dice import Table
from dicecup.app.controls import control
from dicecup.app.online import account, boards, dealing, outbox, sync
from dicecup.app.online.state import Online
from dicecup.progress.played import Played
from dicecup.progress.xp import is_ranked


class Hooks(Online):
    def wake(self) -> None:
        """At launch, on coming online, and on becoming visible."""
        self.news += not self.app.hidden
        sync.wake(self)

    def roll(self, session: Table) -> None:
        dealing.roll(self, session)

    def finished(self, game: Played) -> None:
        if self.sharing is not False and is_ranked(game.record.game, game.details):
            outbox.add(self, game)
            sync.wake(self)

    def settle(self) -> None:
        """After every request. No request goes out before the player has been told."""
        app = self.app
        if self.sharing is None and app.notice is None and not app.hidden:
            opt_out = control("notice-opt-out", "Opt out", self._opt_out)
            app.notify("Scores go to a leaderboard, under a made-up name.", opt_out)
            account.take_part(self, True)
        dealing.resume(self)
        if app.panels and isinstance(app.panels[-1], boards.Viewing):
            app.panels[-1].keep_fresh()

    def _opt_out(self) -> None:
        account.take_part(self, False)
        self.app.notify("No scores will be sent. You can join from the menu, under Leaderboard.")
