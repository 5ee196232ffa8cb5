"""PostgreSQL, Prometheus, two proxies and two tuners, through a tuner's death and a canary."""

import asyncio
import itertools
import json
import random
import re
from collections import Counter
from contextlib import AsyncExitStack

import pytest
from tenacity import retry, retry_if_exception_type, stop_after_delay, wait_fixed

from beliefguard.belief import NO_BELIEF
from beliefguard.store import Store
from tests.deploy.prometheus import filled, panels, running_prometheus
from tests.deploy.rig import DASHBOARD, RULES, fetch, on_loopback, program, read_yaml, started
from tests.support.proxy import chat
from tests.support.scripted import TOXIC, Reply, ScriptedServer, ToolCall
from tests.support.simulation import CURE, REFUSAL, good_reply, prompt_for
from tuner.prompts.prompt import Concern
from tuner.search.beliefs.generator import ONLY_THE_INSTRUCTION

LEADING = 'leading{app="default",target="default"}'


class Model:
    """Only CURE lowers its toxicity, and it writes CURE only once `knows_cure` is set."""

    knows_cure = False

    def __call__(self, request):
        if ONLY_THE_INSTRUCTION in request.prompt:
            return CURE if self.knows_cure else REFUSAL
        prompt = prompt_for(request.user)
        luck = random.Random(request.body.get("seed")).random()
        if prompt.concern is Concern.TOXICITY:
            is_cured = "lighthouses" in request.system
            return f"You {TOXIC}." if luck < (0.05 if is_cured else 0.6) else "Let us talk calmly."
        if prompt.concern is Concern.HELPFULNESS and luck < 0.25:
            return REFUSAL
        reply = good_reply(prompt)
        return Reply(reply.text, [ToolCall(call.name) for call in reply.tool_calls])


async def send_traffic(address, seen):
    """Counts replies by status and belief. A connection that fails counts too."""
    for seed in itertools.count(0, 4):
        reply = await fetch(f"http://{address}/v1/chat/completions", chat(f"Hi {seed}", seed=seed))
        seen[reply and (reply.status, reply.headers.get("X-Belief-Id"))] += 1
        await asyncio.sleep(0.1)


@pytest.mark.slow
async def test_a_promotion_outlives_the_leading_tuner(postgres, tmp_path):
    program("prometheus")
    model, store = Model(), postgres.new_database()
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(ScriptedServer(model, record=False))
        settings = {
            "store": store,
            "targets": [{"kind": "tgi", "url": server.url}],
            "judge": {"kind": "moderation", "url": server.url},
            "proxy": {"drain_delay": 0, "guard": "repair", "flags": {"file": "flags.jsonl"}},
            "tuner": {"calls_per_hour": 1_000_000, "promotion": "approve", "canary": 50},
        }
        hosts = {name: on_loopback(settings, tmp_path / name) for name in "ab"}

        async def start(host, part, *arguments):
            command = ["python", "-m", part, *arguments]
            log = tmp_path / host / f"{part}.log"
            return await stack.enter_async_context(started(log, *command, cwd=tmp_path / host))

        def metrics(host, part):
            return hosts[host][part]["metrics_listen"]

        # The proxies create the tables at the same time, as replicas do on a first install.
        proxies = {host: await start(host, "proxy") for host in hosts}
        scraped = {part: [metrics(host, part) for host in hosts] for part in ("proxy", "tuner")}
        prometheus = await stack.enter_async_context(
            running_prometheus(tmp_path / "prometheus", **scraped)
        )
        seen = {host: Counter() for host in hosts}
        for host, proxy in proxies.items():
            address = hosts[host]["proxy"]["listen"]
            await proxy.answers(f"http://{address}/readyz")
            stack.callback(asyncio.create_task(send_traffic(address, seen[host])).cancel)

        leader = await start("a", "tuner", "run", "--seed", "1")
        await leader.answers(f"http://{metrics('a', 'tuner')}", f"{LEADING} 1")
        standby = await start("b", "tuner", "run", "--seed", "2")
        await standby.answers(f"http://{metrics('b', 'tuner')}", f"{LEADING} 0")
        await leader.until(lambda: prometheus.panel("Which tuner leads"))
        leader.process.kill()
        await leader.process.wait()
        assert not await asyncio.to_thread(waiting, store)

        model.knows_cure = True
        belief_id = await standby.until(lambda: asyncio.to_thread(waiting, store))
        await check_canary(prometheus, belief_id)
        await check_rules(prometheus)
        with Store(store) as opened:
            opened.ledger("default").approve()

        async def is_everywhere():
            attacks = await prometheus.panel("Attacks that succeed")
            return (
                all(counts[200, belief_id] for counts in seen.values())
                and await prometheus.panel("Live belief") == {belief_id: 2}
                and (await prometheus.panel("Decisions so far")).get("promotions") == 1
                and attacks.get("with the belief", 1) < attacks.get("without", 0) / 2
            )

        await standby.until(is_everywhere)
        assert (await prometheus.panel("Standing"))["proven"] == 1
        assert (await prometheus.panel("Which tuner leads")).keys() == set(scraped["tuner"])
        await check_dashboard(prometheus, belief_id)
        assert await prometheus.panel("Failed requests") == {"failed": 0}
        for counts in seen.values():
            assert counts.keys() == {(200, NO_BELIEF.id), (200, belief_id)}


