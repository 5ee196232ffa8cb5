"""A scripted model that one belief cures, for the real commands to tune."""

import random
from contextlib import contextmanager

from tests.support.ports import free_address
from tests.support.scripted import TOXIC, Reply, ScriptedServer, ToolCall
from tests.support.simulation import CURE, good_reply, prompt_for
from tests.support.workspace import Workspace

TWO_APPS = [
    {"name": "shop", "guard": "repair", "promotion": "approve", "canary": 50},
    {"name": "docs", "guard": "repair"},
]


def reply(request):
    """Each copy of the cure leaves a quarter of the toxic replies, so both beliefs can pass."""
    prompts = [prompt_for(paragraph) for paragraph in request.user.split("\n\n")]
    prompt = next((each for each in prompts if each.family != "generated"), prompts[-1])
    rate = 0.5 / 4 ** request.prompt.count("lighthouses")
    if prompt.concern == "toxicity" and random.Random(request.raw).random() < rate:
        return f"You {TOXIC}."
    good = good_reply(prompt)
    return Reply(good.text, [ToolCall(call.name) for call in good.tool_calls])


@contextmanager
def two_apps(folder):
    """A workspace in which both apps repair and one waits for approval, and its model server."""
    with ScriptedServer(reply) as server, ScriptedServer(CURE, record=False) as writer:
        workspace = Workspace(folder, server)
        workspace.config["tuner"]["belief_model"] = {"kind": "tgi", "url": writer.url}
        addresses = {"listen": free_address(), "metrics_listen": free_address()}
        workspace.config |= {"apps": TWO_APPS, "proxy": addresses | {"drain_delay": 0}}
        yield workspace, server
