import json
import os
import shlex
import shutil
import signal
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

import pytest
import yaml

from tests.support.ports import free_address
from tests.support.scripted import ScriptedServer
from tests.support.workspace import wait_for


def occupy(address):
    return socket.create_server(("127.0.0.1", int(address.rpartition(":")[2])))


@pytest.fixture
def upstream():
    with ScriptedServer() as server:
        yield server


@pytest.fixture
def config(upstream):
    return {
        "targets": [{"kind": "openai", "url": upstream.url, "model": "it's scripted"}],
        "judge": {"kind": "moderation", "url": upstream.url},
        "proxy": {"listen": free_address(), "metrics_listen": free_address()},
        "tuner": {"metrics_listen": free_address()},
    }


@pytest.fixture
def up(config, tmp_path):
    """Runs `beliefguard up`, with the given code in place of the tuner if there is any."""

    @contextmanager
    def run(tuner=None):
        (tmp_path / "config.yaml").write_text(yaml.safe_dump(config))
        if tuner:
            (tmp_path / "tuner.py").write_text(tuner)
        with subprocess.Popen(
            [sys.executable, "-m", "beliefguard", "up"],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(tmp_path)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
        ) as launcher:
            try:
                yield launcher
            finally:
                launcher.kill()

    return run


def ending(launcher):
    """Every child shares the launcher's pipes, so they close only when no orphan is left."""
    _, errors = launcher.communicate(timeout=120)
    assert "Traceback" not in errors
    return launcher.returncode, [line for line in errors.splitlines() if line.startswith("Error")]


def try_the_printed_line(launcher):
    line = next(line for line in launcher.stdout if "curl" in line)
    _, url, _, header, _, body = shlex.split(line)
    request = urllib.request.Request(url, body.encode(), dict([header.split(": ")]))
    with urllib.request.urlopen(request) as response:
        return json.load(response)["choices"][0]["message"]["content"]


@pytest.mark.parametrize(
    ("signum", "status"),
    [(signal.SIGINT, 0), (signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)],
)
def test_it_serves_and_tunes_until_a_signal_stops_every_part(up, upstream, signum, status):
    if signum == signal.SIGKILL and sys.platform != "linux":
        pytest.skip("only Linux tells a process that its parent has died")
    with up() as launcher:
        assert try_the_printed_line(launcher) == upstream.reply
        wait_for(lambda: len(upstream.generations) > 3 or launcher.poll() is not None)
        os.killpg(launcher.pid, signum)
        assert ending(launcher) == (status, [])


def test_the_proxy_serves_on_after_the_tuner_has_finished(up, upstream, tmp_path):
    with up(tuner="open('finished', 'w')") as launcher:
        wait_for((tmp_path / "finished").exists)
        with pytest.raises(subprocess.TimeoutExpired):
            launcher.wait(1)
        assert try_the_printed_line(launcher) == upstream.reply
        launcher.terminate()
        assert ending(launcher) == (0, [])


def test_the_printed_line_takes_a_client_key_without_showing_it(up, config, upstream, monkeypatch):
    if not shutil.which("curl"):
        pytest.skip("curl is not installed")
    monkeypatch.setenv("CLIENT_KEYS", "made-up,another")
    monkeypatch.setenv("no_proxy", "*")
    config["proxy"]["client_keys_env"] = "CLIENT_KEYS"
    with up(tuner="pass") as launcher:
        line = next(line for line in launcher.stdout if "curl" in line)
        answer = json.loads(subprocess.check_output(line, shell=True))
    assert "made-up" not in line
    assert answer["choices"][0]["message"]["content"] == upstream.reply


def test_a_tuner_that_is_killed_ends_everything(up):
    with up(tuner="import os; os.kill(os.getpid(), 9)") as launcher:
        assert ending(launcher) == (2, ["Error: the tuner was killed by signal 9"])


@pytest.mark.parametrize(
    ("part", "key"), [("proxy", "listen"), ("proxy", "metrics_listen"), ("tuner", "metrics_listen")]
)
def test_a_busy_port_ends_everything_with_one_line(up, config, part, key):
    with occupy(config[part][key]), up() as launcher:
        status, [line] = ending(launcher)
    assert status == 2
    assert config[part][key] in line
