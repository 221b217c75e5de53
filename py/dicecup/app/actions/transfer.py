"""Export and import. An import merges, and changes nothing unless the whole file is sound."""

from __future__ import annotations

import binascii
from typing import Any

from dicecup.app import archive
from dicecup.app.actions import history, setup, tables
from dicecup.app.saves import HISTORY, TABLE
from dicecup.app.session import SLOTS, Session
from dicecup.app.state import App
from dicecup.app.views.words import count
from dicecup.core.errors import BadRecord, DicecupError
from dicecup.core.moves import Hold
from dicecup.progress.played import Played, id_in
from dicecup.progress.weeks import day_of

_GAMES_A_BREATH = 10


def export(app: App) -> None:
    async def gather() -> None:
        games = [game.record.to_json() for game in map(app.session_in, SLOTS) if game and game.in_progress]
        entries = await app.page.read(HISTORY)
        if entries is None:
            app.notify(history.UNREADABLE)
            return
        for number, (key, text) in enumerate(entries.items(), 1):
            if app.saves.open_played(key, text):  # a damaged one joins those set aside
                games.append(text)
            if number % _GAMES_A_BREATH == 0:
                await app.page.breathe()
        text = archive.write(app.settings, setup.current(app), games, app.saves.aside)
        app.page.tell("download", name=f"dicecup-{day_of(app.page.now)}.json", text=text)
        app.notify(f"Exported {count(len(games), 'game')}.")

    app.working("Gathering your games…")
    app.page.start("export", gather())


def import_file(app: App, chosen: str) -> None:
    """`chosen` is the file's bytes in base64, a space, and its name."""
    content, _, name = chosen.partition(" ")

    async def check_then_merge() -> None:
        try:
            contents = archive.read(_decoded(content), app.page.now)
            games = []
            for game in archive.games_in(contents):
                games.append(game)
                if len(games) % _GAMES_A_BREATH == 0:
                    await app.page.breathe()
        except DicecupError as error:
            app.notify(f"{name[:60] or 'The file'} was not imported: {error}. Nothing has changed.")
            return
        while app.page.is_running("recount"):
            await app.page.sleep(100)
        if (entries := await app.page.read(HISTORY)) is None:
            app.notify(history.UNREADABLE)
        else:
            _merge(app, contents, games, set(map(id_in, entries)))

    app.working("Reading the file…")
    app.page.start("import", check_then_merge())


def _decoded(content: str) -> bytes:
    try:
        return binascii.a2b_base64(content)
    except ValueError:
        raise BadRecord("it could not be read") from None


def _merge(app: App, contents: archive.Archive, games: list[Played | Session[Any]], known: set[str]) -> None:
    if contents.settings and contents.setup and not known:  # a device in use keeps its own choices
        app.choose(**vars(contents.settings) | {"slot": app.settings.slot})
        if "setup" not in app.saves.stored:
            app.setup = contents.setup
            setup.save(app)
    for entry in contents.aside:
        app.saves.set_aside(entry)
    added = left = 0
    for game in games:
        if game.details.id in known:
            continue
        known.add(game.details.id)
        if isinstance(game, Played):
            history.store(app, game)
            added += 1
        elif (mine := app.session_in(game.slot)) and mine.in_progress and not _continues(game, mine):
            left += mine.details.id != game.details.id
        else:
            if mine and mine.details.id == game.details.id and mine.details.hinted:
                game.amend(hinted=True)
            app.put(game.slot, game)
            app.save(game)
            added += 1
    retire(app, {game.details.id for game in games if isinstance(game, Played)})
    app.save_tally()
    summary = f"Imported {count(added, 'game')}." if added else "Nothing new: you have all of these games."
    if left:
        summary = (
            f"Imported {count(added, 'game')}. {count(left, 'unfinished game')} stayed in the file: finish yours first."
        )
    app.notify(summary)


def _continues(theirs: Session[Any], mine: Session[Any]) -> bool:
    """The same game, played further."""
    mine_played, theirs_played = (
        [move for _, move, _ in each.steps if not isinstance(move, Hold)] for each in (mine, theirs)
    )
    further = len(theirs_played) > len(mine_played) and theirs_played[: len(mine_played)] == mine_played
    return theirs.details.id == mine.details.id and further


def retire(app: App, finished: set[str]) -> None:
    """A game that was finished on another device leaves the table here, or it could count twice."""
    for slot in SLOTS:
        if (mine := app.session_in(slot)) and not mine.state.finished and mine.details.id in finished:
            app.put(slot, None)
            app.saves.write(TABLE + slot, None)
    tables.lay(app)
