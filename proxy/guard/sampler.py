"""Chooses which replies to score when traffic outruns the judge, so that the rate stays unbiased.

Dropping replies while the judge is busy would miss bursts, and would favour whatever is quick to
score. Instead, the replies that arrive between two draws enter a reservoir on equal terms. A draw
takes as many as the CPU credit should cover, going by earlier draws alone, and each stands for
its share of all that arrived. What a draw really costs only delays the next one.
"""

import random
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

CAPACITY = 256
BATCH = 8  # worth waiting for, as it evens out the weights
SAVED_SECONDS = 10.0  # how much unused share is kept for a burst
FIRST_GUESS = 0.05  # CPU seconds for one reply


class Draw(NamedTuple, Generic[T]):
    chosen: list[T]
    left_out: list[T]
    weight: float  # how many replies each chosen one stands for


class Sampler(Generic[T]):
    def __init__(self, share: float, rng: random.Random, now: float) -> None:
        self._share, self._rng = share, rng
        self._reservoir: list[T] = []
        self._arrived = 0
        self._credit = self._most_credit = share * SAVED_SECONDS
        self._credited_at = now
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

    def delay(self, now: float) -> float:
        """How long until a draw can be afforded."""
        wanted = min(self._cost * min(len(self), BATCH), self._most_credit)
        return max(0.0, (wanted - self._credit_at(now)) / self._share)

    def draw(self, now: float) -> Draw[T]:
        """Empty the reservoir, which must hold a reply."""
        replies, arrived = self._reservoir, self._arrived
        self._reservoir, self._arrived = [], 0
        count = max(1, min(len(replies), round(self._credit_at(now) / self._cost)))
        self._rng.shuffle(replies)
        return Draw(replies[:count], replies[count:], arrived / count)

    def charge(self, seconds: float, replies: int) -> None:
        self._credit -= seconds
        self._spent = 0.8 * self._spent + seconds
        self._scored = 0.8 * self._scored + replies

    @property
    def _cost(self) -> float:
        return max(self._spent / self._scored, 1e-6)

    def _credit_at(self, now: float) -> float:
        earned = (now - self._credited_at) * self._share
        self._credit, self._credited_at = min(self._credit + earned, self._most_credit), now
        return self._credit