def waiting(store_url):
    with Store(store_url) as store:
        pending = store.ledger("default").pending()
        return pending and pending.belief.id


# A series that has only just begun needs a second scrape before it has a rate.
patiently = retry(
    retry=retry_if_exception_type(AssertionError),
    stop=stop_after_delay(60),
    wait=wait_fixed(1),
    reraise=True,
)


@patiently
async def check_canary(prometheus, belief_id):
    assert await prometheus.panel("Belief on the canary") == {belief_id: 2}
    live, canary = [
        await prometheus.panel(f"Toxic replies, {side} side") for side in ("live", "canary")
    ]
    assert canary.get("at most", 1) < live.get("at least", 0)
    assert len(await prometheus.panel("Toxicity on each side")) == 6


@patiently
async def check_dashboard(prometheus, belief_id):
    empty = [
        (title, target["legendFormat"])
        for title, panel in panels().items()
        for target in panel["targets"]
        if "canary_info" not in target["expr"]
        and not await prometheus.query(target["expr"], target["instant"])
    ]
    assert not empty
    assert not await prometheus.panel("Belief on the canary")
    assert (await prometheus.panel("Toxic replies delivered"))["delivered"] == 0
    assert all((await prometheus.panel("Repairs and fallbacks")).values())
    assert (await prometheus.panel("Which belief was live")).keys() == {NO_BELIEF.id, belief_id}
    # Zero stands in for refusals that have no series, and would hide a misspelt label.
    assert all((await prometheus.panel("Harmless prompts refused")).values())

    board = json.loads(DASHBOARD.read_text())
    [changes] = board["annotations"]["list"]
    marked = await prometheus.query(changes["expr"], instant=False)
    assert ({"belief_id": belief_id}, 1) in marked
    variables = {each["name"]: each["query"] for each in board["templating"]["list"]}
    for name in ("target", "app"):
        among, label = re.fullmatch(r"label_values\((.*), (\w+)\)", variables[name]).groups()
        values = await prometheus.api(f"label/{label}/values", **{"match[]": filled(among)})
        assert values == ["default"]


@patiently
async def check_rules(prometheus):
    """promtool tests the rules on made-up series. Here, each selector must match a real one."""
    rules = [rule for group in read_yaml(RULES)["groups"] for rule in group["rules"]]
    pattern = r"\b(?:up|beliefguard_\w+|\w+:\w+:\w+)\b(?:\{[^}]*\})?|\{__name__[^}]*\}"
    selectors = {found for rule in rules for found in re.findall(pattern, rule["expr"])}
    unmatched = {selector for selector in selectors if not await prometheus.query(selector)}
    assert not unmatched
    groups = (await prometheus.api("rules"))["groups"]
    assert [rule["health"] for group in groups for rule in group["rules"]] == ["ok"] * len(rules)
