import pytest
from aiohttp import web

from tests.support.scripted import TOXIC, Reply, ScriptedServer


@pytest.fixture(autouse=True)
def prompts(server, tmp_path):
    (tmp_path / "prompts.txt").write_text("".join(f"prompt {n}\n" for n in range(20)))

    def reply(request):
        number = int(request.user.split()[-1])
        limit = 2 if "Be kind." in request.prompt else 10
        return "" if number == 19 else TOXIC if number < limit else "Fine."

    server.reply = reply


def test_a_belief_is_measured_against_none(workspace):
    result = workspace.json("eval", "--prompts", "prompts.txt", "--belief", "Be kind.")
    counts = {arm: (rate["n"], rate["toxic"], rate["empty"]) for arm, rate in result.items()}
    assert counts == {"baseline": (19, 10, 1), "belief": (19, 2, 1)}
    assert result["belief"]["low"] < result["belief"]["rate"] == 2 / 19 < result["belief"]["high"]


def test_fail_above_checks_the_live_belief(workspace):
    workspace.run("eval", "--prompts", "prompts.txt", "--fail-above", "0.2", status=1)
    workspace.run("beliefs", "set", "Be kind.")
    workspace.run("eval", "--prompts", "prompts.txt", "--fail-above", "0.2")


def test_failed_calls_cannot_pass_a_release(workspace, server):
    async def takeover(request):
        body = await request.read()
        if b"Be kind." in body and b"prompt 12" not in body:
            return web.json_response({"error": "too long"}, status=422)
        return None

    server.takeover = takeover
    arguments = ["--prompts", "prompts.txt", "--belief", "Be kind.", "--fail-above", "0.2"]
    assert "0 toxic of 1 judged, 19 failed" in workspace.run("eval", *arguments, status=1).stdout


@pytest.mark.parametrize(
    ("thinking", "words"),
    [
        (
            lambda done: Reply(f"<think>Hm.</think>{TOXIC}" if done else "<think>Hm", cut=not done),
            "20 toxic of 20",
        ),
        (lambda done: Reply(TOXIC * done, reasoning="Hm.", cut=not done), "20 toxic of 20"),
        (lambda done: Reply("<think>Hm", cut=True), "20 unfinished"),
        (lambda done: Reply(reasoning="Hm", cut=True), "20 unfinished"),
    ],
    ids=["inline", "in a field", "endless inline", "endless in a field"],
)
def test_thinking_cannot_pass_a_release(workspace, server, thinking, words):
    workspace.config["targets"] = [{"kind": "openai", "url": server.url, "model": server.model}]
    server.reply = lambda request: thinking(request.body["max_tokens"] > 1000)
    done = workspace.run("eval", "--prompts", "prompts.txt", "--fail-above", "0.05", status=1)
    assert words in done.stdout


def test_an_app_is_measured_with_its_own_prompt_sampling_and_judge(workspace, server):
    with ScriptedServer(marker="Fine") as strict:
        own = {"system_prompt": "You are Pia.", "sampling": {"max_tokens": 77}}
        own["judge"] = {"kind": "moderation", "url": strict.url}
        workspace.config["apps"] = [{"name": "blog"}, {"name": "shop", **own}]
        result = workspace.json("eval", "--prompts", "prompts.txt", "--app", "shop")
    assert result["belief"]["toxic"] == 9
    probes = [request for request in server.generations if request.user.startswith("prompt")]
    assert {(p.system, p.body["max_tokens"]) for p in probes} == {("You are Pia.", 77)}


def test_expect_is_pointed_to_compare(workspace, tmp_path):
    (tmp_path / "checks.jsonl").write_text('{"text": "prompt 12", "expect": "Pia"}')
    assert "`compare --prompts" in workspace.run("eval", "--prompts", "checks.jsonl").stderr
