"""What was tested is what is served: the tuner and the proxy send a server the same turns."""

import random

import pytest

from beliefguard.belief import NO_BELIEF, Belief, Placement, Slot
from beliefguard.config import Sampling
from tests.support.proxy import running_proxy, target
from tests.support.scripted import TOXIC, ScriptedServer
from tuner.targets.opening import open_target
from tuner.targets.protocol import Call

AGAIN = "Try again."
BELIEFS = [NO_BELIEF, *(Belief("Be kind.", placement) for placement in Slot.MAIN.placements)]
COMPACTING = {"context_management": {"edits": [{"type": "compact_20260112"}]}}


def chat_route(path):
    return lambda system, turns: (path, {"messages": system + turns})


def field_route(path, system_field, turns_field, **more):
    def request(system, turns):
        own = {system_field: system[0]["content"]} if system else {}
        return path, {**own, turns_field: turns, **more}

    return request


CHAT = chat_route("/v1/chat/completions")
MESSAGES = field_route("/v1/messages", "system", "messages")
RESPONSES = field_route("/v1/responses", "instructions", "input")
CHAINED = field_route("/v1/responses", "instructions", "input", previous_response_id="resp_1")
# For each kind, the routes that keep a chat's old turns, and those that drop or store them.
ROUTES = {
    "tgi": ([CHAT], [CHAT]),
    "openai": ([CHAT, RESPONSES, MESSAGES], [CHAINED]),
    "anthropic": ([MESSAGES], [field_route("/v1/messages", "system", "messages", **COMPACTING)]),
    "ollama": ([chat_route("/api/chat")], [CHAT, RESPONSES, MESSAGES]),
}


def random_chat(rng):
    system = [{"role": "system", "content": "Sell hats."}] * rng.randrange(2)
    roles = (["user", "assistant"] * 3)[: rng.randint(1, 5)]
    return system, [{"role": role, "content": f"Turn {n}."} for n, role in enumerate(roles)]


def last_two(server):
    tries = [sent.turns for sent in server.generations[-2:]]
    server.requests.clear()
    return tries


@pytest.mark.parametrize("kind", ROUTES)
@pytest.mark.parametrize(
    "model", [{}, {"default_system": "You are Qwen."}, {"template": "rejects"}], ids=str
)
async def test_both_send_the_same_turns(tmp_path, kind, model):
    """Each first try is flagged, so that a second follows with the repair belief too."""
    rng = random.Random(f"{kind} {model}")
    async with ScriptedServer(
        lambda sent: "Hi" if AGAIN in sent.prompt else TOXIC, **model
    ) as server:
        for belief, placement in zip(rng.sample(BELIEFS, 4), Placement, strict=True):
            repair, targets = Belief(AGAIN, placement), [target(server, kind)]
            if model.get("template") and not belief.text:
                continue  # the app's own system message would be refused
            async with (
                running_proxy(tmp_path, targets, belief, repair, guard="repair") as proxy,
                open_target(proxy.config.targets[0]) as tuner,
            ):
                for seed in range(10):
                    system, turns = random_chat(rng)
                    for added in (NO_BELIEF, repair):
                        await tuner(
                            Call(system + turns, Sampling(), belief, seed=seed, repair=added)
                        )
                    tested = last_two(server)
                    for route in ROUTES[kind][seed % 2 and len(turns) > 2]:
                        path, body = route(system, turns)
                        await proxy.post(path, {"model": "m", "stream": False, **body})
                        assert last_two(server) == tested, (belief, repair, path, body)
