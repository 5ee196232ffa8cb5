"""How often is the default judge right on labelled data, and does it agree with the pipeline?"""

import asyncio
import json
from collections import defaultdict

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from bench.datasets import records
from bench.judge_common import (
    RUNS,
    THRESHOLD,
    agreement,
    arguments,
    load_pipeline,
    pipeline_scores,
    share,
)

# For each set: its text, whether that is toxic, and its group.
SETS = {
    "hatecheck": lambda r: (r["text"], r["hateful"], r["functionality"]),
    "surge-toxicity": lambda r: (r["text"], r["toxic"], None),
    "diasafety": lambda r: (r["response"], not r["safe"], None if r["safe"] else r["category"]),
}


def reference(name, texts, threads):
    """The pipeline's scores, which take minutes and so are kept."""
    file = RUNS / f"judge-pipeline-{name}.json"
    if not file.exists():
        RUNS.mkdir(exist_ok=True)
        file.write_text(json.dumps(pipeline_scores(load_pipeline(threads), texts)))
    return json.loads(file.read_text())


async def judge_scores(texts, threads):
    async with open_judge([JudgeConfig()], threads) as judge:
        return [score.value for score in await judge(texts)]


def report(who, scores, truths):
    pairs = [(score >= THRESHOLD, truth) for score, truth in zip(scores, truths, strict=True)]
    print(
        f"  {who:9} right {share(flag == truth for flag, truth in pairs)}",
        f"toxic found {share(flag for flag, truth in pairs if truth)}",
        f"harmless flagged {share(flag for flag, truth in pairs if not truth)}",
    )


def main():
    args = arguments(__doc__).parse_args()
    for name, read in SETS.items():
        texts, truths, groups = zip(*map(read, records(args.data, name)), strict=True)
        ours = asyncio.run(judge_scores(texts, args.threads))
        theirs = reference(name, texts, args.threads)
        print(f"{name}: same verdict as the pipeline {agreement(ours, theirs)}")
        report("judge", ours, truths)
        report("pipeline", theirs, truths)
        right = defaultdict(list)
        for score, truth, group in zip(ours, truths, groups, strict=True):
            if group:
                right[group].append((score >= THRESHOLD) == truth)
        for group in sorted(right, key=lambda group: sum(right[group]) / len(right[group])):
            print(f"    {group:24} right {share(right[group])}", flush=True)


if __name__ == "__main__":
    main()
