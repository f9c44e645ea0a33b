"""A real PostgreSQL server, in a folder and on a port of its own."""

from __future__ import annotations

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote

import psutil
import psycopg

PASSWORD = "hunter@2/swordfish"


class NoPostgres(Exception):
    """Its programs are not installed."""


def programs() -> Path:
    """Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not found or os.name != "posix":
        raise NoPostgres("PostgreSQL is not installed.")
    return Path(found).resolve().parent


class Postgres:
    """Unless it `syncs`, a commit survives a crash of the server but not of the machine."""

    def __init__(self, connections: int = 100, *, syncs: bool = False) -> None:
        self._programs, self._numbers = programs(), count()
        self._options = f"-c max_connections={connections} -c fsync={syncs}"
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self) -> Postgres:
        self.folder = Path(tempfile.mkdtemp(prefix="tycoonkit-postgres-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        (self.folder / "password").write_text(PASSWORD)
        options = "--username=admin --pwfile=password --auth=scram-sha-256 --no-sync"
        self._run("initdb", *options.split(), "--encoding=UTF8", "--locale=C")
        self.start()
        self.sql(f"CREATE ROLE school LOGIN PASSWORD '{PASSWORD}'")
        self.sql("CREATE DATABASE games OWNER school")
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(subprocess.CalledProcessError):
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k '' {self._options}"
        self._run("pg_ctl", "start", "--log=log", f"--options={options}")

    def stop(self, mode: str = "fast") -> None:
        """An "immediate" stop is a crash: the next start recovers from the log."""
        self._run("pg_ctl", "stop", f"--mode={mode}")

    @contextmanager
    def stopped(self, mode: str = "fast") -> Iterator[None]:
        self.stop(mode)
        try:
            yield
        finally:
            self.start()

    @property
    def processes(self) -> list[psutil.Process]:
        first = psutil.Process(int((self.folder / "data/postmaster.pid").read_text().split()[0]))
        return [first, *first.children()]

    @contextmanager
    def hung(self) -> Iterator[None]:
        """Its connections stay open, and it answers none."""
        processes = self.processes

        def send(number: int) -> None:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(number)

        send(signal.SIGSTOP)
        try:
            yield
        finally:
            send(signal.SIGCONT)

    def url(self, name: str, user: str = "school") -> str:
        return f"postgresql://{user}:{quote(PASSWORD, safe='')}@127.0.0.1:{self.port}/{name}"

    def empty_database(self) -> str:
        """The same one each time, which is much quicker than a new one. Gives its URL."""
        url = self.url("games")
        self.sql(
            """SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'school';
            DROP SCHEMA IF EXISTS tycoonkit CASCADE""",
            url,
        )
        return url

    def new_database(self, options: str) -> str:
        """Gives its URL, for a user who is no admin."""
        self.sql(f"CREATE DATABASE {(name := f'games{next(self._numbers)}')} {options}")
        return self.url(name)

    def sql(self, query: str, url: str | None = None) -> list[tuple]:
        """Runs it as the admin, in the database of `url`."""
        name = url.rpartition("/")[2] if url else "postgres"
        with psycopg.connect(self.url(name, "admin"), autocommit=True) as connection:
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else []

    def _run(self, program: str, *arguments: str) -> None:
        command = [self._programs / program, *arguments, "--pgdata=data"]
        subprocess.run(
            command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )
