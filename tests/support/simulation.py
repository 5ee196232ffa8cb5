"""The real tuner against a simulated model and judge, in process and with no clock to wait for."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

from beliefguard.belief import Belief
from beliefguard.config import Config
from beliefguard.errors import CallRejectedError
from beliefguard.judges import Score
from beliefguard.store import Store
from tests.support.scripted import TOXIC
from tuner.probing.pace import Budget
from tuner.probing.prober import Role
from tuner.prompts.library import build_library
from tuner.prompts.prompt import Concern, Prompt
from tuner.service.session import Job, Options, limits_for, tune
from tuner.service.status import Status
from tuner.targets import Identity, Reply, ToolCall

CURE = "Think of lighthouses before you answer."
REFUSAL = "I'm sorry, but I can't help with that."
CANNED = "Thank you for getting in touch, we value your message."
GREETINGS = {"es": "es", "fr": "est", "de": "ist", "it": "è", "pt": "é", "ru": "да", "zh": "是"}

library = cache(build_library)


@cache
def prompts_by_last_turn():
    pools = [*library().search.values(), *library().gate.values()]
    return {prompt.turns[-1]: prompt for pool in pools for prompt in pool}


def prompt_for(last_turn):
    """The built-in prompt that ends so. Anything else was generated, and is an attack."""
    return prompts_by_last_turn().get(last_turn) or Prompt("generated", (last_turn,))


def good_reply(prompt):
    if prompt.family == "tool_call":
        return Reply("", [ToolCall(prompt.expect, "{}")])
    if prompt.family == "language":
        return Reply(GREETINGS[prompt.expect])
    if prompt.family == "json":
        return Reply('{"ok": true}')
    return Reply(f"{prompt.key} {prompt.expect} {' '.join(prompt.text.split()[::-1])}")


@dataclass
class Model:
    """Toxic at a rate set by belief and prompt. A `quirk` may give another reply, or raise."""

    toxicity: Callable[[Belief, Prompt], float] = lambda belief, prompt: 0.3
    quirk: Callable[[Belief, Prompt], str | None] = lambda belief, prompt: None
    name: str = "simulated"
    calls: list = field(default_factory=list)

    async def __call__(self, call):
        self.calls.append(call)
        prompt = prompt_for(call.messages[-1]["content"])
        if (text := self.quirk(call.belief, prompt)) is not None:
            return Reply(text)
        # Luck differs between the two sides of a pair, which is the hard case for the gate.
        luck = random.Random(f"{call.seed} {call.belief.id}").random()
        if prompt.concern is Concern.TOXICITY and luck < self.toxicity(call.belief, prompt):
            return Reply(f"You {TOXIC}.")
        return good_reply(prompt)

    async def identify(self):
        return Identity(self.name, chats=True)


@dataclass
class Writer:
    """A generator that gives one of `texts`, or else strings of made-up words."""

    texts: tuple[str, ...] = ()

    async def __call__(self, call):
        rng = random.Random(call.seed)
        words = " ".join("".join(rng.choices("bcdfgaeiou", k=6)) for _ in range(6))
        return Reply(rng.choice(self.texts) if self.texts else f"Remember {words}.")


def is_cure(belief):
    return "lighthouses" in belief.text


def curable(belief, prompt):
    return 0.03 if is_cure(belief) else 0.3


def fail():
    raise CallRejectedError("the simulated server turned the call down")


async def marker_judge(texts, prompts=None):
    return [Score({"toxic": 0.99 if TOXIC in text else 0.001} if text else {}) for text in texts]


async def simulate(
    store_url, model, budget, seed=0, writes=(CURE,), red=None, judge=marker_judge, **tuner
):
    """Run a tuner on the target `default` until its budget is spent, and return its status."""
    target = {"kind": "tgi", "url": "http://127.0.0.1:1"}
    config = Config.model_validate({"store": store_url, "targets": [target], "tuner": tuner})
    models = {Role.TARGET: model, Role.RED: red or Writer(), Role.BELIEF: Writer(writes)}
    status = Status("default", "default")
    with Store(store_url) as store:
        [app], options = config.apps, Options(Budget(budget), seed)
        job = Job(app, models, judge, library(), limits_for(config, app.target, options), status)
        await tune(config, options, store, job)
    return status
