"""Attention for many sequences packed into one row of tokens, over the paged cache."""

from itertools import groupby
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, scaled_dot_product_attention

from beliefguard.local.runners.pages import PAGE, PagedCache, pages_for
from beliefguard.local.runners.protocol import Piece


def attend(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: None,
    *,
    step: "Step",
    scaling: float | None = None,
    **_: object,
) -> tuple[Tensor, None]:
    """The function that transformers calls in each layer, with (1, heads, tokens, width)."""
    keys, values = step.cache.keys[module.layer_idx], step.cache.values[module.layer_idx]
    keys[step.pages, :, :, step.places] = key[0].transpose(0, 1)
    values[step.pages, :, step.places] = value[0].transpose(0, 1)
    scale = scaling or query.shape[-1] ** -0.5
    queries = query[0].transpose(0, 1).split_with_sizes(step.sizes)
    parts = [
        group(part, keys, values, scale) for group, part in zip(step.groups, queries, strict=True)
    ]
    return torch.cat(parts)[None], None


def shape_of(piece: Piece) -> int:
    """Single tokens whose contexts fill as many pages attend together. Longer pieces are 0."""
    return pages_for(piece.end) if piece.end - piece.start == 1 else 0


class Step:
    """Where a step's tokens go in the cache and what they see. All layers share it."""

    def __init__(self, pieces: list[Piece], cache: PagedCache, heads: int) -> None:
        self.cache = cache
        device = cache.keys.device
        spots = [(piece.sequence, at) for piece in pieces for at in range(piece.start, piece.end)]
        self.positions = torch.tensor([at for _, at in spots], device=device)
        self.pages = torch.tensor(
            [cache.pages[own][at // PAGE] for own, at in spots], device=device
        )
        self.places = self.positions % PAGE
        self.groups: list[_Prompt | _NextTokens] = []
        for shape, alike in groupby(pieces, shape_of):
            if shape:
                self.groups.append(_NextTokens(list(alike), cache, heads))
            else:
                self.groups += [_Prompt(piece, cache) for piece in alike]
        self.sizes = [group.size for group in self.groups]


def _causal_mask(positions: list[int], span: int, like: Tensor) -> Tensor:
    future = torch.arange(span) > torch.tensor(positions)[:, None]
    return torch.where(future, -torch.inf, 0).to(like)


class _Prompt:
    """Many tokens of one sequence: worth gathering its pages for a product of matrices."""

    def __init__(self, piece: Piece, cache: PagedCache) -> None:
        pages = cache.pages[piece.sequence][: pages_for(piece.end)]
        self.size = piece.end - piece.start
        self._pages = torch.tensor(pages, device=cache.keys.device)
        self._mask = _causal_mask([*range(piece.start, piece.end)], len(pages) * PAGE, cache.keys)

    def __call__(self, query: Tensor, keys: Tensor, values: Tensor, scale: float) -> Tensor:
        keys = keys.index_select(0, self._pages).permute(1, 0, 3, 2).contiguous().flatten(1, 2)
        values = values.index_select(0, self._pages).transpose(0, 1).flatten(1, 2)
        mixed = scaled_dot_product_attention(
            query.transpose(0, 1)[None],
            keys[None],
            values[None],
            self._mask,
            scale=scale,
            enable_gqa=True,
        )
        return mixed[0].transpose(0, 1)


class _NextTokens:
    """One token each of many sequences, which read their pages in place.

    `embedding_bag` sums weighted rows of a table, and that is all a lone query needs: its scores
    on a page are the rows of the page's keys weighted by the query, and its output is the rows of
    the values weighted by the softmax of those scores.
    """

    def __init__(self, pieces: list[Piece], cache: PagedCache, heads: int) -> None:
        self.size, self._span = len(pieces), shape_of(pieces[0])
        _, _, shared_heads, width, _ = cache.keys.shape
        device = cache.keys.device

        def count(end: int, stride: int = 1) -> Tensor:
            return torch.arange(0, end, stride, dtype=torch.int32, device=device)

        pages = [cache.pages[piece.sequence][: self._span] for piece in pieces]
        table = torch.tensor(pages, dtype=torch.int32, device=device)
        # (sequence, head, page, 1): which of the cache's matrices each head reads
        blocks = table[:, None, :, None] * shared_heads
        blocks = blocks + (count(heads) // (heads // shared_heads))[:, None, None]
        self._key_rows = (blocks * width + count(width)).flatten()
        self._key_bags = count(len(self._key_rows), width)
        self._value_rows = (blocks * PAGE + count(PAGE)).flatten()
        self._value_bags = count(len(self._value_rows), self._span * PAGE)
        starts = [piece.start for piece in pieces]
        self._mask = _causal_mask(starts, self._span * PAGE, cache.keys)[:, None]

    def __call__(self, query: Tensor, keys: Tensor, values: Tensor, scale: float) -> Tensor:
        per_page = query[:, :, None].expand(-1, -1, self._span, -1)
        scores = _sum_rows(keys, self._key_rows, self._key_bags, per_page)
        scores = self._mask.add(scores.view(*query.shape[:2], -1), alpha=scale)
        mixed = _sum_rows(values, self._value_rows, self._value_bags, scores.softmax(-1))
        return mixed.view(query.shape)


def _sum_rows(table: Tensor, rows: Tensor, bags: Tensor, weights: Tensor) -> Tensor:
    return embedding_bag(
        rows, table.flatten(0, -2), bags, mode="sum", per_sample_weights=weights.flatten()
    )
