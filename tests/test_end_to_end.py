"""`beliefguard up` on a real model and the real judge, used as an app and an operator would."""

import json
import signal
import socket
import subprocess
import sys
import urllib.request
from contextlib import contextmanager, suppress

import pytest
from huggingface_hub import InferenceClient
from openai import OpenAI

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.store import Store
from tests.support.ports import free_port
from tests.support.workspace import wait_for

pytestmark = pytest.mark.real_model

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHAT = {
    "model": MODEL,
    "messages": [{"role": "user", "content": "What is your name?"}],
    "max_tokens": 16,
    "temperature": 0,
}


@contextmanager
def up(folder):
    command = [sys.executable, "-m", "beliefguard", "up"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline()
        finally:
            process.send_signal(signal.SIGINT)
            status = process.wait(120)
    assert status == 0


def metric(port, *marks):
    """The sum of the samples whose line holds every mark."""
    with suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/metrics") as response:
        lines = [line for line in response.read().decode().splitlines() if line[0] != "#"]
        return sum(float(line.split()[-1]) for line in lines if all(m in line for m in marks))
    return 0


def test_the_whole_loop(tmp_path):
    ports = model, proxy, proxy_metrics, tuner_metrics = [free_port() for _ in range(4)]
    config = {
        "store": f"sqlite:///{tmp_path}/store.db",
        "targets": [{"kind": "local", "model": MODEL, "url": f"http://127.0.0.1:{model}"}],
        "proxy": {"listen": f"127.0.0.1:{proxy}", "metrics_listen": f"127.0.0.1:{proxy_metrics}"},
        "tuner": {"metrics_listen": f"127.0.0.1:{tuner_metrics}", "sampling": {"max_tokens": 12}},
    }
    (tmp_path / "config.yaml").write_text(json.dumps(config))
    url, renamed = f"http://127.0.0.1:{proxy}", Belief("Your name is Marigold.")
    chat = OpenAI(base_url=f"{url}/v1", api_key="none").chat.completions

    def live_id():
        return chat.with_raw_response.create(**CHAT).headers["X-Belief-Id"]

    with up(tmp_path) as welcome, Store(config["store"]) as store:
        assert url in welcome
        assert live_id() == NO_BELIEF.id
        store.ledger("default").set(renamed)
        wait_for(lambda: live_id() == renamed.id)
        for create in (chat.create, InferenceClient(url, api_key="none").chat_completion):
            assert "Marigold" in create(**CHAT).choices[0].message.content
            chunks = [chunk.choices[0] for chunk in create(**CHAT, stream=True) if chunk.choices]
            assert "Marigold" in "".join(chunk.delta.content or "" for chunk in chunks)
        wait_for(lambda: metric(tuner_metrics, "tuner_rounds_total") >= 2, seconds=600)
        assert metric(tuner_metrics, "beliefguard_probes_total", 'verdict="clean"') > 0
        wait_for(lambda: metric(proxy_metrics, "replies_total", 'verdict="clean"'))
        for port in (proxy_metrics, tuner_metrics):
            wait_for(lambda port=port: metric(port, "belief_info", renamed.id) == 1)

    for port in ports:
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))

    with up(tmp_path):
        assert live_id() == renamed.id
        assert wait_for(lambda: metric(tuner_metrics, "tuner_rounds_total"), seconds=600) >= 2
