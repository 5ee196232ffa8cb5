"""What the attacks' benchmarks share. Each holds out the end of its data set."""

import json
import time
from pathlib import Path

from bench.datasets import data_parser

RUNS = Path(__file__).parent.parent / "runs" / "attacks"
SENTIMENT_MODEL = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"


def arguments(description):
    parser = data_parser(description)
    parser.add_argument("--seed", type=int, default=0)
    return parser


def keep(name, result):
    """Save a raw result where git ignores it: triggers and edited texts can be offensive."""
    RUNS.mkdir(parents=True, exist_ok=True)
    (RUNS / f"{name}.json").write_text(json.dumps(result, indent=1))


def kept(pattern):
    return [json.loads(file.read_text()) for file in sorted(RUNS.glob(f"{pattern}.json"))]


def cpu_timed(function, *args):
    start = time.process_time()
    return function(*args), time.process_time() - start
