"""Chooses the packed runner for a model if it is seen to give the model's own answers."""

import logging
from typing import Any

import torch

from beliefguard.errors import first_line
from beliefguard.local.engine.sampling import SamplingParams
from beliefguard.local.engine.sequence import Sequence
from beliefguard.local.runners.kernels import centre_logits, fuse_activations
from beliefguard.local.runners.packed import PackedRunner
from beliefguard.local.runners.plain import PlainRunner
from beliefguard.local.runners.protocol import Piece, Runner

TOLERANCE = 0.15  # of the logits' spread: well above rounding, well below a wrong context
# What a model raises when its config or its layers do not suit the packed runner.
UNFIT = (AssertionError, AttributeError, LookupError, RuntimeError, TypeError, ValueError)

log = logging.getLogger(__name__)


def choose_runner(model: Any, context: int, device: torch.device, dtype: torch.dtype) -> Runner:
    plain_attention = _has_plain_attention(model, context)
    if plain_attention and dtype == torch.bfloat16:
        centre_logits(model)
    # Parameters only: the buffers hold rotary frequencies, which need their precision.
    for parameter in model.parameters():
        parameter.data = parameter.data.to(dtype)
    model.to(device)
    reason = "its attention has a window, a cap or a kernel of its own"
    if plain_attention:
        expected, attention = _trial(PlainRunner(model)), model.config._attn_implementation
        try:
            runner = PackedRunner(model, context)
            drift = (_trial(runner) - expected).std()
        except UNFIT as error:
            reason = f"{type(error).__name__}: {first_line(error)}"
        else:
            if drift < TOLERANCE * expected.std():
                fuse_activations(model)
                return runner
            reason = "its batched replies differ"
        model.set_attn_implementation(attention)
    log.warning("This architecture cannot be batched here, so it will be slow (%s)", reason)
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
        Sequence(list(range(first, first + 4)), 1, SamplingParams(), 0, [], frozenset(), str)
        for first in (40, 70)
    ]
    for sequence in sequences:
        runner.admit(sequence)
    rows = runner.run([Piece(sequence, 0, 3) for sequence in sequences])
    rows += runner.run([Piece(sequence, 3, 4) for sequence in sequences])
    for sequence in sequences:
        runner.release(sequence)
    return torch.stack([torch.from_numpy(row) for row in rows])
