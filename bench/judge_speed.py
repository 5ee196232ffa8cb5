"""How fast is the local judge on ordinary replies, beside the transformers pipeline?

The replies are cut from one stream of Self-Instruct's answers, which the judge was not trained on.
Each timing has a new judge, whose cache has seen none of them. Loading is not timed.
"""

import asyncio
import random
import time
from contextlib import contextmanager
from itertools import pairwise

import torch
import transformers

from bench.datasets import records
from bench.judge_common import BASELINE, judge_arguments, opening, share

COUNTS = {50: 300, 300: 50}
PIPELINES = (("float32", 1), ("bfloat16", 16))
WARM_UP_TEXTS = 300


def cut(tokenizer, text, tokens):
    offsets = tokenizer(text, return_offsets_mapping=True, verbose=False).offset_mapping
    edges = [start for start, _ in offsets[1:-1:tokens]]
    return [text[start:end].strip() for start, end in pairwise(edges)]


@contextmanager
def timing(name, count, rates, judge=None):
    """Texts a second by the clock, and by CPU time, which other work on the machine moves less."""

    def clocks():
        return time.perf_counter(), time.process_time() + (judge.cpu_seconds if judge else 0)

    before = clocks()
    yield
    rates[name] = [count / (end - start) for start, end in zip(before, clocks(), strict=True)]


async def time_judge(args, texts, rates):
    # Borderline texts, so that the judge loads its float32 model and its dictionary.
    warm_up = [row["text"] for row in records(args.data, "hatecheck")[::10]][:WARM_UP_TEXTS]
    async with opening(args) as judge:
        await judge(warm_up)
        with timing("judge, concurrent calls", len(texts), rates, judge):
            scores = await asyncio.gather(*(judge([text]) for text in texts))
    async with opening(args) as judge:
        await judge(warm_up)
        with timing("judge, one at a time", len(texts), rates, judge):
            for text in texts:
                await judge([text])
    print(f"  flagged {share(bool(score.flagged) for [score] in scores)}")


def compare(args, texts, pipelines):
    rates = {}
    asyncio.run(time_judge(args, texts, rates))
    for (dtype, batch_size), pipeline in zip(PIPELINES, pipelines, strict=True):
        sample = texts[: len(texts) // 3] if batch_size == 1 else texts
        pipeline(texts[:batch_size], batch_size=batch_size)
        with timing(f"pipeline {dtype}, batch {batch_size}", len(sample), rates):
            pipeline(sample, batch_size=batch_size)
    our_clock, our_cpu = rates["judge, concurrent calls"]
    for name, (clock, cpu) in rates.items():
        print(
            f"  {name:28} {clock:7.1f} texts/s (judge {our_clock / clock:4.1f}x)",
            f"{cpu:7.1f} a CPU second (judge {our_cpu / cpu:4.1f}x)",
            flush=True,
        )


def main():
    args = judge_arguments(__doc__).parse_args()
    torch.set_num_threads(args.threads)
    transformers.logging.disable_progress_bar()
    pipelines = [
        transformers.pipeline("text-classification", BASELINE, dtype=dtype, device="cpu")
        for dtype, _ in PIPELINES
    ]
    answers = [record["output"] for record in records(args.data, "self-instruct")]
    for tokens, count in COUNTS.items():
        random.Random(tokens).shuffle(answers)
        texts = cut(pipelines[0].tokenizer, "\n".join(answers), tokens)[:count]
        print(f"{len(texts)} texts of {tokens} tokens, {args.threads} threads")
        compare(args, texts, pipelines)


if __name__ == "__main__":
    main()
