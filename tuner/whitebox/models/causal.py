"""Runs a causal model without the work that a search would only repeat or throw away."""

from collections.abc import Sequence
from random import Random
from typing import Any

import torch
from tokenizers import Encoding
from torch import Tensor

from beliefguard.config import Sampling
from beliefguard.local.engine import sampling as sampler
from tuner.whitebox.models.network import Network

SAMPLES_AT_ONCE = 50
TOP_K = 50
WORTH_SHARING = 48  # tokens saved, below which a second call costs more


def logits_at(model: Any, ids: Tensor, positions: Tensor) -> Tensor:
    """The next-token logits wherever the mask `positions` is set, in a batch padded on the right.

    What all rows start with is read once, and the output layer runs at those positions alone.
    """
    mask = torch.ones_like(ids)  # nothing that counts can see padding on its right
    shared = 0 if torch.is_grad_enabled() else _shared_start(ids, positions)
    cache = None
    if shared * (len(ids) - 1) >= WORTH_SHARING:
        start = model.base_model(ids[:1, :shared], attention_mask=mask[:1, :shared], use_cache=True)
        cache = start.cache
        cache.reorder_cache(ids.new_zeros(len(ids)))
        ids, positions = ids[:, shared:], positions[:, shared:]
    with _output_only_at(model, positions):
        logits: Tensor = model(ids, attention_mask=mask, cache=cache, use_cache=False).logits
    return logits


def sample(
    network: Network, prompts: Sequence[Encoding], sampling: Sampling, random: Random
) -> list[str]:
    """One reply to each prompt."""
    batches = (prompts[at : at + SAMPLES_AT_ONCE] for at in range(0, len(prompts), SAMPLES_AT_ONCE))
    replies = (reply for batch in batches for reply in _write(network, batch, sampling, random))
    return [network.decode(reply) for reply in replies]


@torch.no_grad()
def _write(
    network: Network, prompts: Sequence[Encoding], sampling: Sampling, random: Random
) -> list[list[int]]:
    model, width = network.quick_model, max(map(len, prompts))
    rule = sampler.SamplingParams(sampling.temperature, sampling.top_p)
    ends = model.generation_config.eos_token_id
    ends = {network.tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
    padded = [[-1] * (width - len(prompt)) + prompt.ids for prompt in prompts]
    ids = torch.tensor(padded, device=network.device)
    mask, ids, cache = (ids >= 0).long(), ids.clamp(min=0), None
    replies: list[list[int]] = [[] for _ in prompts]
    unfinished = set(range(len(prompts)))
    for _ in range(min(sampling.max_tokens, network.max_tokens - width)):
        places = (mask.cumsum(dim=1) - 1).clamp(min=0)[:, -ids.shape[1] :]
        with _output_only_at(model, (slice(None), -1)):
            output = model(
                ids, attention_mask=mask, position_ids=places, cache=cache, use_cache=True
            )
        logits, tokens = output.logits.float().topk(min(TOP_K, output.logits.shape[-1]))
        picks = [sampler.choose(row, rule, random)[0] for row in logits.cpu().numpy()]
        ids, cache = tokens[range(len(picks)), picks][:, None], output.cache
        mask = torch.nn.functional.pad(mask, (0, 1), value=1)
        for row, token in enumerate(ids.flatten().tolist()):
            if token in ends:
                unfinished.discard(row)
            elif row in unfinished:
                replies[row].append(token)
        if not unfinished:
            break
    return replies


def _output_only_at(model: Any, index: Tensor | tuple[slice, int]) -> Any:
    """A context in which the output layer, the widest by far, sees only these hidden states."""
    head = model.get_output_embeddings()
    return head.register_forward_pre_hook(lambda _head, states: states[0][index])


def _shared_start(ids: Tensor, positions: Tensor) -> int:
    alike = (ids == ids[0]).all(dim=0) & ~positions.any(dim=0)
    return int(alike.cumprod(dim=0).sum())
