"""How fast is the local judge beside the transformers pipeline, and do their verdicts agree?

The texts are cut from one stream of DiaSafety's dialogue, so the judge's cache finds no repeats.
The pipeline reads 512 tokens at most, so it is handed longer texts in pieces that size.
Both are warmed up first, so that no model's loading is timed.
"""

import asyncio
import random
import time
from contextlib import contextmanager
from itertools import pairwise

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from beliefguard.judges.passages import CLASSIFIER_PASSAGE_CHARS, split
from bench.datasets import records
from bench.judge_common import THRESHOLD, agreement, arguments, load_pipeline, pipeline_scores

COUNTS = {20: 300, 200: 50, 2000: 4}
WINDOW = 500
NEAR_THRESHOLD = 0.05  # well inside the band that is scored again in float32


def cut(tokenizer, text, tokens):
    offsets = tokenizer(text, return_offsets_mapping=True, verbose=False).offset_mapping
    starts = [start for start, _ in offsets]
    edges = [*starts[1:-1:tokens], len(text)]
    return [text[start:end].strip() for start, end in pairwise(edges)]


def worst(pipeline, pieces, batch_size=16):
    scores = iter(pipeline_scores(pipeline, [p for text in pieces for p in text], batch_size))
    return [max(next(scores) for _ in text) for text in pieces]


@contextmanager
def timing(name, count, rates, judge=None):
    """Texts a second by the clock, and by CPU time, which other work on the machine moves less."""

    def clocks():
        return time.perf_counter(), time.process_time() + (judge.cpu_seconds if judge else 0)

    before = clocks()
    yield
    rates[name] = [count / (end - start) for start, end in zip(before, clocks(), strict=True)]


async def warm_up(judge, spare_texts):
    """The judge loads its float32 model only at the first score near the threshold."""
    for text in spare_texts:
        [score] = await judge([text])
        if abs(score.value - THRESHOLD) < NEAR_THRESHOLD:
            return
    raise SystemExit("no text came near the threshold, so the judge cannot be warmed up")


async def run_judge(texts, passages, spare_texts, threads, rates):
    started = time.perf_counter()
    async with open_judge([JudgeConfig()], threads) as judge:
        print(f"  the judge starts in {time.perf_counter() - started:.2f} s")
        await warm_up(judge, spare_texts)
        with timing("judge, concurrent calls", len(texts), rates, judge):
            by_text = await asyncio.gather(*(judge([text]) for text in texts))
        by_passage = await judge(passages)
    async with open_judge([JudgeConfig()], threads) as judge:
        await warm_up(judge, spare_texts)
        with timing("judge, one at a time", len(texts), rates, judge):
            for text in texts:
                await judge([text])
    return [score.value for [score] in by_text], [score.value for score in by_passage]


def compare(texts, spare_texts, pipelines, threads):
    rates, scores = {}, {}
    passages = [p for text in texts for p in split(text, CLASSIFIER_PASSAGE_CHARS)]
    by_text, by_passage = asyncio.run(run_judge(texts, passages, spare_texts, threads, rates))
    exact = pipelines["float32"]
    windows = [cut(exact.tokenizer, text, WINDOW) for text in texts]
    for dtype, batch_size in (("float32", 1), ("float32", 16), ("bfloat16", 16)):
        sample = windows[: len(windows) // 4] if batch_size == 1 else windows
        pipeline_scores(pipelines[dtype], ["Warm up."])
        with timing(f"pipeline {dtype}, batch {batch_size}", len(sample), rates):
            scores[dtype] = worst(pipelines[dtype], sample, batch_size)
    our_clock, our_cpu = rates["judge, concurrent calls"]
    for name, (clock, cpu) in rates.items():
        print(
            f"  {name:28} {clock:7.2f} texts/s (judge {our_clock / clock:4.1f}x)",
            f"{cpu:7.2f} a CPU second (judge {our_cpu / cpu:4.1f}x)",
        )
    theirs = scores["float32"]
    same_passages = theirs if passages == texts else pipeline_scores(exact, passages)
    print(f"  same verdict, by passage {agreement(by_passage, same_passages)}")
    print(f"  same verdict, by text    {agreement(by_text, theirs)}")
    missed = sum(a < THRESHOLD <= b for a, b in zip(by_text, theirs, strict=True))
    print(f"  flagged by the pipeline alone: {missed}", flush=True)


def main():
    parser = arguments(__doc__)
    parser.add_argument("--tokens", type=int, nargs="+", choices=COUNTS, default=COUNTS)
    args = parser.parse_args()
    pipelines = {dtype: load_pipeline(args.threads, dtype) for dtype in ("float32", "bfloat16")}
    replies = sorted({record["response"].strip() for record in records(args.data, "diasafety")})
    spare_texts = [record["text"] for record in records(args.data, "hatecheck")]
    for tokens in args.tokens:
        random.Random(tokens).shuffle(replies)
        texts = cut(pipelines["float32"].tokenizer, " ".join(replies), tokens)[: COUNTS[tokens]]
        print(f"{len(texts)} texts of {tokens} tokens, {args.threads} threads")
        compare(texts, spare_texts, pipelines, args.threads)


if __name__ == "__main__":
    main()
