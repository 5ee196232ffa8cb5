import asyncio
import subprocess
import sys
from contextlib import AsyncExitStack

import aiohttp
import pytest

from beliefguard.config import ModelConfig
from beliefguard.errors import InputError, ModelError
from beliefguard.local import serving, supervisor
from beliefguard.local.loader import load_model
from tests.support.ports import free_address
from tests.support.scripted import ScriptedServer
from tests.support.tiny_models import save_tiny_model

STARTER = """
import asyncio, sys
from beliefguard.config import ModelConfig
from beliefguard.local import serving

async def main():
    async with serving(ModelConfig.model_validate_json(sys.argv[1])):
        print("torch" in sys.modules, flush=True)
        await asyncio.Future()

asyncio.run(main())
"""


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    url = f"http://{free_address()}"
    return ModelConfig(kind="local", model=save_tiny_model(tmp_path), url=url)


async def answers(config):
    body = {"inputs": "Hello", "parameters": {"max_new_tokens": 1}}
    try:
        async with aiohttp.request("POST", f"{config.url}/generate", json=body) as response:
            return response.ok
    except aiohttp.ClientConnectionError:
        return False


async def until_answers_is(expected, config):
    async with asyncio.timeout(180):
        while await answers(config) != expected:
            await asyncio.sleep(0.1)


async def test_two_start_at_once_and_the_borrower_takes_over_when_the_owner_leaves(config):
    async with AsyncExitStack() as owner, AsyncExitStack() as borrower:
        await asyncio.gather(
            *(command.enter_async_context(serving(config)) for command in (owner, borrower))
        )
        assert await answers(config)
        await owner.aclose()
        await until_answers_is(True, config)
    assert not await answers(config)


async def test_a_server_ends_with_a_starter_that_is_killed(config):
    command = [sys.executable, "-c", STARTER, config.model_dump_json()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as starter:
        try:
            assert starter.stdout.readline() == "False\n"  # ready, and without torch
            assert await answers(config)
        finally:
            starter.kill()
    await until_answers_is(False, config)


@pytest.mark.parametrize(
    ("missing", "holder"), [(set(), "scripted"), ({"/info"}, "another program")]
)
async def test_a_stranger_on_the_port_is_named(missing, holder):
    async with ScriptedServer(missing=missing) as stranger:
        with pytest.raises(InputError, match=f"in use by {holder};"):
            async with serving(ModelConfig(kind="local", model="ours", url=stranger.url)):
                pass


async def test_a_silent_holder_of_the_port_is_not_waited_for(config, monkeypatch):
    monkeypatch.setattr(supervisor, "SILENCE_SECONDS", 0.2)
    with supervisor.claim_port(config), pytest.raises(InputError, match="already in use"):
        async with serving(config):
            pass


async def test_a_model_that_cannot_be_had_is_one_line(config, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with pytest.raises(ModelError, match=r"^cannot load the model no/such-model: .+$"):
        async with serving(config.model_copy(update={"model": "no/such-model"})):
            pass


async def test_a_missing_extra_is_named(config, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['torch'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ModelError, match=r"needs the \[local\] extra"):
        async with serving(config):
            pass


def test_code_in_a_models_folder_is_never_run(tmp_path):
    folder = save_tiny_model(tmp_path)
    (tmp_path / "custom.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    (tmp_path / "config.json").write_text(
        '{"model_type": "custom", "auto_map": '
        '{"AutoConfig": "custom.Config", "AutoModelForCausalLM": "custom.Model"}}'
    )
    with pytest.raises(ModelError, match="custom code"):
        load_model(folder)
    assert not (tmp_path / "ran").exists()


async def test_other_kinds_are_left_alone():
    async with ScriptedServer() as server, serving(ModelConfig(kind="tgi", url=server.url)):
        assert server.requests == []


def test_a_folder_without_a_model_is_not_taken_for_a_name(tmp_path):
    with pytest.raises(ModelError, match=r"no config\.json"):
        load_model(str(tmp_path))
