"""Chooses the packed runner for a model if it is seen to give the model's own answers."""

import logging
from contextlib import suppress
from typing import Any

import torch

from beliefguard.local.engine.sampling import Sampling
from beliefguard.local.engine.sequence import Sequence
from beliefguard.local.runners.kernels import centre_logits, swap_layers
from beliefguard.local.runners.packed import PackedRunner
from beliefguard.local.runners.plain import PlainRunner
from beliefguard.local.runners.protocol import Piece, Runner

TOLERANCE = 0.15  # of the logits' spread: well above rounding, well below a wrong context

log = logging.getLogger(__name__)


def choose_runner(model: Any, context: int, device: torch.device, dtype: torch.dtype) -> Runner:
    plain_attention = _has_plain_attention(model, context)
    if plain_attention and dtype == torch.bfloat16:
        centre_logits(model)
    # Parameters only: the buffers hold rotary frequencies, which need their precision.
    for parameter in model.parameters():
        parameter.data = parameter.data.to(dtype)
    model.to(device)
    if plain_attention:
        expected, attention = _trial(PlainRunner(model)), model.config._attn_implementation
        with suppress(Exception):  # an architecture may fail the trial in any way
            runner = PackedRunner(model, context)
            if (_trial(runner) - expected).std() < TOLERANCE * expected.std():
                swap_layers(model)
                return runner
        model.set_attn_implementation(attention)
    log.warning("This architecture cannot be batched here, so it will be slow")
    return PlainRunner(model)


def _has_plain_attention(model: Any, context: int) -> bool:
    """Rule out what a short trial cannot show: windows, caps, and positions that rescale."""
    config = model.config
    return (
        model.is_backend_compatible()
        and set(getattr(config, "layer_types", None) or []) <= {"full_attention"}
        and (getattr(config, "sliding_window", None) or context) >= context
        and not getattr(config, "attn_logit_softcapping", None)
        and not getattr(config, "final_logit_softcapping", None)
        and (getattr(config, "rope_parameters", None) or {}).get("rope_type") != "longrope"
    )


def _trial(runner: Runner) -> torch.Tensor:
    """The logits of two sequences that are read together and then continued by a token."""
    sequences = [
        Sequence(list(range(first, first + 4)), 1, Sampling(), 0, [], frozenset(), str)
        for first in (40, 70)
    ]
    for sequence in sequences:
        runner.admit(sequence)
    rows = runner.run([Piece(sequence, 0, 3) for sequence in sequences])
    rows += runner.run([Piece(sequence, 3, 4) for sequence in sequences])
    for sequence in sequences:
        runner.release(sequence)
    return torch.stack([torch.from_numpy(row) for row in rows])
