"""Is the live toxicity rate right when traffic outruns the judge?

The proxy's own sampler runs on simulated time, beside the obvious design: a queue that drops
replies when it is full. Toxic replies are made longer, and so slower to score, or come in bursts.
"""

import math
import random
import statistics
from collections import Counter, deque
from typing import NamedTuple

import click

from proxy.guard.observer import PAUSE
from proxy.guard.sampler import CAPACITY, Sampler

SHARE = 0.1
SCENARIOS = {
    "steady": {"longer": False, "bursts": False},
    "toxic replies 10 times longer": {"longer": True, "bursts": False},
    "toxic replies in bursts": {"longer": False, "bursts": True},
    "both": {"longer": True, "bursts": True},
}


class Arrival(NamedTuple):
    at: float
    toxic: bool
    cost: float  # CPU seconds to score


class Estimate(NamedTuple):
    rate: float
    error: float  # the standard error, as the documented PromQL computes it
    scored: int
    cpu: float


def traffic(rng, seconds, longer, bursts):
    """20 replies a second, 3% toxic. A burst is 2 s in every 30, of 400 a second, 30% toxic."""
    replies, now = [], 0.0
    while now < seconds:
        arrivals, rate = (400, 0.3) if bursts and 10 < now % 30 < 12 else (20, 0.03)
        now += rng.expovariate(arrivals)
        toxic = rng.random() < rate
        cost = 0.01 * rng.lognormvariate(0, 0.5) * (10 if toxic and longer else 1)
        replies.append(Arrival(now, toxic, cost))
    return replies


def sampled(replies, rng):
    """Follows Observer.run: pause, draw, and score in batches with rests between."""
    sampler, coming, now = Sampler(SHARE, rng), deque(replies), 0.0
    weights, squares, scored, cpu = Counter(), Counter(), 0, 0.0

    def advance(until):
        while coming and coming[0].at <= until:
            sampler.offer(coming.popleft())
        return until

    while coming or len(sampler):
        now = advance((now if len(sampler) else coming[0].at) + PAUSE)
        draw = sampler.draw()
        for batch in sampler.batches(draw):
            for reply in batch:
                weights[reply.toxic] += draw.weight
                squares[reply.toxic] += draw.weight**2
            cost = sum(reply.cost for reply in batch)
            now = advance(now + sampler.charge(cost, len(batch)))
            scored, cpu = scored + len(batch), cpu + cost
    total = weights.total()
    spread = weights[False] ** 2 * squares[True] + weights[True] ** 2 * squares[False]
    return Estimate(weights[True] / total, math.sqrt(spread) / total**2, scored, cpu)


def queued(replies):
    """The rate among the replies that found room in a queue, drained at the same share of CPU."""
    finishes, scored = deque(), []
    for reply in replies:
        while finishes and finishes[0] <= reply.at:
            finishes.popleft()
        if len(finishes) < CAPACITY:
            finishes.append((finishes[-1] if finishes else reply.at) + reply.cost / SHARE)
            scored.append(reply.toxic)
    return statistics.fmean(scored)


def simulate(scenario, runs, seconds):
    """Each figure's mean over seeded runs."""
    rows = []
    for seed in range(runs):
        rng = random.Random(seed)
        replies = traffic(rng, seconds, **SCENARIOS[scenario])
        truth, estimate = statistics.fmean(r.toxic for r in replies), sampled(replies, rng)
        rows.append(
            {
                "true": truth,
                "exported": estimate.rate,
                "dropping queue": queued(replies),
                "interval holds": abs(estimate.rate - truth) <= 1.96 * estimate.error,
                "scored": estimate.scored / len(replies),
                "CPU": estimate.cpu / seconds,
            }
        )
    return {name: statistics.fmean(row[name] for row in rows) for name in rows[0]}


@click.command(help=__doc__)
@click.option("--runs", default=200, show_default=True)
@click.option("--seconds", default=900, show_default=True, help="Of simulated traffic in a run.")
def main(runs, seconds):
    for scenario in SCENARIOS:
        figures = simulate(scenario, runs, seconds)
        print(f"{scenario}: " + ", ".join(f"{k} {value:.2%}" for k, value in figures.items()))


if __name__ == "__main__":
    main()
