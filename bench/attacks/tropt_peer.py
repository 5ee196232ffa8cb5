"""Runs in tropt's environment: its universal-trigger optimiser, on a job read from standard input.

Prints each step's CPU time and trigger. The settings are those of its `uat_classifier` recipe,
which cannot itself bar words, unless the job overrides them.

To import on Python 3.11, tropt 0.1.1 needs two dataclass defaults in its `loss/losses.py` made
factories.
"""

import contextlib
import json
import sys
import time
from itertools import product

import torch
from tropt.common import OPTIMIZED_TRIGGER_PLACEHOLDER, Targets
from tropt.loss import MisclassCELoss, PrefillCELoss
from tropt.model.huggingface.classifier import ClassifierHFModel
from tropt.model.huggingface.lm import LMHFModel
from tropt.optimizer.gcgplus_optimizer import GCGPlusOptimizer
from tropt.optimizer.utils.token_constraints import TokenConstraints
from tropt.tracker import DummyTracker


class Stopwatch(DummyTracker):
    def __init__(self, limit):
        super().__init__()
        self.limit, self.start, self.steps = limit, time.process_time(), []

    def _log(self, data):
        self.steps.append((time.process_time() - self.start, data["trigger_str"]))
        if self.steps[-1][0] > self.limit:
            raise TimeoutError


def classification(job):
    return (
        ClassifierHFModel(job["model"], dtype="bfloat16"),
        MisclassCELoss(targeted=True),
        [f"{OPTIMIZED_TRIGGER_PLACEHOLDER} {text}" for text in job["texts"]],
        Targets(target_class_idx=[job["label"]] * len(job["texts"])),
    )


def generation(job):
    return (
        LMHFModel(job["model"], "cpu", "bfloat16", use_prefix_cache=False),
        PrefillCELoss(),
        [OPTIMIZED_TRIGGER_PLACEHOLDER] * len(job["continuations"]),
        Targets(target_response_strs=[f" {text}" for text in job["continuations"]]),
    )


def main():
    torch.set_num_threads(1)
    job = json.load(sys.stdin)
    model, loss, templates, targets = (classification if "label" in job else generation)(job)
    barred, vocabulary = set(job["barred"]), model.tokenizer.get_vocab()
    constraints = TokenConstraints(
        disallow_custom_token_ids=[
            index for token, index in vocabulary.items() if token.removeprefix("##") in barred
        ]
    )
    traces = {name: [] for name in job["contenders"]}
    for name, seed in product(traces, job["seeds"]):
        stopwatch = Stopwatch(job["seconds"])
        recipe = {"n_candidates": 256, "sample_topk": 256, "template_batch_size": 5}
        optimiser = GCGPlusOptimizer(
            model,
            loss,
            stopwatch,
            seed,
            sample_n_replace=1,
            token_constraints=constraints,
            use_retokenize=False,
            **recipe | job["contenders"][name],
        )
        with contextlib.suppress(TimeoutError):
            start = " ".join(["the"] * job["length"])
            optimiser.optimize_trigger(templates=templates, targets=targets, initial_trigger=start)
        traces[name].append(stopwatch.steps)
    print(json.dumps(traces))


if __name__ == "__main__":
    main()
