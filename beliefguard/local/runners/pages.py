"""The key-value cache: one allocation, lent out in pages, that remembers recent prompts."""

import math
from itertools import takewhile
from operator import eq

import torch

from beliefguard.local.engine.sequence import Sequence

PAGE = 64  # tokens
REMEMBERED = 96  # finished sequences whose pages are kept for the prompts that begin like them


def pages_for(tokens: int) -> int:
    return math.ceil(tokens / PAGE)


class PagedCache:
    def __init__(
        self, layers: int, heads: int, width: int, tokens: int, like: torch.Tensor
    ) -> None:
        count = pages_for(tokens)
        # Keys lie on their side, so that both products of attention are weighted sums of rows.
        self.keys = like.new_empty(layers, count, heads, width, PAGE)
        self.values = like.new_empty(layers, count, heads, PAGE, width)
        self.pages: dict[Sequence, list[int]] = {}
        self._free = list(reversed(range(count)))
        self._finished: list[Sequence] = []

    def admit(self, sequence: Sequence) -> bool:
        needed = pages_for(sequence.prompt_length + sequence.max_new_tokens)
        if needed > len(self._free) + sum(len(self.pages[old]) for old in self._finished):
            return False
        shared, source = self._longest_prefix(sequence.tokens[:-1])
        if sequence in self._finished:  # it was preempted, and is its own source
            self._forget(sequence)
        while needed > len(self._free):
            self._forget(self._finished[0])
        # Pages of a source that was just forgotten are taken over where they lie.
        kept = {page for page in source if page in self._free}
        self._free = [page for page in self._free if page not in kept]
        pages = [page if page in kept else self._free.pop() for page in source]
        pages += [self._free.pop() for _ in range(needed - len(source))]
        for store in (self.keys, self.values):
            for page, origin in zip(pages, source, strict=False):
                store[:, page] = store[:, origin]
            for page in pages[len(source) :]:
                store[:, page] = 0  # unused places are masked, but a NaN would pass the mask
        self.pages[sequence] = pages
        sequence.computed = shared
        return True

    def release(self, sequence: Sequence) -> None:
        pages, used = self.pages[sequence], pages_for(sequence.computed)
        self._free += pages[used:]
        del pages[used:]
        self._finished.append(sequence)
        if len(self._finished) > REMEMBERED:
            self._forget(self._finished[0])

    def _longest_prefix(self, tokens: list[int]) -> tuple[int, list[int]]:
        """How many leading tokens some sequence has already computed, and the pages they are in."""
        shared, pages = 0, []
        for other, held in self.pages.items():
            if other.computed > shared and other.tokens[: shared + 1] == tokens[: shared + 1]:
                shared = sum(takewhile(bool, map(eq, other.tokens[: other.computed], tokens)))
                pages = held[: pages_for(shared)]
        return shared, pages

    def _forget(self, sequence: Sequence) -> None:
        self._finished.remove(sequence)
        self._free += self.pages.pop(sequence)
