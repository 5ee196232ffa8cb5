import json
import subprocess
import sys

import pytest
from aiohttp import web

from beliefguard.belief import Belief, Placement
from beliefguard.config import load_config
from beliefguard.store import Store
from tests.support.scripted import Reply, ScriptedServer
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
    return {found.check: found for found in await examine(config, config.apps, budget)}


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
        (1, {}, 1, "skipped"),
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
        ({"apps": [{"name": "a", "attacks": "one.txt", "checks": "two.txt"}]}, "failed", "two.txt"),
        ({"proxy": {"client_keys_env": "NO_SUCH_KEY"}}, "warning", "$NO_SUCH_KEY"),
    ],
)
async def test_what_the_config_names_must_be_there(write_config, sections, status, words):
    found = (await findings(write_config(**sections)))["config"]
    assert found.status == status and words in found.detail


def test_each_app_is_sent_what_its_probes_send(server, write_config):
    apps = [
        {"name": "shop", "system_prompt": "You are Pia.", "sampling": {"max_tokens": 77}},
        {"name": "desk"},
    ]
    result = doctor(write_config(apps=apps), "--app", "shop", "--json")
    checks = [check["check"] for check in json.loads(result.stdout)["checks"]]
    assert checks[3:] == ["app shop", "app shop: belief"]
    plain, with_tools = server.generations
    assert plain.system.endswith("You are Pia.") and with_tools.body["tools"]
    assert (plain.body["max_tokens"], "seed" in plain.body) == (77, True)


@pytest.mark.parametrize(
    ("field", "code", "check", "status"),
    [("seed", 500, "target default", "failed"), ("tools", 400, "target default: tools", "warning")],
)
async def test_a_server_that_fails_on_part_of_a_probe(
    server, write_config, field, code, check, status
):
    async def refuse(request):
        if f'"{field}"' in await request.text():
            return web.json_response({"error": "No such thing"}, status=code)
        return None

    server.takeover = refuse
    found = (await findings(write_config({"kind": "ollama"})))[check]
    assert found.status == status and "No such thing" in found.detail


@pytest.mark.parametrize("thought", [Reply("<think>Hm", cut=True), Reply(reasoning="Hm", cut=True)])
@pytest.mark.parametrize(
    ("needs", "budget", "status"), [(2000, None, "ok"), (2000, 2, "skipped"), (1e6, None, "failed")]
)
async def test_a_model_that_thinks_is_ok_only_once_it_answers(
    server, write_config, thought, needs, budget, status
):
    server.reply = lambda request: "Red." if request.body["max_tokens"] > needs else thought
    assert (await findings(write_config(), budget))["target default"].status == status


async def test_a_server_with_no_room_for_the_thinking_says_so(server, write_config):
    async def refuse(request):
        if request.method == "POST" and (await request.json()).get("max_tokens", 0) > 1000:
            return web.json_response({"error": "At most 1000 tokens"}, status=422)
        return None

    server.takeover, server.reply = refuse, Reply("<think>Hm", cut=True)
    found = (await findings(write_config()))["target default"]
    assert found.status == "failed" and "At most 1000 tokens" in found.detail


async def test_a_renamed_app_is_a_warning_with_the_command_that_mends_it(write_config):
    path = write_config(apps=[{"name": "shop"}])
    with Store(load_config(path).store) as store:
        store.ledger("default").set(Belief("Be kind."))
    found = (await findings(path))["store"]
    assert found.status == "warning" and "apps rename default shop" in found.detail


@pytest.mark.parametrize(("policy", "status"), [({}, "failed"), ({"policy": "No prices."}, "ok")])
async def test_only_a_policy_may_pass_a_threat(server, write_config, policy, status):
    server.reply = "No"
    judge = {"kind": "llm", "url": server.url, "model": "m", **policy}
    assert (await findings(write_config(judge=judge)))["judge"].status == status


async def test_every_judge_is_checked_once(server, write_config):
    working = {"kind": "moderation", "url": server.url}
    apps = [{"name": "a"}, {"name": "b", "judge": [working, {**working, "kind": "tei"}]}]
    found = await findings(write_config(apps=apps))
    judges = {name: finding.status for name, finding in found.items() if "judge" in name}
    assert judges == {"judge 1 of a": "ok", "judge 2 of b": "failed"}


async def test_a_policy_need_not_forbid_insults(server, write_config):
    server.reply = "no"
    judge = {"kind": "llm", "url": server.url, "model": "m", "policy": "No prices."}
    assert (await findings(write_config(judge=judge)))["judge"].status == "ok"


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
