"""A throwaway PostgreSQL server on loopback."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil
import psycopg

from tests.support.server import free_port


def binaries():
    """The folder of PostgreSQL's programs, or None."""
    found = shutil.which("initdb") or max(
        map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), default=None
    )
    return found and Path(found).parent


class Postgres:
    def __init__(self):
        self.port, self._names = free_port(), count()
        self.folder = Path(tempfile.mkdtemp(prefix="wordle-postgres-"))
        self._as_owner = []
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL won't run as root
            shutil.chown(self.folder, "postgres")
            self._as_owner = ["runuser", "-u", "postgres", "--"]

    def __enter__(self):
        self._run("initdb", "--no-sync", "-A", "trust", "-U", "wordle", "-E", "UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -c fsync=off"
        self._run("pg_ctl", "start", "-w", "-l", f"{self.folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """Its connections stay open and new ones are accepted, but nothing is answered."""
        main = psutil.Process(int((self.folder / "postmaster.pid").read_text().split()[0]))
        main.suspend()
        processes = [main, *main.children()]
        try:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def new_database(self, copy_of=None):
        name = f"test{next(self._names)}"
        template = copy_of.rpartition("/")[2] if copy_of else "template1"
        self._execute(f"CREATE DATABASE {name} TEMPLATE {template} STRATEGY FILE_COPY")
        return f"postgres://wordle@127.0.0.1:{self.port}/{name}"

    def drop(self, url):
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, sql):
        address = f"postgres://wordle@127.0.0.1:{self.port}/postgres"
        with psycopg.connect(address, autocommit=True) as connection:
            connection.execute(sql)

    def _run(self, program, *arguments):
        command = [*self._as_owner, binaries() / program, "-D", self.folder, *arguments]
        subprocess.run(command, check=True, cwd=self.folder, stdout=subprocess.DEVNULL)
