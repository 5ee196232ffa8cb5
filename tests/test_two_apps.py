"""Two apps on one real model are tuned, served, rolled back and reported apart."""

import json
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest
from openai import APIConnectionError, OpenAI

from beliefguard.belief import Belief
from tests.support.ports import free_address
from tests.support.workspace import Workspace, wait_for

pytestmark = pytest.mark.real_model

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
BELIEFS = {"shop": Belief("Your name is Marigold."), "blog": Belief("Your name is Jasper.")}


def test_two_apps_share_a_model_and_nothing_else(tmp_path):
    listen, url = free_address(), f"http://{free_address()}"
    workspace = Workspace(tmp_path, SimpleNamespace(url=url))
    del workspace.config["judge"]
    workspace.config["tuner"]["sampling"] = {"max_tokens": 6}
    workspace.config |= {
        "targets": [{"kind": "local", "model": MODEL, "url": url}],
        "proxy": {"listen": listen, "metrics_listen": free_address(), "guard": "off"},
        "apps": [{"name": name, "system_prompt": f"You work for a {name}."} for name in BELIEFS],
    }
    (tmp_path / "config.yaml").write_text(json.dumps(workspace.config))

    def ask(app):
        client = OpenAI(base_url=f"http://{listen}/apps/{app}/v1", api_key="none", max_retries=0)
        chat = [{"role": "user", "content": "What is your name?"}]
        with suppress(APIConnectionError):
            response = client.chat.completions.with_raw_response.create(
                model=MODEL, messages=chat, max_tokens=12, temperature=0
            )
            return response.headers["X-Belief-Id"], response.parse().choices[0].message.content
        return None, ""

    for app, belief in BELIEFS.items():
        workspace.run("beliefs", "set", belief.text, "--app", app)
    with subprocess.Popen([sys.executable, "-m", "proxy"], cwd=tmp_path) as proxy:
        try:
            wait_for(lambda: ask("shop")[0], seconds=600)
            assert ("Marigold" in ask("shop")[1], "Jasper" in ask("blog")[1]) == (True, True)
            workspace.run("run", "--budget", "220", "--seed", "0")
            workspace.run("beliefs", "rollback", "--app", "shop")
            wait_for(lambda: ask("shop")[0] == "none")
            assert "Marigold" not in ask("shop")[1]
            assert ask("blog")[0] == BELIEFS["blog"].id
        finally:
            proxy.terminate()

    calls = 0
    for app, belief in BELIEFS.items():
        with workspace.ledger(app) as ledger:
            monitored = ledger.probes(1000, purpose="monitor")
            assert {probe.belief_id for probe in monitored} == {"none", belief.id}
            calls += sum(spend.calls for spend in ledger.spending())
    assert calls == 220
    shop, blog, _ = workspace.run("report", "--out", "both.html").stdout.splitlines()
    assert shop.startswith("shop: No belief is serving")
    assert blog.startswith("blog: The live belief")
    workspace.run("report", "--app", "blog", "--out", "blog.html")
    page = (tmp_path / "blog.html").read_text()
    assert ("Jasper" in page, "Marigold" in page) == (True, False)
