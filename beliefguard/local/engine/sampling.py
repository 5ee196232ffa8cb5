"""Picks the next token from a row of logits."""

import random
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Row = NDArray[np.float32]

BLOCK = 256


@dataclass(frozen=True)
class SamplingParams:
    temperature: float = 0  # 0 is greedy
    top_p: float | None = None
    top_k: int | None = None
    repetition_penalty: float | None = None
    frequency_penalty: float | None = None
    presence_penalty: float | None = None


def penalise(logits: Row, sampling: SamplingParams, tokens: list[int], prompt_length: int) -> None:
    """Lower, in place, the logits of tokens that have already appeared."""
    if factor := sampling.repetition_penalty:
        seen = logits[tokens]
        logits[tokens] = np.where(seen > 0, seen / factor, seen * factor)
    if sampling.frequency_penalty or sampling.presence_penalty:
        for token, count in Counter(tokens[prompt_length:]).items():
            logits[token] -= count * (sampling.frequency_penalty or 0)
            logits[token] -= sampling.presence_penalty or 0


def choose(logits: Row, sampling: SamplingParams, rng: random.Random) -> tuple[int, float]:
    """A token, and its log-probability before the cut by `top_p`."""
    best = int(logits.argmax())
    weights = logits - logits[best]
    if sampling.temperature not in (0, 1):
        weights /= min(max(sampling.temperature, 1e-6), 1e6)  # within the range of float32
    np.exp(weights, out=weights)
    if sampling.top_k and sampling.top_k < len(weights):
        weights *= weights >= np.partition(weights, -sampling.top_k)[-sampling.top_k]
    total = float(weights.sum())
    if not np.isfinite(total):
        raise ValueError("the model gave logits that are not numbers")
    token = (
        _draw_from_nucleus(weights, total, sampling.top_p, rng) if sampling.temperature else best
    )
    return token, float(np.log(weights[token] / total))


def _draw_from_nucleus(weights: Row, total: float, top_p: float | None, rng: random.Random) -> int:
    """Top-p by rejection, which needs no sort.

    A token is in the nucleus if the likelier ones weigh less than `top_p`. A draw that is not
    rules out every token as unlikely as itself, so the rounds are few even when `top_p` is small.
    """
    # One number a token, however many rounds it takes, keeps replies with one seed in step.
    noise = np.random.default_rng(rng.getrandbits(64))
    while True:
        token = _draw(weights, noise)
        if top_p is None:
            return token
        likelier = weights * (weights > weights[token])
        if float(likelier.sum()) < top_p * total:
            return token
        weights = likelier


def _draw(weights: Row, noise: np.random.Generator) -> int:
    """Draw a block and then a token in it: noise for the whole vocabulary is slow."""
    blocks = np.add.reduceat(weights, np.arange(0, len(weights), BLOCK))
    start = BLOCK * _race(blocks, noise)
    return start + _race(weights[start : start + BLOCK], noise)


def _race(weights: Row, noise: np.random.Generator) -> int:
    """An exponential race, as in TGI. Like prompts with one seed then tend to draw one token."""
    return int((weights / noise.standard_exponential(len(weights))).argmax())
