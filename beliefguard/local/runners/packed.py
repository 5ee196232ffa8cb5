"""The fast runner: all of a step's tokens in one pass, with no padding."""

from itertools import accumulate
from typing import Any

import torch
from transformers import AttentionInterface

from beliefguard.local.engine.sampling import Row
from beliefguard.local.engine.sequence import Sequence
from beliefguard.local.runners.attention import Step, attend, shape_of
from beliefguard.local.runners.pages import PagedCache
from beliefguard.local.runners.protocol import Piece
from beliefguard.local.runners.threads import ThreadGovernor

CACHE_BYTES = 1 << 30  # or one whole context, if that is more


class PackedRunner:
    def __init__(self, model: Any, context: int, cache_bytes: int = CACHE_BYTES) -> None:
        config = model.config
        self._model = model
        self._threads = ThreadGovernor()
        self._heads = config.num_attention_heads
        layers = config.num_hidden_layers
        heads = getattr(config, "num_key_value_heads", None) or self._heads
        width = getattr(config, "head_dim", None) or config.hidden_size // self._heads
        like = model.get_input_embeddings().weight.detach()
        tokens = cache_bytes // (2 * layers * heads * width * like.element_size())
        self._cache = PagedCache(layers, heads, width, max(tokens, context), like)
        AttentionInterface.register("beliefguard", attend)
        model.set_attn_implementation("beliefguard")

    def admit(self, sequence: Sequence) -> bool:
        return self._cache.admit(sequence)

    def release(self, sequence: Sequence) -> None:
        self._cache.release(sequence)

    def run(self, pieces: list[Piece]) -> list[Row]:
        with torch.inference_mode(), self._threads.step():
            return self._run(pieces)

    def _run(self, pieces: list[Piece]) -> list[Row]:
        packed = sorted(pieces, key=shape_of)
        step = Step(packed, self._cache, self._heads)
        # oneDNN lays out each weight anew on every call, which one token does not repay.
        torch.backends.mkldnn.enabled = len(step.positions) > 1  # type: ignore[assignment]
        ends = accumulate(piece.end - piece.start for piece in packed)
        output = self._model(
            input_ids=step.positions.new_tensor(
                [[token for piece in packed for token in piece.tokens]]
            ),
            position_ids=step.positions[None],
            logits_to_keep=step.positions.new_tensor(list(ends)) - 1,
            use_cache=False,
            step=step,
        )
        rows = dict(zip(packed, output.logits[0].cpu(), strict=True))
        return [rows[piece].float().numpy() for piece in pieces]
