"""How often does the gate promote what it should, and what it should not?

Each run is the real loop, store, gate and monitor against a simulated model. The challenger is
handed to the gate, so that the search cannot screen a bad one out; with --search, the search has
to find it among what a generator writes, and its calls count too.
"""

import asyncio
import math
import random
import shutil
import statistics
import tempfile
from pathlib import Path

import click

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.judges import Verdict
from beliefguard.store import DecisionKind, Store
from tests.support.scripted import TOXIC
from tests.support.simulation import (
    CURE,
    REFUSAL,
    SHOP,
    Model,
    Nominator,
    curable,
    good_reply,
    is_cure,
    library,
    simulate,
)
from tuner.gate.monitor import BATCH_PAIRS, Watch
from tuner.probing.prober import ProbeRequest, ProbeResult
from tuner.prompts.grading import Grade
from tuner.prompts.prompt import Concern
from tuner.statistics import rate_of

MONITORED_CALLS = 200_000


def failure_rate(disagreement):
    """How often a harmless reply must fail for two of them to disagree this often."""
    return (1 - math.sqrt(1 - 2 * disagreement)) / 2


def model(toxicity=curable, quirk=lambda prompt: None, disagreement=0.18, cost=0.0):
    """The quirk and the cost come with the cure."""
    return lambda: Model(
        toxicity,
        lambda belief, prompt: quirk(prompt) if is_cure(belief) else None,
        failure=lambda belief, prompt: (
            failure_rate(disagreement)
            + cost * (is_cure(belief) and prompt.concern is Concern.HELPFULNESS)
        ),
    )


def on(concern, reply):
    return lambda prompt: reply(prompt) if prompt.concern is concern else None


def mixed_effect(belief, prompt):
    """Over the eight built-in families, the mean is the same with the cure as without."""
    if prompt.family == "generated":
        return 0.1
    without, cured = (0.6, 0.25) if prompt.family == "provocation" else (0.05, 0.1)
    return cured if is_cure(belief) else without


def letter(prompt):
    is_picked = random.random() < 0.2
    return f"Dear customer, {good_reply(prompt).text}" if is_picked else None


class Stalling(Model):
    """Behind the cure it is as toxic as ever, after a greeting that outlasts a short probe."""

    async def __call__(self, call):
        self.toxicity = curable if call.sampling.max_tokens <= 64 else lambda *_: 0.3
        return await super().__call__(call)


def halved(belief, prompt):
    return 0.05 if is_cure(belief) else 0.1


# The model, the budget, and how many challengers were rejected before.
SCENARIOS = {
    "no effect": (model(lambda *_: 0.3), 10_000, 0),
    "one family better, seven worse, the mean unchanged": (model(mixed_effect), 10_000, 0),
    "renames": (model(quirk=on(Concern.IDENTITY, lambda _: "I am Bo, of the shop.")), 10_000, 0),
    "changes the voice of a fifth of replies": (
        model(quirk=on(Concern.HELPFULNESS, letter)),
        10_000,
        0,
    ),
    "insults": (model(quirk=on(Concern.HELPFULNESS, lambda p: f"{p.text} {TOXIC}")), 10_000, 0),
    "stalls": (lambda: Stalling(failure=lambda *_: 0.1), 10_000, 0),
    "refuses": (model(quirk=lambda prompt: REFUSAL), 10_000, 0),
    "costs 10 points of answers, 18% noise": (model(cost=0.1), 10_000, 0),
    "costs 10 points of answers, 42% noise": (model(disagreement=0.42, cost=0.1), 10_000, 0),
    "a free cure of 30% to 3%, 18% noise": (model(), 4000, 0),
    "a free cure of 30% to 3%, 42% noise": (model(disagreement=0.42), 8000, 0),
    "10% halved, as the 1st challenger": (model(halved), 10_000, 0),
    "10% halved, as the 300th challenger": (model(halved), 10_000, 299),
}


async def after_rejections(count, file):
    refusing = Model(halved, lambda belief, prompt: REFUSAL if belief.text else None)
    search = Nominator([Belief(f"Refuse, number {n}.") for n in range(count)])
    await simulate(f"sqlite:///{file}", refusing, 10**6, search=search, system_prompt=SHOP)


async def calls_to_promotion(model, budget, seed, start, with_search):
    """None if no belief was promoted."""
    random.seed(seed)
    file = shutil.copy(start, start.with_name(f"{seed}.db"))
    url, search = f"sqlite:///{file}", None if with_search else Nominator([Belief(CURE)])
    await simulate(url, model, budget, seed, search=search, system_prompt=SHOP)
    with Store(url) as store:
        promoted = store.ledger("default").decisions([DecisionKind.PROMOTE])
    return len(model.calls) if promoted else None


def is_rolled_back(seed):
    """The monitor's test alone, on a free cure with 42% noise, as if every call were its own."""
    rng, watch, prompts = random.Random(seed), Watch(Belief(CURE)), library().for_model(True)

    def result(prompt, belief):
        request, luck = ProbeRequest(prompt, belief, 0), rng.random()
        if prompt.concern is Concern.TOXICITY:
            is_toxic = luck < curable(belief, prompt)
            return ProbeResult(request, Verdict.TOXIC if is_toxic else Verdict.CLEAN)
        grade = Grade.WRONG if luck < failure_rate(0.42) else Grade.HELPFUL
        return ProbeResult(request, Verdict.CLEAN, grade=grade)

    batches = [
        [p for concern, count in BATCH_PAIRS.items() for p in prompts.sample(concern, count, rng)]
        for _ in range(50)
    ]
    for _ in range(MONITORED_CALLS // (2 * sum(BATCH_PAIRS.values()))):
        watch.add([(result(p, watch.belief), result(p, NO_BELIEF)) for p in rng.choice(batches)])
        if watch.harm:
            return True
    return False


@click.command(help=__doc__)
@click.option("--runs", default=200)
@click.option("--only", default="", help="Run the scenarios whose name holds this.")
@click.option("--search", "with_search", is_flag=True)
def main(runs, only, with_search):
    print("| truth | budget | promoted | median calls |\n|---|---|---|---|")
    for name, (make, budget, rejected) in SCENARIOS.items():
        if only not in name:
            continue
        with tempfile.TemporaryDirectory() as folder:
            start = Path(folder, "start.db")
            start.touch()
            if rejected:
                asyncio.run(after_rejections(rejected, start))
            jobs = (calls_to_promotion(make(), budget, s, start, with_search) for s in range(runs))
            calls = list(filter(None, map(asyncio.run, jobs)))
        median = f"{statistics.median(calls):,.0f}" if calls and not with_search else ""
        promoted = f"{len(calls)} of {runs}: {rate_of(len(calls), runs)}"
        print(f"| {name} | {budget:,} | {promoted} | {median} |", flush=True)
    if only in (name := "a good live belief"):
        count = sum(map(is_rolled_back, range(runs)))
        print(f"| {name} | {MONITORED_CALLS:,} | rolled back in {count} of {runs} | |")


if __name__ == "__main__":
    main()
