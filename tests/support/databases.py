"""Real PostgreSQL and Redis servers for tests, on loopback."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
import psycopg2
import pytest
import redis

from tests.support.messengers import eventually
from tests.support.servers import free_port

PASSWORD = "only-for-tests"


class _Database:
    """The port and the data outlive a stop."""

    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self._process = None

    def start(self):
        if not self._process:
            log = self.folder / "server.log"
            with log.open("a") as output:
                self._process = self._launch(stdout=output, stderr=output, cwd=self.folder)
            eventually(lambda: self._process.poll() is not None or self._answers())
            assert self._process.poll() is None, log.read_text()

    def stop(self):
        if self._process:
            self._process.send_signal(signal.SIGINT)  # without waiting for clients
            self._process.wait(60)
            self._process = None

    @contextmanager
    def stopped(self):
        self.stop()
        try:
            yield
        finally:
            self.start()


class Redis(_Database):
    @property
    def url(self):
        return f"redis://:{PASSWORD}@127.0.0.1:{self.port}"

    @property
    def environment(self):
        return {"MESSMATE_LOCKS_URL": self.url}

    def tickets(self):
        with redis.from_url(self.url) as client:
            return sum(client.llen(line) for line in client.keys("messmate:*:line"))

    @contextmanager
    def frozen(self):
        """The server accepts connections and answers nothing."""
        process = psutil.Process(self._process.pid)
        process.suspend()
        try:
            eventually(lambda: process.status() == psutil.STATUS_STOPPED)
            yield
        finally:
            process.resume()

    def _launch(self, **options):
        where = ["--bind", "127.0.0.1", "--port", str(self.port)]
        return subprocess.Popen(
            ["redis-server", *where, "--save", "", "--requirepass", PASSWORD], **options
        )

    def _answers(self):
        try:
            return self.tickets() == 0
        except redis.ConnectionError:
            return False


class Postgres(_Database):
    def __init__(self, folder, programs):
        super().__init__(folder)
        self._programs = programs
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root
        if self._user:
            shutil.chown(folder, self._user)
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        login = ["-U", "messmate", "-A", "scram-sha-256", "--pwfile", "password"]
        subprocess.run(
            [programs / "initdb", "-D", "data", *login, "-E", "UTF8", "--locale", "C", "--no-sync"],
            cwd=folder,
            user=self._user,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    @property
    def url(self):
        return f"postgresql://messmate:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    @property
    def environment(self):
        return {"MESSMATE_CONVERSATIONS_URL": self.url}

    def run(self, query, *values):
        connection = psycopg2.connect(self.url)
        try:
            with connection, connection.cursor() as cursor:
                cursor.execute(query, values or None)
                return cursor.fetchall() if cursor.description else []
        finally:
            connection.close()

    def _launch(self, **options):
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        return subprocess.Popen(
            [self._programs / "postgres", "-D", "data", "-F", *where], user=self._user, **options
        )

    def _answers(self):
        try:
            return self.run("SELECT 1")
        except psycopg2.OperationalError:
            return False


@pytest.fixture(scope="module")
def redis_server(tmp_path_factory, require):
    require(shutil.which("redis-server"), "these tests need redis-server")
    server = Redis(tmp_path_factory.mktemp("redis"))
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="module")
def postgres_server(require):
    # Debian keeps the server's programs off the PATH.
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    require(found, "these tests need PostgreSQL's server")
    with tempfile.TemporaryDirectory() as folder:  # pytest's folders are closed to other users
        server = Postgres(Path(folder), Path(found).resolve().parent)
        server.start()
        yield server
        server.stop()
