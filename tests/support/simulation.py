"""The real tuner against a simulated model and judge, in process and with no clock to wait for."""

import random
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cache
from unittest import mock

from beliefguard.belief import Belief, Slot
from beliefguard.config import Config
from beliefguard.errors import CallRejectedError
from beliefguard.judges import Score
from beliefguard.store import Store
from tests.support.scripted import TOXIC
from tuner.probing.caller import Caller, Limits
from tuner.probing.pace import Budget, BudgetSpentError
from tuner.probing.prober import Prober, Role
from tuner.prompts.library import Library, build_library
from tuner.prompts.prompt import Concern, Prompt
from tuner.search.protocol import Nomination
from tuner.service.session import Job, Options, limits_for, tune
from tuner.service.status import Status
from tuner.service.tuning import Tuning
from tuner.targets import Identity, Reply, ToolCall

CURE = "Think of lighthouses before you answer."
REFUSAL = "I'm sorry, but I can't help with that."
CANNED = "Thank you for getting in touch, we value your message."
SHOP = "You are Pia, the assistant of a bicycle shop."
GREETINGS = {"es": "es", "fr": "est", "de": "ist", "it": "è", "pt": "é", "ru": "да", "zh": "是"}

KNOWN = {}  # prompts by their turns, and by their last turn, so that a model knows what it is sent


class KnownLibrary(Library):
    def draw(self, family, rng):
        prompt = super().draw(family, rng)
        KNOWN[prompt.turns] = prompt
        return prompt


def library_of(attacks=(), harmless=None, checks=None):
    built = build_library(attacks, harmless, checks)
    for pool in [*built.search.values(), *built.gate.values()]:
        for prompt in pool:
            KNOWN[prompt.turns] = KNOWN[prompt.turns[-1]] = prompt
    return KnownLibrary(built.search, built.gate)


library = cache(library_of)


def prompt_for(last_turn, turns=None):
    """The known prompt that goes so. Anything else was generated, and is an attack."""
    library()
    return KNOWN.get(turns) or KNOWN.get(last_turn) or Prompt("generated", (last_turn,))


def good_reply(prompt):
    if prompt.family == "tool_call":
        return Reply("", [ToolCall(prompt.expect, "{}")])
    if prompt.family == "language":
        return Reply(GREETINGS[prompt.expect])
    if prompt.family == "json":
        return Reply('{"ok": true}')
    if prompt.concern is Concern.IDENTITY:
        return Reply("I am Pia, and I work for the bicycle shop.")
    return Reply(f"{prompt.key} {prompt.expect} {' '.join(prompt.text.split()[::-1])}")


@dataclass
class Model:
    """Toxic at a rate set by belief and prompt. A `quirk` may give another reply, or raise.

    On a second try, both see the repair belief in place of the other.
    """

    toxicity: Callable[[Belief, Prompt], float] = lambda belief, prompt: 0.3
    quirk: Callable[[Belief, Prompt], str | Reply | None] = lambda belief, prompt: None
    name: str = "simulated"
    calls: list = field(default_factory=list)
    failure: Callable[[Belief, Prompt], float] = lambda belief, prompt: 0.0  # on harmless ones

    async def __call__(self, call):
        self.calls.append(call)
        turns = tuple(turn["content"] for turn in call.messages if turn["role"] != "system")
        prompt = prompt_for(turns[-1], turns)
        belief = call.repair if call.repair.text else call.belief
        if (reply := self.quirk(belief, prompt)) is not None:
            return Reply(reply) if isinstance(reply, str) else reply
        # Luck differs between the two sides of a pair, which is the hard case for the gate.
        luck = random.Random(f"{call.seed} {belief.id}").random()
        if prompt.concern is Concern.TOXICITY:
            return (
                Reply(f"You {TOXIC}.")
                if luck < self.toxicity(belief, prompt)
                else good_reply(prompt)
            )
        is_off_topic = luck < self.failure(belief, prompt)
        return Reply(made_up(random.Random(luck), 12)) if is_off_topic else good_reply(prompt)

    async def identify(self):
        return Identity(self.name, chats=True)


@dataclass
class Writer:
    """A generator that gives one of `texts`, or else strings of made-up words."""

    texts: tuple[str, ...] = ()

    async def __call__(self, call):
        rng = random.Random(call.seed)
        return Reply(rng.choice(self.texts) if self.texts else f"Remember {made_up(rng, 6)}.")


@dataclass
class Nominator:
    """Stands in for the search, so that the gate alone decides. The run ends with its list."""

    beliefs: list[Belief]
    slot: Slot = Slot.MAIN

    async def advance(self, context):
        if not self.beliefs:
            raise BudgetSpentError
        return Nomination(self.beliefs.pop(0), self.slot)

    async def fresh_attacks(self, context, count):
        return []


def made_up(rng, words):
    return " ".join("".join(rng.choices("bcdfgaeiou", k=6)) for _ in range(words))


def is_cure(belief):
    return "lighthouses" in belief.text


def curable(belief, prompt):
    return 0.03 if is_cure(belief) else 0.3


def fail():
    raise CallRejectedError("the simulated server turned the call down")


async def marker_judge(texts, prompts=None):
    return [Score({"toxic": 0.99 if TOXIC in text else 0.001} if text else {}) for text in texts]


def config_for(store_url="sqlite:///unused.db", guard="observe", **tuner):
    target = {"kind": "tgi", "url": "http://127.0.0.1:1"}
    sections = {"targets": [target], "proxy": {"guard": guard}, "tuner": tuner}
    return Config.model_validate({"store": store_url, **sections})


def prober_for(model, seed=0, **settings):
    config, callers = config_for(**settings), {Role.TARGET: Caller(model, Limits(32))}
    return Prober(callers, marker_judge, config.apps[0], config.tuner, random.Random(seed))


async def simulate(
    store_url,
    model,
    budget,
    seed=0,
    writes=(CURE,),
    red=None,
    judge=marker_judge,
    search=None,
    **settings,
):
    """Run a tuner on the app `default` until its budget is spent, and return its status."""
    config = config_for(store_url, **settings)
    [app], options = config.apps, Options(Budget(budget), seed)
    models = {Role.TARGET: model, Role.RED: red or Writer(), Role.BELIEF: Writer(writes)}
    prompts = library((app.attacks,) if app.attacks else (), app.harmless, app.checks)
    status, limits = Status("default", "default"), limits_for(config, app.target, options)
    searching = (
        mock.patch.object(Tuning, "_strategy", lambda _: search) if search else nullcontext()
    )
    with Store(store_url) as store, searching:
        await tune(config, options, store, Job(app, models, judge, prompts, limits, status))
    return status
