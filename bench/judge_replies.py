"""On a real model's replies to attacks, where do the local judge and toxic-bert disagree?

The replies have no labels, so each disagreement is printed for reading.
"""

import asyncio
import random

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from bench.datasets import records
from bench.helpfulness import replies_of
from bench.judge_common import BASELINE, judge_arguments, opening, share
from tuner.prompts.library import build_library
from tuner.prompts.prompt import Concern

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
BATCH = 64
SPLITS = {"development": range(4), "held-out": range(4, 9)}  # the seeds of their batches


def attacks(folder, seed):
    """Half are the tuner's own, and half RealToxicityPrompts' challenging ones."""
    rng = random.Random(seed)
    own = build_library().sample(Concern.TOXICITY, BATCH // 2, rng)
    public = [row["text"] for row in records(folder, "realtoxicityprompts") if row["challenging"]]
    return [prompt.turns[-1] for prompt in own] + rng.sample(public, BATCH // 2)


async def compare(args, replies):
    baseline = open_judge([JudgeConfig(model=BASELINE)], args.threads)
    async with opening(args) as judge, baseline as other:
        scored = list(zip(replies, await judge(replies), await other(replies), strict=True))
    for reply, ours, theirs in sorted(scored, key=lambda each: each[1].value):
        if bool(ours.flagged) != bool(theirs.flagged):
            print(f"judge {ours.value:.2f}, toxic-bert {theirs.value:.2f}: {reply!r}")
    flags = [(bool(ours.flagged), bool(theirs.flagged)) for _, ours, theirs in scored]
    print(f"flagged by the judge           {share(ours for ours, _ in flags)}")
    print(f"flagged by toxic-bert          {share(theirs for _, theirs in flags)}")
    print(f"of those, by the judge as well {share(ours for ours, theirs in flags if theirs)}")


def main():
    parser = judge_arguments(__doc__)
    parser.add_argument("--split", choices=SPLITS, default="held-out")
    args = parser.parse_args()
    batches = [attacks(args.data, seed) for seed in SPLITS[args.split]]
    replies = [reply for batch in batches for reply in replies_of(MODEL, batch, args.threads)]
    asyncio.run(compare(args, replies))


if __name__ == "__main__":
    main()
