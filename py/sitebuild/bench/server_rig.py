"""Real PostgreSQL, Redis and leaderboard processes on loopback, for the server's tests and its benchmark."""

from __future__ import annotations

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

import psycopg

from dicecup.core.chance import new_seed

NO_LIMITS = {f"DICECUP_{kind}_LIMIT": "1000000/second" for kind in ("PLAYER", "ADDRESS", "SIGNUP")}
_SERVE = """
import pathlib, sys, dicecup.server
dicecup.server.run(pathlib.Path(sys.argv[1]), "127.0.0.1", int(sys.argv[2]), sys.argv[3])
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def postgres_folder() -> Path | None:
    """Debian keeps PostgreSQL's programs off PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


@contextmanager
def postgres(*, fsync: bool = True) -> Iterator[Callable[[], str]]:
    """A new PostgreSQL, as a function that makes an empty database in it and gives its URL."""
    programs, port, password = postgres_folder(), free_port(), new_seed()
    if programs is None:
        raise FileNotFoundError("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory() as folder:
        how: dict[str, Any] = {"cwd": folder, "stdout": subprocess.DEVNULL}
        Path(folder, "password").write_text(password)
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL refuses to run as root
            how["user"] = "nobody"
            for path in (folder, Path(folder, "password")):
                shutil.chown(path, "nobody")
        options = ["-U", "dicecup", "-A", "password", "--pwfile=password", "-E", "UTF8", "--locale=C", "--no-sync"]
        subprocess.run([programs / "initdb", "-D", "data", *options], check=True, **how)
        command = [str(programs / "postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(port), "-k", ""]
        command += [] if fsync else ["-F"]
        url = f"postgresql://dicecup:{password}@127.0.0.1:{port}"

        def new_database() -> str:
            name = f"d{new_seed()}"
            with psycopg.connect(f"{url}/postgres", autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE {name}")
            return f"{url}/{name}"

        with _running(subprocess.Popen(command, stderr=subprocess.DEVNULL, **how)) as process:
            _wait_for(process, lambda: psycopg.connect(f"{url}/postgres").close())
            yield new_database


@contextmanager
def redis() -> Iterator[str]:
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with _running(subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())) as process:
        _wait_for(process, lambda: socket.create_connection(("127.0.0.1", port)).close())
        yield f"redis://127.0.0.1:{port}/0"


class Server:
    """The leaderboard in a process of its own. It can be killed, and started again on the same port."""

    def __init__(self, database: str, site: Path, **variables: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [sys.executable, "-c", _SERVE, str(site), str(self.port), database]
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("DICECUP_")}
        self._environment = inherited | {"PYTHONPATH": os.pathsep.join(sys.path)} | NO_LIMITS | variables

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, env=self._environment, stdout=subprocess.PIPE, text=True)
        if not self._process.stdout or self.url not in self._process.stdout.readline():
            self.kill()
            raise RuntimeError("the leaderboard did not start")

    def kill(self) -> None:
        with self._process:
            self._process.kill()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


@contextmanager
def _running(process: subprocess.Popen[Any]) -> Iterator[subprocess.Popen[Any]]:
    try:
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        process.wait()


def _wait_for(process: subprocess.Popen[Any], connect: Callable[[], None]) -> None:
    deadline = time.monotonic() + 60
    while True:
        try:
            return connect()
        except (OSError, psycopg.OperationalError):
            if process.poll() is not None or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
