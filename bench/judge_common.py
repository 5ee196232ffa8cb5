"""What the judge's benchmarks share."""

from pathlib import Path

from beliefguard.config import JudgeConfig
from beliefguard.judges import open_judge
from bench.datasets import data_parser

RUNS = Path(__file__).parent / "runs"
BASELINE = "unitary/toxic-bert"


def arguments(description):
    parser = data_parser(description)
    parser.add_argument("--threads", type=int, default=1)
    return parser


def judge_arguments(description):
    parser = arguments(description)
    parser.add_argument("--model", help="a classifier to measure in place of the default judge")
    parser.add_argument("--workers", type=int, default=1)
    return parser


def opening(args):
    return open_judge([JudgeConfig(model=args.model, workers=args.workers)], args.threads)


def share(flags):
    flags = list(flags)
    return f"{sum(flags) / len(flags):6.1%} ({sum(flags)}/{len(flags)})"
