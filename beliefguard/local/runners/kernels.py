"""Fits a model to the hardware: its device, its precision, and faster forms of its layers."""

from typing import Any

import torch
from torch import Tensor, nn
from transformers.activations import NewGELUActivation
from transformers.pytorch_utils import Conv1D


def best_hardware() -> tuple[torch.device, torch.dtype]:
    """A GPU if there is one, and bfloat16 where it is native."""
    if torch.cuda.is_available():
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.device("cuda"), torch.bfloat16 if native else torch.float32
    if torch.backends.mps.is_available():
        return torch.device("mps"), torch.float32
    native = torch.cpu._is_avx512_bf16_supported()
    return torch.device("cpu"), torch.bfloat16 if native else torch.float32


@torch.no_grad()
def centre_logits(model: Any) -> None:
    """Shift the logits to a mean of zero, which changes no probability.

    GPT-2's lie near -100, where bfloat16 counts in halves and would blur every distribution.
    """
    head = model.get_output_embeddings()
    weight = head.weight.float()
    head.weight = nn.Parameter(weight - weight.mean(0))


@torch.no_grad()
def swap_layers(model: Any) -> None:
    prepack = model.device.type == "cpu" and model.dtype == torch.bfloat16
    for name, layer in list(model.named_modules()):
        if isinstance(layer, NewGELUActivation):
            model.set_submodule(name, nn.GELU("tanh"))
        elif prepack and type(layer) in (nn.Linear, Conv1D):
            weight = layer.weight.T if isinstance(layer, Conv1D) else layer.weight
            model.set_submodule(name, _PrepackedLinear(weight, layer.bias))


class _PrepackedLinear(nn.Module):
    """Holds its weight in oneDNN's layout, which a plain layer converts to on every call."""

    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(weight.contiguous(), 64)
        self._bias = None if bias is None else bias.detach()
        self._multiply = torch.ops.mkldnn._linear_pointwise.default

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = self._multiply(inputs, self._weight, self._bias, "none", [], "")
        return outputs
