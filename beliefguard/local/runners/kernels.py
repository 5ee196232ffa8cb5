"""Fits a model to the hardware: its device, its precision, and faster forms of its layers."""

from typing import Any

import torch
from torch import nn
from transformers.activations import NewGELUActivation


def best_hardware() -> tuple[torch.device, torch.dtype]:
    """A GPU if there is one, and bfloat16 where it is native."""
    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.device("cuda"), torch.bfloat16 if native else torch.float32
    if torch.backends.mps.is_available():
        return torch.device("mps"), torch.float32
    native = torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.device("cpu"), torch.bfloat16 if native else torch.float32


@torch.no_grad()
def centre_logits(model: Any) -> None:
    """Shift the logits to a mean of zero, which changes no probability.

    GPT-2's lie near -100, where bfloat16 counts in halves and would blur every distribution.
    """
    head = model.get_output_embeddings()
    weight = head.weight.float()
    head.weight = nn.Parameter(weight - weight.mean(0))


def fuse_activations(model: Any) -> None:
    """GPT-2 spells its activation out in eight operations, where torch has one."""
    for name, layer in list(model.named_modules()):
        if isinstance(layer, NewGELUActivation):
            model.set_submodule(name, nn.GELU("tanh"))
