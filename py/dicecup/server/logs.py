"""The process's log: lines of text or JSON on standard error, which can neither flood the disk nor stall a request."""

from __future__ import annotations

import json
import logging
import os
import queue
import threading
import time
from contextlib import suppress
from datetime import UTC, datetime

from dicecup.server.settings import Settings

_QUIET_SECONDS = 10
_MOST_UNWRITTEN = 10_000
_STANDARD_ERROR = 2


def start_logging(settings: Settings) -> None:
    handler = _Writer()
    handler.setFormatter(_Lines(as_json=settings.log_format == "json"))
    handler.addFilter(_NoRepeats())
    logging.getLogger().addHandler(handler)
    logging.getLogger("dicecup").setLevel(settings.log_level.upper())
    logging.captureWarnings(True)


class _Lines(logging.Formatter):
    def __init__(self, *, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        moment = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
        message = super().format(record)
        if not self._as_json:
            return f"{moment} {record.levelname} {message}"
        line = {"time": moment, "level": record.levelname.lower(), "message": message}
        return json.dumps(line | getattr(record, "fields", {}))


class _NoRepeats(logging.Filter):
    """Logs a repeated fault only now and then, since it may strike every request."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[object, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING:
            return True
        source = (record.pathname, record.lineno, record.exc_info and record.exc_info[0])
        if record.created < self._quiet_until.get(source, 0):
            return False
        self._quiet_until[source] = record.created + _QUIET_SECONDS
        return True


class _Writer(logging.Handler):
    """Writes from a thread of its own, and drops lines while whatever reads them has stopped reading."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: queue.Queue[str] = queue.Queue(_MOST_UNWRITTEN)
        threading.Thread(target=self._write, daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(self.format(record) + "\n")

    def flush(self) -> None:
        deadline = time.monotonic() + 1
        while self._lines.unfinished_tasks and time.monotonic() < deadline:
            time.sleep(0.01)

    def _write(self) -> None:
        while True:
            line = self._lines.get()
            with suppress(OSError):  # sys.stderr has a lock, which a stuck write would hold at exit
                os.write(_STANDARD_ERROR, line.encode(errors="backslashreplace"))
            self._lines.task_done()
