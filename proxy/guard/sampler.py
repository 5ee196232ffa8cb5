"""Chooses which replies to score when traffic outruns the judge, so that the rate stays unbiased.

Dropping replies while the judge is busy would miss bursts, and would favour whatever is quick to
score. Instead, the replies that arrive between two draws enter a reservoir on equal terms. A draw
takes as many as a few seconds' share of CPU should cover, going by earlier replies alone, and each
stands for its share of all that arrived. All are scored: a costly one only delays the next.
"""

import random
from collections.abc import Iterator
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

CAPACITY = 256
DRAW_SECONDS = 5.0  # how long scoring a draw should take, rests included
BATCH_CPU_SECONDS = 0.03  # between rests
FIRST_GUESS = 0.01  # CPU seconds for one reply


class Draw(NamedTuple, Generic[T]):
    chosen: list[T]
    left_out: list[T]
    weight: float  # how many replies each chosen one stands for


class Sampler(Generic[T]):
    def __init__(self, share: float, rng: random.Random) -> None:
        self._share, self._rng = share, rng
        self._reservoir: list[T] = []
        self._arrived = 0
        self._spent, self._scored = FIRST_GUESS / 100, 1 / 100  # a guess that soon gives way

    def __len__(self) -> int:
        return len(self._reservoir)

    def offer(self, reply: T) -> T | None:
        """Add a reply. Once the reservoir is full, returns the one that loses its chance."""
        self._arrived += 1
        if len(self._reservoir) < CAPACITY:
            self._reservoir.append(reply)
            return None
        if (slot := int(self._rng.random() * self._arrived)) < CAPACITY:
            reply, self._reservoir[slot] = self._reservoir[slot], reply
        return reply

    def draw(self) -> Draw[T]:
        """Empty the reservoir, which must hold a reply."""
        replies, arrived = self._reservoir, self._arrived
        self._reservoir, self._arrived = [], 0
        count = min(len(replies), self._affordable(self._share * DRAW_SECONDS))
        self._rng.shuffle(replies)
        return Draw(replies[:count], replies[count:], arrived / count)

    def batches(self, draw: Draw[T]) -> Iterator[list[T]]:
        chosen = iter(draw.chosen)
        while batch := list(islice(chosen, self._affordable(BATCH_CPU_SECONDS))):
            yield batch

    def charge(self, cpu_seconds: float, replies: int) -> float:
        """Note what a batch cost. Returns how long after its start the next may begin."""
        self._spent = 0.98 * self._spent + cpu_seconds
        self._scored = 0.98 * self._scored + replies
        return cpu_seconds / self._share

    def _affordable(self, cpu_seconds: float) -> int:
        return max(1, round(cpu_seconds * self._scored / self._spent))
