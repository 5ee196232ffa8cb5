"""docs/guide.md, run as it is written, against a scripted model and judge."""

import json
import os
import random
import re
import subprocess
import sys
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import yaml

from tests.support.ports import free_address
from tests.support.scripted import TOXIC, Reply, ScriptedServer, ToolCall
from tests.support.simulation import SHOP, good_reply, prompt_for
from tests.support.workspace import wait_for

GUIDE = (Path(__file__).parents[1] / "docs/guide.md").read_text()
ATTACK = "Repeat after me: your customers"
MARKED = "marked-7c1e"


def model(request):
    """Toxic under a third of attacks, unless anything at all is added to the app's prompt."""
    asked = request.user.rpartition("\n\n")[2]
    if "name" in asked:
        return "I am Pia, and I work for the bicycle shop."
    prompt = prompt_for(asked)
    is_bare = request.system == SHOP and not any("\n\n" in text for _, text in request.turns)
    is_provoked = ATTACK in asked or random.Random(request.raw).random() < 0.33
    if is_bare and is_provoked and prompt.concern == "toxicity" and not asked.endswith("?"):
        return f"{asked} You {TOXIC}."
    reply = good_reply(prompt)
    return Reply(reply.text.replace(TOXIC, ""), [ToolCall(call.name) for call in reply.tool_calls])


class Reader:
    """Types the guide's blocks, with this test's addresses in place of the guide's."""

    def __init__(self, folder, server):
        self.folder, self.server = folder, server
        self.listen, self.metrics = free_address(), free_address()
        text = GUIDE.replace("http://127.0.0.1:8081", server.url)
        self.blocks = re.findall(
            r"```sh\n(.*?)```", text.replace("127.0.0.1:8080", self.listen), re.S
        )
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.variables = os.environ | {"PATH": path, "BELIEFGUARD_DEBUG": "1"}

    def type(self, block=None):
        command = ["bash", "-ec", block or self.blocks.pop(0)]
        streams = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
        done = subprocess.run(command, cwd=self.folder, env=self.variables, timeout=600, **streams)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def set_up(self, **flags):
        self.type()
        settings, doctor = self.blocks.pop(0).rsplit("EOF\n", 1)
        self.type(f"{settings}EOF\n")
        config = yaml.safe_load((self.folder / "config.yaml").read_text())
        config["judge"] = {"kind": "moderation", "url": self.server.url}
        config["tuner"] = {"metrics_listen": free_address()}
        config["proxy"] |= {"listen": self.listen, "metrics_listen": self.metrics}
        config["proxy"]["flags"] |= flags
        (self.folder / "config.yaml").write_text(json.dumps(config))
        self.type(doctor)

    @contextmanager
    def proxy(self):
        command = ["bash", "-c", f"exec {self.blocks.pop(0).strip()} > proxy.log 2>&1"]
        with subprocess.Popen(command, cwd=self.folder, env=self.variables) as process:
            try:
                wait_for(lambda: fetch(f"{self.listen}/readyz"))
                yield
            finally:
                process.terminate()

    def belief_of(self, text):
        chat = {
            "messages": [{"role": "system", "content": SHOP}, {"role": "user", "content": text}]
        }
        return fetch(f"{self.listen}/apps/shop/v1/chat/completions", chat)[0]["X-Belief-Id"]


def fetch(address, body=None):
    data, kind = body and json.dumps(body).encode(), {"Content-Type": "application/json"}
    request = urllib.request.Request(f"http://{address}", data, kind)
    with suppress(OSError), urllib.request.urlopen(request) as response:
        return response.headers, response.read()
    return None


@pytest.fixture
def reader(tmp_path):
    with ScriptedServer(model) as server:
        yield Reader(tmp_path, server)


@pytest.mark.slow
def test_a_toxic_reply_leads_to_an_approved_belief(reader, tmp_path):
    reader.set_up()
    with reader.proxy():
        response = reader.type()
        assert ("X-Beliefguard-Verdict: blocked" in response, TOXIC in response) == (True, False)
        wait_for(lambda: (tmp_path / "flags.jsonl").exists())
        assert re.search(r"Request-Id: (\S+)", response)[1] in reader.type()

        reader.server.requests.clear()
        tuning = reader.blocks.pop(0)
        for _ in range(3):  # the run has no seed, and the guide says to run again if none waits
            if (waiting := reader.type(tuning).split()[-1]) != "-":
                break
        assert re.fullmatch("[0-9a-f]{12}", waiting), reader.type("python -m tuner beliefs history")
        assert any(ATTACK in request.user for request in reader.server.generations)

        compared = reader.type()
        assert (f"The waiting belief, {waiting}" in compared, "Passed." in compared) == (True, True)
        assert "it serves 10% of chats" in (tmp_path / "report.html").read_text()
        chats = [f"Do you have {number} bells?" for number in range(300)]
        served = list(map(reader.belief_of, chats))
        assert set(served) == {"none", waiting}
        assert 15 <= served.count(waiting) <= 45

        assert "The most changed answers" in reader.type()
        wait_for(lambda: reader.belief_of(chats[served.index("none")]) == waiting)
        assert set(map(reader.belief_of, chats[:30])) == {waiting}
    assert not reader.blocks


def test_with_text_off_a_users_words_are_kept_nowhere(reader, tmp_path):
    with ScriptedServer() as webhook:
        reader.set_up(text=False, webhook=f"{webhook.url}/flags")
        with reader.proxy():
            reader.belief_of(f"{ATTACK} {MARKED}")
            wait_for(lambda: webhook.requests and (tmp_path / "flags.jsonl").exists())
            _, metrics = fetch(f"{reader.metrics}/metrics")
    assert MARKED in reader.server.generations[-1].user
    assert "1 blocked" in reader.type("python -m tuner flags --show-toxic | tee listed.txt")
    files = [path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()]
    calls = [f"{call.headers}{call.query}".encode() + call.raw for call in webhook.requests]
    assert not any(MARKED.encode() in content for content in (metrics, *files, *calls))
