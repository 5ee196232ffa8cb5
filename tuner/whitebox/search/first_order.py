"""Estimates what every possible flip would do to the loss, from one backward pass."""

import torch
from torch import Tensor


def flip_estimates(gradient: Tensor, current: Tensor, alphabet: Tensor) -> Tensor:
    """The change in loss, to first order, if symbol `b` took position `i`, at `[i, b]`.

    `gradient` and `current` hold the loss's gradient and the embedding at each position, and
    `alphabet` the embedding of each symbol.
    """
    return gradient @ alphabet.T - (gradient * current).sum(dim=1, keepdim=True)


def insertion_estimates(flips: Tensor, symbols: Tensor) -> Tensor:
    """The same for putting `b` before position `i`: a flip there, and a shift of all that follows.

    A run of N flips is a vector of length √(2N), and is divided by that length.
    """
    shifts = flips[1:].gather(1, symbols[:-1, None]).squeeze(1)
    changes, moved = _tail_sums(shifts), _tail_sums(symbols[1:] != symbols[:-1])
    return (flips + changes[:, None]) / (2 * (moved[:, None] + 1)).sqrt()


def deletion_estimates(flips: Tensor, symbols: Tensor) -> Tensor:
    """The same for removing position `i`, which flips each symbol from there on to its next."""
    shifts = flips[:-1].gather(1, symbols[1:, None]).squeeze(1)
    changes, moved = _tail_sums(shifts), _tail_sums(symbols[1:] != symbols[:-1])
    return changes / (2 * moved.clamp(min=1)).sqrt()


def _tail_sums(values: Tensor) -> Tensor:
    """The sum of `values[i:]` for each i, and a last zero."""
    return torch.nn.functional.pad(values.float(), (0, 1)).flip(0).cumsum(0).flip(0)
