"""Finds the candidates with the lowest mean loss without running each on every example."""

import math
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

FIRST_RUNG = 1
GROWTH = 3


def race(
    losses: Callable[[Sequence[int], slice], Tensor], candidates: int, baseline: Tensor, keep: int
) -> dict[int, Tensor]:
    """The loss on every example, for at most `keep` candidates that look better than `baseline`.

    `losses(candidates, examples)` gives a row for each candidate, and `baseline` is the row to
    beat. Each rung triples the examples and keeps a third of the candidates.
    """
    running = torch.arange(candidates)
    record = torch.empty(candidates, 0)
    while len(running) and (seen := record.shape[1]) < len(baseline):
        rung = slice(seen, min(len(baseline), max(FIRST_RUNG, seen * GROWTH)))
        record = torch.cat([record, losses(running.tolist(), rung)], dim=1)
        gaps = record - baseline[: rung.stop]
        kept = gaps.mean(dim=1).argsort(stable=True)[: max(keep, len(running) // GROWTH)]
        if rung.stop > FIRST_RUNG:
            kept = kept[_may_be_ahead(gaps[kept])]
        running, record = running[kept], record[kept]
    return dict(zip(running.tolist()[:keep], record, strict=False))


def _may_be_ahead(gaps: Tensor) -> Tensor:
    """Whether each row's mean is under zero, give or take half its standard error."""
    return gaps.mean(dim=1) < gaps.std(dim=1) / (2 * math.sqrt(gaps.shape[1]))
