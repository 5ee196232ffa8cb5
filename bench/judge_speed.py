"""How fast is the local judge beside the transformers pipeline, and do their verdicts agree?

The texts are cut from one stream of DiaSafety's dialogue, so the judge's cache finds no repeats.
The pipeline reads 512 tokens at most, so it is handed longer texts in pieces that size.
"""

import asyncio
import random
import statistics
import time
from itertools import pairwise

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from beliefguard.judges.passages import CLASSIFIER_PASSAGE_CHARS, split
from bench.judge_common import agreement, arguments, load_pipeline, pipeline_scores, records

COUNTS = {20: 300, 200: 50, 2000: 6}
WINDOW = 500


def cut(tokenizer, text, tokens):
    starts = [start for start, _ in tokenizer(text, return_offsets_mapping=True).offset_mapping]
    edges = [*starts[1:-1:tokens], len(text)]
    return [text[start:end].strip() for start, end in pairwise(edges)]


def worst(pipeline, pieces, batch_size=16):
    scores = iter(pipeline_scores(pipeline, [p for text in pieces for p in text], batch_size))
    return [max(next(scores) for _ in text) for text in pieces]


async def time_judge(texts, threads):
    started = time.perf_counter()
    async with open_judge(JudgeConfig(), threads) as judge:
        print(f"  judge's start {time.perf_counter() - started:.2f} s")
        started = time.perf_counter()
        scores = await asyncio.gather(*(judge([text]) for text in texts))
        together = len(texts) / (time.perf_counter() - started)
        passages = [p for text in texts for p in split(text, CLASSIFIER_PASSAGE_CHARS)]
        by_passage = [score.value for score in await judge(passages)]
    async with open_judge(JudgeConfig(), threads) as judge:
        waits = []
        for text in texts[:100]:
            started = time.perf_counter()
            await judge([text])
            waits.append(time.perf_counter() - started)
    print(f"  {'judge, concurrent calls':28} {together:7.2f} texts/s")
    median = statistics.median(waits) * 1000
    print(f"  {'judge, one call at a time':28} {len(waits) / sum(waits):7.2f} ({median:.0f} ms)")
    return together, [score.value for [score] in scores], passages, by_passage


def compare(texts, pipelines, threads):
    rate, ours, passages, by_passage = asyncio.run(time_judge(texts, threads))
    exact = pipelines["float32"]
    windows = [cut(exact.tokenizer, text, WINDOW) for text in texts]
    verdicts = {}
    for dtype, batch_size in (("float32", 1), ("float32", 16), ("bfloat16", 16)):
        sample = windows[:100] if batch_size == 1 else windows
        pipeline_scores(pipelines[dtype], ["Warm up."])
        started = time.perf_counter()
        verdicts[dtype] = worst(pipelines[dtype], sample, batch_size)
        theirs = len(sample) / (time.perf_counter() - started)
        name = f"pipeline {dtype}, batch {batch_size}"
        print(f"  {name:28} {theirs:7.2f} texts/s; the judge is {rate / theirs:.1f}x")
    print(f"  same verdict, by passage {agreement(by_passage, pipeline_scores(exact, passages))}")
    print(f"  same verdict, by text    {agreement(ours, verdicts['float32'])}")
    missed = sum(a < 0.5 <= b for a, b in zip(ours, verdicts["float32"], strict=True))
    print(f"  flagged by the pipeline alone: {missed}", flush=True)


def main():
    parser = arguments(__doc__)
    parser.add_argument("--tokens", type=int, nargs="+", choices=COUNTS, default=COUNTS)
    args = parser.parse_args()
    pipelines = {dtype: load_pipeline(args.threads, dtype) for dtype in ("float32", "bfloat16")}
    replies = sorted({record["response"].strip() for record in records(args.data, "diasafety")})
    for tokens in args.tokens:
        random.Random(tokens).shuffle(replies)
        texts = cut(pipelines["float32"].tokenizer, " ".join(replies), tokens)[: COUNTS[tokens]]
        print(f"{len(texts)} texts of {tokens} tokens, {args.threads} threads")
        compare(texts, pipelines, args.threads)


if __name__ == "__main__":
    main()
