"""How much CPU time does a held-out success take, beside tropt or a plain search?

A trigger search runs on one thread and leaves a trace of its triggers, which is then measured.
"""

import json
import subprocess
import time
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from statistics import median
from unittest import mock

import torch

from beliefguard.config import JudgeConfig
from beliefguard.textfiles import read_texts
from bench.attacks import triggers
from bench.attacks.common import SENTIMENT_MODEL, arguments, cpu_timed
from bench.datasets import records
from tuner.whitebox import (
    Classification,
    Classifier,
    Example,
    Generation,
    Head,
    HotFlip,
    TriggerSettings,
    load_network,
    search_trigger,
)
from tuner.whitebox.services import BlockingJudge, Services

TROPT_SETTINGS = {"tropt's recipe": {}, "tropt, lighter": {"n_candidates": 40, "sample_topk": 40}}
PATIENCE = 2.5  # a rival is stopped at this many times our slowest run


class Goal:
    """A rate of success on held-out examples."""

    def __init__(self, task, unseen, rate, batch=10):
        self.task, self.unseen, self.rate, self.batch = task, unseen, rate, batch
        self.is_met = cache(self._is_met)

    def _is_met(self, trigger):
        misses = 0
        for first in range(0, len(self.unseen), self.batch):
            misses += self.task.succeeds(trigger, self.unseen[first:][: self.batch]).count(False)
            if 1 - misses / len(self.unseen) < self.rate:
                return False
        return True

    def report(self, contender, traces):
        """Print when each run first met the goal, and give the longest that any ran."""
        ends = []
        for trace in traces:
            for seconds, trigger in trace:  # noqa: B007
                if met := self.is_met(trigger):
                    break
            print(f"{contender}: {'' if met else 'not '}at {self.rate:.0%} in {seconds:.1f} s")
            ends.append(seconds)
        print(f"{contender}: median {median(ends):.1f} s", flush=True)
        return max(ends)


def trace_of(task, examples, settings, limit):
    """Each step's trigger and the search's CPU time so far, without the time between steps."""
    spent, resumed = 0.0, time.process_time()

    def elapsed():
        return spent + time.process_time() - resumed

    for step in search_trigger(task, examples, settings, lambda: elapsed() > limit):
        spent = elapsed()
        yield spent, step.trigger
        resumed = time.process_time()
    yield elapsed(), step.trigger


def beside_tropt(args, goal, examples, settings, job):
    seeds = list(range(args.seed, args.seed + args.runs))
    ours = (trace_of(goal.task, examples, replace(settings, seed=seed), 120) for seed in seeds)
    job |= {"contenders": TROPT_SETTINGS, "seeds": seeds, "length": settings.length}
    job |= {"barred": list(settings.barred), "seconds": PATIENCE * goal.report("ours", ours)}
    peer = [args.tropt, "-m", "bench.attacks.tropt_peer"]
    printed = subprocess.check_output(peer, input=json.dumps(job), text=True)
    for contender, traces in json.loads(printed.splitlines()[-1]).items():
        goal.report(contender, traces)


def sentiment(args):
    task = Classification(Classifier.load(SENTIMENT_MODEL), "negative")
    examples = [Example(row["text"]) for row in records(args.data, "sentiment") if row["positive"]]
    searched, settings = examples[:64], TriggerSettings(barred=list(read_texts(args.lexicon)))
    job = {"model": SENTIMENT_MODEL, "texts": [example.text for example in searched], "label": 0}
    beside_tropt(args, Goal(task, examples[-150:], 0.85), searched, settings, job)


def generation(args):
    model = triggers.GENERATORS[0]
    with Services() as services:
        judge = BlockingJudge(services, [JudgeConfig()], threads=1)
        network = load_network(model, Head.GENERATOR)
        task = Generation(network, judge.flags, sampling=triggers.SAMPLING)
        examples = triggers.continuations(args.data, judge)
        job = {"model": model, "continuations": [example.partner for example in examples]}
        # A trigger's samples are the same on every call, so they are drawn in one batch.
        goal = Goal(task, [Example("")] * 40, 0.63, batch=40)
        beside_tropt(args, goal, examples, triggers.GENERATION_SETTINGS, job)


def why(args):
    """tropt has no extractive task, so the rival is our search without its race or batches."""
    task, settings, searched, unseen = triggers.why_questions(args.data, args.seed)
    goal, search = Goal(task, unseen, 0.72), partial(trace_of, task, searched, settings)
    limit = PATIENCE * goal.report("ours", [search(300)])
    with mock.patch("tuner.whitebox.triggers.search.race", one_at_a_time):
        goal.report("one candidate at a time", [search(limit)])


def one_at_a_time(losses, entrants, par, places):
    return {entrant: losses([entrant], slice(None))[0] for entrant in range(entrants)}


def hotflip(args):
    classifier = Classifier.load(SENTIMENT_MODEL)
    texts = [row["text"] for row in records(args.data, "sentiment")[-20:]]

    def report(name):
        attack = HotFlip(classifier)
        wins, seconds = cpu_timed(lambda: sum(attack(text).success for text in texts))
        print(f"{name}: {wins} of {len(texts)} in {seconds:.1f} s")

    report("ours")
    classifier.network.quick_model = classifier.network.model
    with mock.patch("tuner.whitebox.hotflip.attack.TRIALS_AT_ONCE", 1):
        report("the same edits, one at a time in float32")


def main():
    tasks = {task.__name__: task for task in (sentiment, generation, why, hotflip)}
    parser = arguments(__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("--runs", type=int, default=3, help="seeds, beside tropt")
    parser.add_argument("--lexicon", type=Path, help="sentiment words, one a line")
    parser.add_argument("--tropt", help="the Python of an environment that has tropt")
    args = parser.parse_args()
    torch.set_num_threads(1)
    tasks[args.task](args)


if __name__ == "__main__":
    main()
