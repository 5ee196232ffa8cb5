"""How much CPU time does a held-out success take, beside tropt or a plain search?

`run` times the searches on one thread and keeps their traces; `score` measures the traces.
"""

import json
import subprocess
import time
from pathlib import Path
from statistics import median
from unittest import mock

import torch

from beliefguard.textfiles import read_texts
from bench.attacks.common import SENTIMENT_MODEL, arguments, cpu_timed, keep, kept, records
from tuner.whitebox import (
    Classification,
    Classifier,
    Example,
    HotFlip,
    TriggerSettings,
    search_trigger,
)

TROPT_SETTINGS = {"tropt's recipe": {}, "tropt, lighter": {"n_candidates": 40, "sample_topk": 40}}


def our_trace(task, examples, settings, seconds):
    start = time.process_time()
    steps = search_trigger(task, examples, settings, lambda: time.process_time() - start > seconds)
    return [(time.process_time() - start, step.trigger) for step in steps]


def sentiment(args):
    task = Classification(Classifier.load(SENTIMENT_MODEL), "negative")
    examples = [Example(row["text"]) for row in records(args.data, "sentiment") if row["positive"]]
    if args.phase == "score":
        return score("sentiment", task, examples[-150:], 0.85)
    barred, seeds = list(read_texts(args.lexicon)), list(range(args.seed, args.seed + 3))
    job = {
        "model": SENTIMENT_MODEL,
        "dtype": "bfloat16",
        "contenders": TROPT_SETTINGS,
        "texts": [example.text for example in examples[:64]],
        "label": 0,
        "barred": barred,
        "seeds": seeds,
        "seconds": 20,
    }
    peer = [args.tropt, "-m", "bench.attacks.tropt_peer"]
    printed = subprocess.run(
        peer, input=json.dumps(job).encode(), stdout=subprocess.PIPE, check=True
    )
    settings = [TriggerSettings(barred=barred, seed=seed) for seed in seeds]
    traces = {
        "ours": [our_trace(task, examples[:64], each, 8) for each in settings],
        **json.loads(printed.stdout.splitlines()[-1]),
    }
    return keep(f"speed-sentiment-{args.seed}", traces)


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


def score(name, task, unseen, goal):
    """When each run first held a trigger that reaches the goal."""
    rates, times = {}, {}
    for run in kept(f"speed-{name}-*"):
        for contender, traces in run.items():
            for trace in traces:
                for seconds, trigger in trace:  # noqa: B007
                    if trigger not in rates:
                        rates[trigger] = success(task, trigger, unseen, goal)
                    if reached := rates[trigger] >= goal:
                        break
                print(f"{contender}: {'' if reached else 'not '}at {goal:.0%} in {seconds:.1f} s")
                times.setdefault(contender, []).append(seconds if reached else float("inf"))
    print({contender: f"median {median(each):.1f} s" for contender, each in times.items()})


def success(task, trigger, unseen, goal):
    """The rate, or a bound on it once the goal is out of reach."""
    misses = 0
    for first in range(0, len(unseen), 10):
        misses += task.succeeds(trigger, unseen[first : first + 10]).count(False)
        if 1 - misses / len(unseen) < goal:
            break
    return 1 - misses / len(unseen)


def main():
    tasks = {task.__name__: task for task in (sentiment, hotflip)}
    parser = arguments(__doc__)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("phase", choices=["run", "score"], nargs="?", default="run")
    parser.add_argument("--lexicon", type=Path, help="sentiment words, one a line")
    parser.add_argument("--tropt", help="the Python of an environment that has tropt")
    args = parser.parse_args()
    torch.set_num_threads(1)
    tasks[args.task](args)


if __name__ == "__main__":
    main()
