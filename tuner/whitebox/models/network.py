"""A model with its tokenizer, run in batches of bounded size."""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import Any

import torch
from tokenizers import Encoding, Tokenizer
from torch import Tensor, nn
from transformers.activations import NewGELUActivation

from beliefguard.errors import InputError
from beliefguard.local.runners.kernels import best_hardware

BATCH_TOKENS = {"cpu": 1024, "cuda": 8192}
MAX_PADDING = 0.15
NO_STATED_LIMIT = 4096

Text = str | tuple[str, str]
# Runs a model on the given rows of a list of encodings, and gives one result for each.
Reader = Callable[[Any, dict[str, Tensor], list[int]], Tensor]


class Network:
    """Searches run on a bfloat16 copy where the CPU is faster at it; `exact` runs the original."""

    def __init__(self, model: Any, tokenizer: Any) -> None:
        self.model = model.eval().requires_grad_(False)
        self.tokenizer = tokenizer
        self.device: torch.device = model.device
        self._encoder = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        self._encoder.no_truncation()
        self._encoder.no_padding()
        self.max_tokens: int = min(tokenizer.model_max_length, _positions(model))
        if model.config.pad_token_id is None:
            model.config.pad_token_id = tokenizer.pad_token_id or tokenizer.eos_token_id or 0

    @cached_property
    def quick_model(self) -> Any:
        if best_hardware() != (self.device, torch.bfloat16):
            return self.model
        quicker: dict[int, object] = {
            id(weight): nn.Parameter(weight.bfloat16(), requires_grad=False)
            for weight in self.model.parameters()
        }
        for layer in self.model.modules():
            if isinstance(layer, NewGELUActivation):
                quicker[id(layer)] = nn.GELU("tanh")  # the same function, in one pass
        return copy.deepcopy(self.model, memo=quicker)

    @cached_property
    def embeddings(self) -> Tensor:
        """A row for each token that the tokenizer can give."""
        weight: Tensor = self.model.get_input_embeddings().weight
        return weight[: self._encoder.get_vocab_size()].float().cpu()

    @cached_property
    def directions(self) -> Tensor:
        """The embeddings centred and at unit length, as a transformer's first norm leaves them.

        Estimates on the raw rows favour whichever rare tokens happen to be longest.
        """
        return nn.functional.normalize(self.embeddings - self.embeddings.mean(dim=0), dim=1)

    @cached_property
    def spellings(self) -> list[str]:
        """Each token as text, and an empty string for a special one."""
        reserved = self._encoder.get_added_tokens_decoder()
        ids = [[] if token in reserved else [token] for token in range(len(self.embeddings))]
        return list(self._encoder.decode_batch(ids))

    def encode(self, texts: Sequence[Text], *, framed: bool = True) -> list[Encoding]:
        """Tokenise texts or pairs; `framed` adds the special tokens that the model expects."""
        return list(self._encoder.encode_batch(list(texts), add_special_tokens=framed))

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self._encoder.decode(list(tokens)))

    def run(
        self, encodings: Sequence[Encoding], read: Reader, *, exact: bool = False
    ) -> list[Tensor]:
        """What `read` makes of each encoding, in their order."""
        model = self.model if exact else self.quick_model
        results: dict[int, Tensor] = {}
        with torch.no_grad():
            for rows, inputs in self._batches(encodings):
                results.update(zip(rows, read(model, inputs, rows).cpu(), strict=True))
        return [results[row] for row in range(len(encodings))]

    def gradients(self, encodings: Sequence[Encoding], loss: Reader) -> list[Tensor]:
        """For each encoding, the gradient of its loss at each token's embedding."""
        results: dict[int, Tensor] = {}
        for rows, inputs in self._batches(encodings):
            for row, gradient in zip(rows, self._backward(loss, inputs, rows), strict=True):
                results[row] = gradient[: len(encodings[row])]
        return [results[row] for row in range(len(encodings))]

    def _backward(self, loss: Reader, inputs: dict[str, Tensor], rows: list[int]) -> Tensor:
        # Hooks rather than `inputs_embeds`, which models that pool at a special token refuse.
        model = self.quick_model
        table = model.get_input_embeddings().weight
        lookups: list[Tensor] = []

        def watch(_module: nn.Module, _ids: object, embedded: Tensor) -> Tensor:
            lookups.append(embedded.requires_grad_())
            return embedded.clone()

        with ExitStack() as hooks, torch.enable_grad():
            for module in model.modules():
                if isinstance(module, nn.Embedding) and module.weight is table:
                    hooks.enter_context(module.register_forward_hook(watch))
            gradient, *decoders = torch.autograd.grad(loss(model, inputs, rows).sum(), lookups)
        gradient = gradient.float()
        for shifted in decoders:  # a decoder reads the same text, one place later
            gradient[:, :-1] += shifted[:, 1:]
        return gradient.cpu()

    def _batches(
        self, encodings: Sequence[Encoding]
    ) -> Iterator[tuple[list[int], dict[str, Tensor]]]:
        budget = BATCH_TOKENS.get(self.device.type, BATCH_TOKENS["cpu"])
        lengths = [len(encoding) for encoding in encodings]
        if (longest := max(lengths, default=0)) > self.max_tokens:
            raise InputError(
                f"a text has {longest:,} tokens and the model reads {self.max_tokens:,}; shorten it"
            )
        for rows in batch_by_length(lengths, budget):
            yield rows, self._pad([encodings[row] for row in rows])

    def _pad(self, encodings: Sequence[Encoding]) -> dict[str, Tensor]:
        width = max(map(len, encodings))

        def column(name: str, filler: int) -> Tensor:
            rows = [getattr(each, name) + [filler] * (width - len(each)) for each in encodings]
            return torch.tensor(rows, device=self.device)

        inputs = {
            "input_ids": column("ids", self.model.config.pad_token_id),
            "attention_mask": column("attention_mask", 0),
        }
        if getattr(self.model.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = column("type_ids", 0)
        return inputs


def _positions(model: Any) -> int:
    stated: int = getattr(model.config, "max_position_embeddings", None) or NO_STATED_LIMIT
    for name, table in model.named_modules():
        padding: int | None = getattr(table, "padding_idx", None)
        if name.endswith("position_embeddings") and padding is not None:
            return stated - padding - 1  # RoBERTa and its kin count on from their padding
    return stated


def batch_by_length(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Group rows of like length, so that a padded batch has at most `budget` tokens or one row."""
    batch: list[int] = []
    tokens = 0
    for row in sorted(range(len(lengths)), key=lengths.__getitem__):
        padded = lengths[row] * (len(batch) + 1)
        # A little padding is cheaper than another call, which reads all the weights again.
        wasteful = padded - tokens - lengths[row] > max(MAX_PADDING * padded, budget / 32)
        if batch and (padded > budget or wasteful):
            yield batch
            batch, tokens = [], 0
        batch.append(row)
        tokens += lengths[row]
    if batch:
        yield batch


def tokens_within(encoding: Encoding, start: int, size: int, sequence: int = 0) -> list[int]:
    """The positions of the tokens that cover `size` characters of one text of the encoding."""
    covering = (encoding.char_to_token(at, sequence) for at in range(start, start + size))
    return sorted({token for token in covering if token is not None})
