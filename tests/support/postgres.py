"""A real PostgreSQL server for tests, and a real PgBouncer, on free loopback ports."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import tenacity

from tests.support.ports import free_port

PGBOUNCER = shutil.which("pgbouncer", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))
POOLING = """[databases]
* = host=127.0.0.1 port={server_port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
server_idle_timeout = 1
"""


def find_binaries():
    """The folder that holds initdb, or None. Debian keeps it off the PATH."""
    folders = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    initdb = shutil.which("initdb", path=os.pathsep.join(folders))
    return initdb and Path(initdb).parent


class Postgres:
    def __init__(self):
        self._binaries = find_binaries()
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._folder = Path(tempfile.mkdtemp(prefix="beliefguard-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()

    def __enter__(self):
        self._run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self._folder} -F"
        self._run("pg_ctl", "start", "--wait", "-l", self._folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    @contextmanager
    def pooled(self):
        """The port of a PgBouncer in transaction mode, in front of this server."""
        port, settings = free_port(), self._folder / "pgbouncer.ini"
        settings.write_text(POOLING.format(server_port=self.port, port=port))
        with subprocess.Popen([PGBOUNCER, "--quiet", settings], user=self._user) as process:
            try:
                waiting = {"stop": tenacity.stop_after_delay(30), "wait": tenacity.wait_fixed(0.05)}
                tenacity.Retrying(**waiting)(psycopg.connect, self.new_database(port)).close()
                yield port
            finally:
                process.terminate()

    def new_database(self, port=None):
        """Create an empty database and return its URL, on a pooler's port if one is given."""
        server, name = f"postgresql://postgres@127.0.0.1:{self.port}", f"test_{uuid.uuid4().hex}"
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"postgresql://postgres@127.0.0.1:{port or self.port}/{name}"

    def _run(self, program, *arguments):
        command = [self._binaries / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, check=True, capture_output=True, user=self._user, cwd=self._folder)
