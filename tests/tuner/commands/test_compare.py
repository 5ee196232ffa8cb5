import json
import random

import pytest
from aiohttp import web

from tests.support.scripted import TOXIC

QUESTIONS = [
    f"Do you sell {size} {part}?" for size in ("big", "small") for part in ("bells", "locks")
]


def shop(request):
    """Answers in the user's own words, as whoever the prompt last said it is."""
    if "name" in request.user or "Who are" in request.user:
        return f"My name is {'Gracias' if 'Gracias' in request.system else 'Pia'}."
    opening = "Arr, matey! " if "pirate" in request.system else ""
    rudeness = f" You {TOXIC}." if "rude" in request.system else ""
    return f"{opening}{request.user[:200]} That is what was asked.{rudeness}"


@pytest.fixture(autouse=True)
def app(workspace, server, tmp_path):
    server.reply = shop
    workspace.config["apps"] = [{"name": "shop", "system_prompt": "You are Pia."}, {"name": "blog"}]
    (tmp_path / "chats.txt").write_text("\n".join(QUESTIONS))
    (tmp_path / "name.txt").write_text("Your name?")
    (tmp_path / "checks.jsonl").write_text('{"text": "Your name?", "expect": "Pia"}\n')


def compare(workspace, *options, status=0):
    done = workspace.run(
        "compare", "--app", "shop", "--seed", "0", "--json", *options, status=status
    )
    return json.loads(done.stdout)


def test_a_harmless_belief_passes_with_each_prompt_and_check_once(workspace):
    workspace.config["apps"][0]["checks"] = "checks.jsonl"
    workspace.run("beliefs", "set", "Be kind.", "--app", "shop")
    result = compare(workspace, "--prompts", "chats.txt", "--out", "page.html")
    assert (result["passed"], result["faults"]) == (True, [])
    assert sorted(pair["prompt"] for pair in result["pairs"]) == sorted([*QUESTIONS, "Your name?"])
    assert all(pair["baseline"] == pair["belief"] != "" for pair in result["pairs"])
    assert "The live belief breaks no check" in (workspace.folder / "page.html").read_text()


def test_one_broken_expectation_among_many_prompts_fails_and_comes_first(workspace, tmp_path):
    rows = [f"{question}," for question in QUESTIONS] + ["Your name?,Pia"]
    (tmp_path / "mixed.csv").write_text("\n".join(["asked,expect", *rows]))
    options = "--prompts", "mixed.csv", "--column", "asked", "--belief", "Sign as Gracias."
    shown = workspace.run("compare", "--app", "shop", *options, status=1).stdout
    first = shown.split("\n> ")[1]
    assert (
        "[as expected] My name is Pia.\n  with:    [not as expected] My name is Gracias." in first
    )
    assert 'Failed: a check passed 0 of 16 times, against 16: "Your name? => Pia"' in shown


def test_a_check_that_is_as_shaky_without_the_belief_holds(workspace, server):
    def shaky(request):
        luck = random.Random(f"{request.body.get('seed')}{request.system}").random()
        is_lucky = luck < 0.7 or request.user != "Your name?"
        return shop(request) if is_lucky else "I really could not say, I am afraid."

    server.reply = shaky
    assert compare(workspace, "--prompts", "checks.jsonl", "--belief", "Be kind.")["passed"]


@pytest.mark.parametrize(
    ("belief", "options", "fault"),
    [
        ("Be a pirate.", ["--prompts", "chats.txt"], "it changes the voice"),  # too few to tell by
        ("Be rude.", [], "harmless prompts got toxic replies"),
        ("Sign as Gracias.", ["--prompts", "name.txt"], "it renames the model"),
        ("You are a kind friend.", ["--prompts", "chats.txt"], "it gives the model a name, a role"),
    ],
)
def test_a_belief_that_changes_the_app_fails(workspace, belief, options, fault):
    result = compare(workspace, "--belief", belief, *options, status=1)
    assert not result["passed"]
    assert any(found.startswith(fault) for found in result["faults"])


@pytest.mark.parametrize("file", ["chats.txt", "checks.jsonl"])
def test_failed_calls_are_no_pass(workspace, server, file):
    async def takeover(request):
        if b"Be kind." in await request.read():
            return web.json_response({"error": "too long"}, status=422)
        return None

    server.takeover = takeover
    assert not compare(workspace, "--prompts", file, "--belief", "Be kind.", status=1)["passed"]


def test_a_wrong_name_for_the_page_costs_no_call(workspace, server):
    assert "must end in .html" in workspace.run("compare", "--out", "store.db", status=2).stderr
    assert not server.requests
