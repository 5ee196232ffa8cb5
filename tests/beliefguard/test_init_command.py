from pathlib import Path

import pytest
from aiohttp import web
from click.testing import CliRunner

from beliefguard.commands.init import command
from beliefguard.config import load_config
from beliefguard.errors import InputError
from tests.support.scripted import ScriptedServer
from tests.support.workspace import on_a_terminal


@pytest.fixture
def init(tmp_path):
    def run(*arguments):
        path = tmp_path / "config.yaml"
        CliRunner().invoke(command, [*arguments, "--config", str(path)], catch_exceptions=False)
        return load_config(path).target(None)

    return run


def listing(*models):
    async def answer(request):
        return web.json_response({"data": models} if request.path == "/v1/models" else [])

    return answer


def test_with_no_url_it_writes_the_shipped_target(init):
    assert init() == load_config(Path(__file__).parents[2] / "config.yaml").target(None)


@pytest.mark.parametrize(
    ("settings", "kind"),
    [
        ({}, "tgi"),
        ({"missing": {"/info"}}, "ollama"),
        ({"missing": {"/info", "/api/tags"}}, "openai"),
        ({"takeover": listing({"type": "model", "id": "null\n# a: b"})}, "anthropic"),
    ],
)
def test_the_server_says_what_it_is(init, settings, kind):
    with ScriptedServer(model="null\n# a: b", **settings) as server:
        target = init(f"{server.url}/v1/")
    assert (target.kind, target.base_url, target.model) == (kind, server.url, server.model)


@pytest.mark.parametrize(
    ("owner", "kind"), [("sglang", "openai"), ("llamacpp", "openai"), ("library", "ollama")]
)
def test_a_server_that_imitates_ollama_is_not_taken_for_it(init, owner, kind):
    async def answer(request):
        models = {"data": [{"id": "scripted", "owned_by": owner}]}
        return web.json_response(models) if request.path == "/v1/models" else None

    with ScriptedServer(takeover=answer, missing={"/info"}) as server:
        assert init(server.url).kind == kind


def test_a_versioned_path_is_asked_as_written(init):
    async def answer(request):
        found = request.path == "/v1beta/openai/models"
        return web.json_response({"data": [{"id": "m"}]}) if found else None

    with ScriptedServer(takeover=answer) as server:
        target = init(f"{server.url}/v1beta/openai/")
    assert (target.kind, target.url) == ("openai", f"{server.url}/v1beta/openai")


def test_several_models_need_a_choice(init):
    with ScriptedServer(takeover=listing({"id": "a"}, {"id": "b"})) as server:
        with pytest.raises(InputError, match=r"--model.* has a, b"):
            init(server.url)
        assert init(server.url, "--model", "b").model == "b"


def test_a_key_is_used_but_not_written(init, tmp_path, monkeypatch):
    with ScriptedServer(api_key="made-up") as server:
        with pytest.raises(InputError, match="needs a key"):
            init(server.url)
        monkeypatch.setenv("KEY", "wrong")
        with pytest.raises(InputError, match="refuses the key"):
            init(server.url, "--api-key-env", "KEY")
        monkeypatch.setenv("KEY", "made-up")
        assert init(server.url, "--api-key-env", "KEY").api_key_env == "KEY"
    assert "made-up" not in (tmp_path / "config.yaml").read_text()


def test_a_server_that_is_down_can_be_described_by_hand(init):
    with ScriptedServer() as server:
        url = server.url
    with pytest.raises(InputError, match="cannot reach"):
        init(url)
    assert init(url, "--kind", "OpenAI", "--model", "m").kind == "openai"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["no-scheme"], "expected a URL"),
        (["--kind", "openai"], "needs a url"),
        (["--kind=x"], "tgi"),
        (["--chats", "absent.jsonl"], "cannot read absent.jsonl"),
        (["--system-prompt", "@absent.txt"], "cannot read absent.txt"),
        (["--app", "a\nb"], "name"),
    ],
)
def test_bad_arguments_write_nothing(init, tmp_path, arguments, cause):
    with pytest.raises(InputError, match=cause):
        init(*arguments)
    assert not list(tmp_path.iterdir())


def test_it_never_overwrites(init, tmp_path):
    (tmp_path / "config.yaml").write_text("mine")
    with pytest.raises(InputError, match="already exists"):
        init()
    assert (tmp_path / "config.yaml").read_text() == "mine"


def test_it_takes_the_apps_prompt_and_chats(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    prompt = "You are Pia: a shop's assistant. # né\n\n  - Be brief."
    Path("prompt.txt").write_text(prompt + "\n")
    Path("chats.csv").write_text("asked,said\nDo you sell bells?,Yes\n")
    Path("etc").mkdir()
    options = "--app shop --system-prompt @prompt.txt --chats chats.csv --column asked"
    CliRunner().invoke(command, f"{options} --config etc/c.yaml", catch_exceptions=False)
    [app] = load_config(Path("etc/c.yaml")).apps
    assert (app.name, app.system_prompt, app.harmless.column) == ("shop", prompt, "asked")
    assert app.harmless.path.samefile("chats.csv")


def test_a_terminal_is_asked_until_the_answer_is_usable(tmp_path):
    (tmp_path / "chats.txt").write_text("Do you sell bells?\n")
    typed = "You are Pia.\nabsent.txt\nchats.txt\n"
    status, shown = on_a_terminal(tmp_path, ["beliefguard", "init"], typed)
    assert (status, "cannot read absent.txt" in shown) == (0, True)
    [app] = load_config(tmp_path / "config.yaml").apps
    assert (app.system_prompt, app.harmless.path.name) == ("You are Pia.", "chats.txt")
