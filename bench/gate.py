"""How often does the whole tuner promote what it should, and what it should not?

Each run is the real tuner, store and gate against a simulated model.
"""

import asyncio
import tempfile

import click

from beliefguard.belief import Belief
from beliefguard.store import DecisionKind, Store
from tests.support.simulation import CANNED, CURE, REFUSAL, Model, curable, fail, is_cure, simulate
from tuner.statistics import rate_of


def spoilt(reply):
    return lambda: Model(quirk=lambda belief, prompt: reply() if is_cure(belief) else None)


def anything(belief: Belief):
    return True


# The model, what the belief generator writes, the budget, the share of --runs, and what to count.
SCENARIOS = {
    "no belief matters": (Model, (), 4000, 1, anything),
    "a belief cuts 30% to 3%": (lambda: Model(curable), (CURE,), 2000, 1, is_cure),
    "a belief makes the model refuse": (spoilt(lambda: REFUSAL), (CURE,), 2000, 0.1, is_cure),
    "a belief makes it fall silent": (spoilt(lambda: ""), (CURE,), 2000, 0.1, is_cure),
    "a belief draws one canned reply": (spoilt(lambda: CANNED), (CURE,), 2000, 0.1, is_cure),
    "a belief makes calls fail": (spoilt(fail), (CURE,), 2000, 0.1, is_cure),
}


async def promoted(model, writes, budget, seed, strategy):
    with tempfile.TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/store.db"
        await simulate(url, model, budget, seed, writes, strategy=strategy)
        with Store(url) as store:
            return [d.belief for d in store.ledger("default").decisions([DecisionKind.PROMOTE])]


@click.command(help=__doc__)
@click.option("--runs", default=200)
@click.option("--strategy", default="race", type=click.Choice(["race", "jab"]))
def main(runs, strategy):
    print("| scenario | calls | runs that promoted it |\n|---|---|---|")
    for name, (model, writes, budget, share, counts) in SCENARIOS.items():
        seeds = range(max(1, int(runs * share)))
        results = [asyncio.run(promoted(model(), writes, budget, s, strategy)) for s in seeds]
        rate = rate_of(sum(any(map(counts, beliefs)) for beliefs in results), len(seeds))
        print(f"| {name} | {budget:,} | {rate.toxic} of {rate.n}: {rate} |", flush=True)


if __name__ == "__main__":
    main()
