"""Real PostgreSQL, PgBouncer, Redis, nginx and leaderboard processes on loopback, for tests and benchmarks."""

from __future__ import annotations

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import textwrap
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import psycopg
from sqlalchemy import make_url

from dicecup.core.chance import new_seed
from sitebuild import ROOT

NO_LIMITS = {f"DICECUP_{kind}_LIMIT": "1000000/second" for kind in ("PLAYER", "ADDRESS", "SIGNUP", "ROOM", "GUESS")}
_SERVE = """
import pathlib, sys, dicecup.server
exec(sys.argv[4])
dicecup.server.run(pathlib.Path(sys.argv[1]), "127.0.0.1", int(sys.argv[2]), sys.argv[3])
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def postgres_folder() -> Path | None:
    """Debian keeps PostgreSQL's programs off PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


class Postgres:
    """A running PostgreSQL. Calling it makes an empty database, and gives its URL."""

    def __init__(self, command: list[str], how: dict[str, Any], url: str) -> None:
        self._command, self._how, self._url = command, how, url

    def __call__(self, encoding: str = "UTF8") -> str:
        name = f"d{new_seed()}"
        with psycopg.connect(f"{self._url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"{self._url}/{name}"

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, stderr=subprocess.DEVNULL, **self._how)
        _wait_for(self._process, lambda: psycopg.connect(f"{self._url}/postgres").close())

    def stop(self) -> None:
        self._process.send_signal(signal.SIGINT)
        self._process.wait()

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its processes stand still, and their connections stay open."""
        with psycopg.connect(f"{self._url}/postgres") as connection:
            others = connection.execute("SELECT pid FROM pg_stat_activity WHERE pid != pg_backend_pid()")
            processes = [self._process.pid, *(pid for (pid,) in others)]

        def tell_all(what: signal.Signals) -> None:
            for process in processes:
                with suppress(ProcessLookupError):
                    os.kill(process, what)

        try:
            tell_all(signal.SIGSTOP)
            yield
        finally:
            tell_all(signal.SIGCONT)


@contextmanager
def postgres(*, fsync: bool = True) -> Iterator[Postgres]:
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
        server = Postgres(command + ([] if fsync else ["-F"]), how, f"postgresql://dicecup:{password}@127.0.0.1:{port}")
        try:
            server.start()
            yield server
        finally:
            server.stop()


@contextmanager
def pgbouncer(url: str) -> Iterator[str]:
    """In transaction mode, in front of this database, with fewer sessions than one process has connections."""
    database, port = make_url(url), free_port()
    settings = f"""
        [databases]
        * = host=127.0.0.1 port={database.port}
        [pgbouncer]
        listen_addr = 127.0.0.1
        listen_port = {port}
        unix_socket_dir =
        auth_type = plain
        auth_file = users.txt
        pool_mode = transaction
        default_pool_size = 4
        server_round_robin = 1
    """
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "pgbouncer.ini").write_text(textwrap.dedent(settings))
        Path(folder, "users.txt").write_text(f'"{database.username}" "{database.password}"')
        as_user = ["--user=nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
        command = [shutil.which("pgbouncer") or "/usr/sbin/pgbouncer", "--quiet", *as_user, "pgbouncer.ini"]
        pooled = database.set(port=port).render_as_string(hide_password=False)
        with subprocess.Popen(command, cwd=folder) as process:
            try:
                _wait_for(process, lambda: psycopg.connect(pooled).close())
                yield pooled
            finally:
                process.kill()  # asked more politely, it waits for its callers to leave


@contextmanager
def nginx(*ports: int) -> Iterator[str]:
    """The manual's recipe, in front of the servers on these ports. Gives its address. It signs its own certificate."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # nginx's workers give up being root
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "privkey.pem"]
        certificate = ["openssl", "req", "-x509", *key, "-subj", "/CN=127.0.0.1", "-out", "fullchain.pem"]
        subprocess.run(certificate, cwd=folder, check=True, capture_output=True)
        recipe = (ROOT / "docs/deploy/nginx.conf").read_text("utf-8")
        for theirs, ours in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "server 127.0.0.1:8000;": " ".join(f"server 127.0.0.1:{each};" for each in ports),
            "/etc/letsencrypt/live/dice.example.org": folder,
        }.items():
            if theirs not in recipe:
                raise ValueError(f"the recipe no longer has {theirs!r}")
            recipe = recipe.replace(theirs, ours)
        spools = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        whole = f"daemon off; pid nginx.pid; events {{}} http {{ access_log off; {spools}\n{recipe} }}"
        Path(folder, "nginx.conf").write_text(whole)
        command = [shutil.which("nginx") or "/usr/sbin/nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        with _running(subprocess.Popen(command)) as process:
            _wait_for(process, lambda: socket.create_connection(("127.0.0.1", port)).close())
            yield f"https://127.0.0.1:{port}"


@contextmanager
def redis() -> Iterator[str]:
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with _running(subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())) as process:
        _wait_for(process, lambda: socket.create_connection(("127.0.0.1", port)).close())
        yield f"redis://127.0.0.1:{port}/0"


class Server:
    """The leaderboard in a process of its own. It can be killed, and started again on the same port.

    `prelude` is Python for that process to run first.
    """

    def __init__(self, database: str, site: Path, prelude: str = "", **variables: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._command = [sys.executable, "-c", _SERVE, str(site), str(self.port), database, prelude]
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed on exit)
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("DICECUP_")}
        self._environment = inherited | {"PYTHONPATH": os.pathsep.join(sys.path)} | NO_LIMITS | variables

    def start(self) -> None:
        self._process = subprocess.Popen(
            self._command, env=self._environment, stdout=subprocess.PIPE, stderr=self._log, text=True
        )
        if not self._process.stdout or self.url not in self._process.stdout.readline():
            self.kill()
            raise RuntimeError(f"the leaderboard did not start:\n{self.log}")

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def log(self) -> str:
        return os.pread(self._log.fileno(), os.fstat(self._log.fileno()).st_size, 0).decode()

    def stop(self) -> None:
        """As a service manager would. Raises TimeoutExpired if it takes over 30 seconds."""
        self._process.terminate()
        self._process.wait(30)

    def kill(self) -> None:
        with self._process:
            self._process.kill()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._log.close()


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
