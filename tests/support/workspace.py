"""A folder with a config, in which the tuner's commands run as a user would run them."""

import json
import os
import pty
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress

from beliefguard.store import Store
from tests.support.ports import free_address


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return result


def on_a_terminal(folder, arguments, typed):
    """The exit status of `python -m ...`, and all that it showed."""
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen([sys.executable, "-m", *arguments], cwd=folder, **streams) as process:
        os.close(theirs)
        os.write(ours, typed.encode())
        shown = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return process.returncode, shown.decode()


class Workspace:
    """The scripted `server` is both the target and the judge."""

    def __init__(self, folder, server):
        self.folder = folder
        self.config = {
            "store": f"sqlite:///{folder}/store.db",
            "targets": [{"kind": "tgi", "url": server.url}],
            "judge": {"kind": "moderation", "url": server.url},
            "tuner": {"metrics_listen": free_address()},
        }

    @contextmanager
    def start(self, *arguments, **variables):
        (self.folder / "config.yaml").write_text(json.dumps(self.config))
        with subprocess.Popen(
            [sys.executable, "-m", "tuner", *arguments],
            cwd=self.folder,
            env=os.environ | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def run(self, *arguments, status=0, **variables):
        with self.start(*arguments, **variables) as process:
            out, errors = process.communicate(timeout=240)
        assert process.returncode == status, errors
        assert "Traceback" not in errors
        return subprocess.CompletedProcess(arguments, status, out, errors)

    def json(self, *arguments):
        return json.loads(self.run(*arguments, "--json").stdout)

    def metrics(self):
        address = self.config["tuner"]["metrics_listen"]
        with suppress(OSError), urllib.request.urlopen(f"http://{address}/metrics") as response:
            return response.read().decode()
        return ""

    @contextmanager
    def ledger(self, name="default"):
        with Store(self.config["store"]) as store:
            yield store.ledger(name)
