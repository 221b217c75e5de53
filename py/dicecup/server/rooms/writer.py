"""Waiting for the disk is most of a move's time, so the changes that arrive during one write share the next."""

from __future__ import annotations

import asyncio

from dicecup.server.rooms.state import Stored
from dicecup.server.rooms.storage import Storage, Write


class Writer:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._queue: list[tuple[Write, asyncio.Future[Stored | None]]] = []
        self._writing: asyncio.Task[None] | None = None

    async def save(self, write: Write) -> Stored | None:
        """The room once it is on disk. None if another process has changed it first."""
        saved: asyncio.Future[Stored | None] = asyncio.get_running_loop().create_future()
        self._queue.append((write, saved))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_all())
        return await asyncio.shield(saved)

    async def _write_all(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            try:
                results = await asyncio.to_thread(self._storage.save, [write for write, _ in batch])
            except Exception as error:
                for _, saved in batch:
                    saved.set_exception(error)
            else:
                for (_, saved), result in zip(batch, results, strict=True):
                    saved.set_result(result)
