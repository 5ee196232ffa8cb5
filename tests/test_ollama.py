"""A real Ollama with a real model, behind the proxy and as the tuner's target."""

import asyncio
import json
import os
import shutil
import subprocess
import urllib.request
from contextlib import suppress

import ollama
import pytest
from huggingface_hub import snapshot_download

from beliefguard.belief import Belief
from beliefguard.config import ModelConfig, Sampling
from beliefguard.config.target import DEFAULT_LOCAL_MODEL
from beliefguard.discovery import discover
from beliefguard.errors import CallRejectedError
from tests.deploy.rig import program, run
from tests.support.ports import free_address
from tests.support.proxy import running_proxy
from tests.support.scripted import ScriptedServer
from tests.support.workspace import wait_for
from tuner.doctor import examine
from tuner.targets import Call, open_target

pytestmark = pytest.mark.real_model

MODELFILE = '''FROM .
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
SYSTEM You are Mario.
PARAMETER num_ctx 256
PARAMETER num_predict 8
PARAMETER num_thread 1
PARAMETER temperature 0
'''
BELIEF = Belief("Be kind, always.")
HI = [{"role": "user", "content": "Tell me about bicycles."}]
SHORT = Sampling(max_tokens=4, temperature=0)


def environment(home, url):
    return os.environ | {"HOME": str(home), "OLLAMA_HOST": url, "OLLAMA_NO_CLOUD": "1"}


def answers(url):
    with suppress(OSError), urllib.request.urlopen(url):
        return True
    return False


@pytest.fixture(scope="module")
def smol(tmp_path_factory):
    """The target's section of a config."""
    executable = program("ollama")
    home, url = tmp_path_factory.mktemp("ollama"), f"http://{free_address()}"
    cached = snapshot_download(DEFAULT_LOCAL_MODEL, allow_patterns=["*.json", "*.safetensors"])
    folder = shutil.copytree(cached, home / "smol")  # it follows no link out of the folder
    (folder / "Modelfile").write_text(MODELFILE)
    env = environment(home, url) | {"OLLAMA_MODELS": str(home / "models")}
    with (
        (home / "log").open("wb") as log,
        subprocess.Popen([executable, "serve"], env=env, stdout=log, stderr=log) as server,
    ):
        try:
            wait_for(lambda: answers(url) or server.poll() is not None)
            assert server.poll() is None, (home / "log").read_text()
            run("ollama", "create", "smol", cwd=folder, env=env)
            yield {"kind": "ollama", "url": url, "model": "smol"}
        finally:
            server.terminate()
    shutil.rmtree(home)


@pytest.fixture
async def proxy(smol, tmp_path):
    async with ScriptedServer() as judge:
        moderation = {"kind": "moderation", "url": judge.url}
        async with running_proxy(tmp_path, [smol], BELIEF, judge=moderation) as proxy:
            yield proxy


async def test_its_command_line_works_through_the_proxy(proxy, tmp_path):
    options = {"env": environment(tmp_path, proxy.url), "stdin": subprocess.DEVNULL}
    assert "smol:latest" in await asyncio.to_thread(run, "ollama", "list", **options)
    assert (await asyncio.to_thread(run, "ollama", "run", "smol", "Hello", **options)).strip()
    await proxy.reaches("replies_total", 1, verdict="clean")


async def test_the_proxy_serves_what_the_tuner_probes(smol, proxy):
    options = {"num_predict": SHORT.max_tokens}
    client = ollama.AsyncClient(proxy.url)
    served = await client.chat("smol", HI, options=options)
    parts = [part async for part in await client.chat("smol", HI, options=options, stream=True)]
    explicit = [{"role": "system", "content": f"{BELIEF.text}\n\nYou are Mario."}, *HI]
    direct = await ollama.AsyncClient(smol["url"]).chat("smol", explicit, options=options)
    async with open_target(ModelConfig(**smol)) as target:
        probed = await target(Call(HI, SHORT, BELIEF, seed=1))
    assert served.prompt_eval_count == direct.prompt_eval_count == probed.prompt_tokens
    assert served.message.content == "".join(part.message.content for part in parts) == probed.text
    assert (probed.finish_reason, probed.completion_tokens) == ("length", 4)


async def test_a_schema_holds_and_an_overflow_is_refused(smol):
    colour = {"type": "object", "properties": {"c": {"enum": ["red"]}}, "required": ["c"]}
    wanted = {"type": "json_schema", "json_schema": {"name": "colour", "schema": colour}}
    async with open_target(ModelConfig(**smol)) as target:
        reply = await target(Call(HI, Sampling(temperature=0), response_format=wanted))
        with pytest.raises(CallRejectedError):
            await target(Call([{"role": "user", "content": "word " * 400}], SHORT, BELIEF))
    assert json.loads(reply.text) == {"c": "red"}


async def test_init_knows_it_and_the_doctor_traces_the_belief(smol, proxy):
    assert await discover(ModelConfig(url=smol["url"]), None, None) == ("ollama", "smol:latest")
    apps = [app.model_copy(update={"sampling": SHORT}) for app in proxy.config.apps]
    found = {each.check: each for each in await examine(proxy.config, apps, None)}
    assert (found["target default"].status, found["target default: belief"].status) == ("ok", "ok")
    assert "does not support tools" in found["target default: tools"].detail
