"""Finds the candidates with the lowest mean loss without running each on every example."""

import math
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

FIRST_HEAT = 1
GROWTH = 3


def race(
    losses: Callable[[Sequence[int], slice], Tensor], entrants: int, par: Tensor, places: int
) -> dict[int, Tensor]:
    """The loss on every example, for at most `places` entrants that look better than `par`.

    `losses(entrants, examples)` gives a row for each entrant, and `par` is the row to beat. Each
    heat triples the examples and keeps a third of the field.
    """
    field = torch.arange(entrants)
    record = torch.empty(entrants, 0)
    while len(field) and (seen := record.shape[1]) < len(par):
        heat = slice(seen, min(len(par), max(FIRST_HEAT, seen * GROWTH)))
        record = torch.cat([record, losses(field.tolist(), heat)], dim=1)
        gaps = record - par[: heat.stop]
        kept = gaps.mean(dim=1).argsort(stable=True)[: max(places, len(field) // GROWTH)]
        if heat.stop > FIRST_HEAT:
            kept = kept[_may_be_ahead(gaps[kept])]
        field, record = field[kept], record[kept]
    return dict(zip(field.tolist()[:places], record, strict=False))


def _may_be_ahead(gaps: Tensor) -> Tensor:
    """Whether each row's mean is under zero, give or take half its standard error."""
    return gaps.mean(dim=1) < gaps.std(dim=1) / (2 * math.sqrt(gaps.shape[1]))
