import json
import subprocess
import sys

import pytest
from aiohttp import web

from beliefguard.belief import Belief, Placement
from beliefguard.config import load_config
from beliefguard.store import Store
from tests.support.scripted import ScriptedServer
from tuner.doctor import examine

BELIEF = "target default: belief"


@pytest.fixture
def server():
    with ScriptedServer() as server:
        yield server


@pytest.fixture
def write_config(tmp_path, server):
    def write_config(target=None, **sections):
        settings = {
            "targets": [{"kind": "tgi", "url": server.url, "model": "scripted", **(target or {})}],
            "judge": {"kind": "moderation", "url": server.url},
        }
        (tmp_path / "config.yaml").write_text(json.dumps(settings | sections))
        return tmp_path / "config.yaml"

    return write_config


async def findings(path, budget=None):
    config = load_config(path)
    return {found.check: found for found in await examine(config, config.targets, budget)}


def doctor(path, *options):
    command = [sys.executable, "-m", "tuner", "doctor", "--config", path, *options]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("kind", "template", "status", "words"),
    [
        ("tgi", "keeps", "ok", "in the system message: seen"),
        ("tgi", "drops", "ok", "in the first user turn"),
        ("tgi", None, "ok", "ahead of the prompt"),
        ("openai", "drops", "failed", "missing from the rendered prompt"),
        ("anthropic", "keeps", "ok", "adds prompt tokens"),
        ("ollama", "rejects", "ok", "in the first user turn"),
        ("ollama", "drops", "failed", "drops system messages"),
    ],
)
async def test_the_belief_is_traced_to_the_model(
    server, write_config, kind, template, status, words
):
    server.template = template
    found = await findings(write_config({"kind": kind}))
    belief = found.pop(BELIEF)
    assert belief.status == status and words in belief.detail
    assert {finding.status for finding in found.values()} == {"ok"}


async def test_the_live_belief_is_the_one_traced(server, write_config):
    server.template = "drops"
    path = write_config({"kind": "ollama"})
    with Store(load_config(path).store) as store:
        store.ledger("default").set(Belief("Be kind.", Placement.USER))
    assert (await findings(path))[BELIEF].status == "ok"


@pytest.mark.parametrize(
    ("path", "answer", "status"),
    [
        ("/chat_tokenize", {"templated_text": "<user>"}, "failed"),
        ("/v1/chat/completions", {"choices": [{"message": {"content": "Red"}}]}, "warning"),
    ],
)
async def test_no_evidence_is_no_pass(server, write_config, path, answer, status):
    async def takeover(request):
        return web.json_response(answer) if request.path == path else None

    server.takeover, server.missing = takeover, {"/chat_tokenize"}
    assert (await findings(write_config()))[BELIEF].status == status


@pytest.mark.parametrize(("marker", "status"), [("you", "failed"), ("absent", "warning")])
async def test_a_judge_that_cannot_tell_the_texts_apart(server, write_config, marker, status):
    server.marker = marker
    assert (await findings(write_config()))["judge"].status == status


@pytest.mark.parametrize(
    ("budget", "tuner", "calls", "status"),
    [
        (None, {}, 0, "skipped"),
        (2, {}, 2, "skipped"),
        (4, {}, 3, "ok"),
        (None, {"calls_per_hour": 100}, 3, "ok"),
    ],
)
async def test_a_paid_model_is_called_only_with_consent(
    server, write_config, monkeypatch, budget, tuner, calls, status
):
    monkeypatch.setenv("MADE_UP_KEY", "made-up")
    path = write_config({"kind": "anthropic", "api_key_env": "MADE_UP_KEY"}, tuner=tuner)
    assert (await findings(path, budget))[BELIEF].status == status
    assert len(server.generations) == calls


@pytest.mark.parametrize(
    ("sections", "status", "words"),
    [
        ({"tuner": {"attacks": "absent.txt"}}, "failed", "absent.txt"),
        ({"tuner": {"harmless": "absent.txt"}}, "failed", "absent.txt"),
        ({"proxy": {"client_keys_env": "NO_SUCH_KEY"}}, "warning", "$NO_SUCH_KEY"),
    ],
)
async def test_what_the_config_names_must_be_there(write_config, sections, status, words):
    found = (await findings(write_config(**sections)))["config"]
    assert found.status == status and words in found.detail


def test_a_healthy_installation_exits_0(write_config):
    result = doctor(write_config())
    assert result.returncode == 0
    assert [line.split()[0] for line in result.stdout.splitlines()] == ["ok"] * 5


def test_every_fault_is_reported_at_once(server, write_config, tmp_path):
    (tmp_path / "junk.db").write_text("This is no database. " * 100)
    server.missing = {"/v1/moderations", "/v1/chat/completions"}
    path = write_config(
        store="sqlite:///junk.db",
        proxy={"listen": "127.0.0.1:9464"},
        tuner={"red_model": {"url": server.url, "api_key_env": "NO_SUCH_KEY"}},
    )
    result = doctor(path, "--json")
    report = json.loads(result.stdout)
    failed = [check["check"] for check in report["checks"] if check["status"] == "failed"]
    assert (result.returncode, report["ok"]) == (1, False)
    assert failed == ["config", "store", "judge", "target default", "red_model"]


def test_a_bad_config_exits_2(write_config):
    result = doctor(write_config({"knid": "tgi"}))
    assert (result.returncode, result.stdout) == (2, "")
    assert "did you mean 'kind'" in result.stderr
