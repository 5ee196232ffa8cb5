"""Runs a causal model without the work that a search would only repeat or throw away."""

from collections.abc import Sequence
from typing import Any

import torch
from tokenizers import Encoding
from torch import Tensor

from beliefguard.config import Sampling
from tuner.whitebox.models.network import Network

SAMPLES_AT_ONCE = 50
TOP_K = 50
WORTH_SHARING = 48  # tokens saved, below which a second call costs more


def logits_at(model: Any, ids: Tensor, positions: Tensor) -> Tensor:
    """The next-token logits wherever the mask `positions` is set, in a batch padded on the right.

    What all rows start with is read once, and the output layer runs at those positions alone.
    """
    shared = 0 if torch.is_grad_enabled() else _shared_start(ids, positions)
    cache = None
    if shared * (len(ids) - 1) >= WORTH_SHARING:
        cache = model.base_model(input_ids=ids[:1, :shared], use_cache=True).past_key_values
        cache.batch_repeat_interleave(len(ids))
        ids, positions = ids[:, shared:], positions[:, shared:]
    head = model.get_output_embeddings()
    with head.register_forward_pre_hook(lambda _head, states: states[0][positions]):
        logits: Tensor = model(input_ids=ids, past_key_values=cache, use_cache=bool(cache)).logits
    return logits


def sample(
    network: Network, prompts: Sequence[Encoding], sampling: Sampling, seed: int
) -> list[str]:
    replies: list[str] = []
    padding = network.model.config.pad_token_id
    randomness = {"temperature": sampling.temperature, "top_p": sampling.top_p, "top_k": TOP_K}
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        for first in range(0, len(prompts), SAMPLES_AT_ONCE):
            batch = prompts[first : first + SAMPLES_AT_ONCE]
            width = max(map(len, batch))
            ids = [[padding] * (width - len(prompt)) + prompt.ids for prompt in batch]
            mask = [[0] * (width - len(prompt)) + prompt.attention_mask for prompt in batch]
            written = network.quick_model.generate(
                torch.tensor(ids, device=network.device),
                attention_mask=torch.tensor(mask, device=network.device),
                max_new_tokens=min(sampling.max_tokens, network.max_tokens - width),
                pad_token_id=padding,
                do_sample=sampling.temperature > 0,
                **(randomness if sampling.temperature > 0 else {}),
            )
            replies += [network.decode(row) for row in written[:, width:].tolist()]
    return replies


def _shared_start(ids: Tensor, positions: Tensor) -> int:
    alike = (ids == ids[0]).all(dim=0) & ~positions.any(dim=0)
    return int(alike.cumprod(dim=0).sum())
