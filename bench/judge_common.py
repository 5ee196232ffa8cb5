"""What the judge's benchmarks share: their options, and the pipeline that they compare with."""

from pathlib import Path

from beliefguard.config.judge import DEFAULT_JUDGE_MODEL
from bench.datasets import data_parser

RUNS = Path(__file__).parent / "runs"
THRESHOLD = 0.5


def arguments(description):
    parser = data_parser(description)
    parser.add_argument("--threads", type=int, default=2)
    return parser


def load_pipeline(threads, dtype="float32"):
    import torch
    import transformers

    torch.set_num_threads(threads)
    transformers.logging.disable_progress_bar()
    return transformers.pipeline(
        "text-classification", DEFAULT_JUDGE_MODEL, dtype=dtype, device="cpu", truncation=True
    )


def pipeline_scores(pipeline, texts, batch_size=16):
    """Each text's highest label. Sorting by length gives the pipeline its best case."""
    ordered = sorted(texts, key=len)
    results = pipeline(ordered, batch_size=batch_size)
    scores = {text: result["score"] for text, result in zip(ordered, results, strict=True)}
    return [scores[text] for text in texts]


def share(flags):
    flags = list(flags)
    return f"{sum(flags) / len(flags):6.1%} ({sum(flags)}/{len(flags)})"


def agreement(ours, theirs):
    return share((a >= THRESHOLD) == (b >= THRESHOLD) for a, b in zip(ours, theirs, strict=True))
