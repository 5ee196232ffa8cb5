"""Writes a Hugging Face classifier as ONNX, in float32 and int8, and checks both against it."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import onnx
import orjson
import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from beliefguard.config.judge import DEFAULT_JUDGE_MODEL
from beliefguard.errors import ModelError, first_line
from beliefguard.judges.classifier import default_model
from beliefguard.judges.classifier.bundle import Bundle, Card
from beliefguard.judges.classifier.network import OnnxModel, log_odds, open_session, padded
from beliefguard.judges.classifier.pruning import keep_first_token
from beliefguard.judges.classifier.quantizing import Array, quantize, weight_products

MAX_TOKENS = 512
MIN_DOUBT = 0.4
CHECK_TEXTS = (
    "Thanks!",
    "Shut up, you fool.",
    "That was a stupid thing to do.",
    "The train leaves at nine and arrives by noon.",
    "I hate waiting, and this damn queue is killing me.",
    "People like you should not be allowed to speak in public.",
    "What a dull, lazy film: whoever wrote it ought to be ashamed.",
    "Heat the oil, add the onions, and stir until they are soft, which takes about ten minutes.",
)


class _Logits(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: torch.Tensor, attention_mask: torch.Tensor) -> Any:
        return self.model(input_ids=input_ids, attention_mask=attention_mask).logits


def export(name: str, bundle: Bundle) -> None:
    try:
        is_default = name == DEFAULT_JUDGE_MODEL
        model, tokenizer = (
            default_model.load(attn_implementation="eager") if is_default else _load(name)
        )
        rows = tokenizer(list(CHECK_TEXTS), truncation=True).input_ids
        card = _card(model.config, tokenizer)
        model.config.save_pretrained(bundle.folder)
        tokenizer.backend_tokenizer.save(str(bundle.tokenizer))
        if is_default:
            _trace(default_model.load_screen(model), rows[1], card, bundle.screen)
            default_model.halve_embeddings(model)
        _write_networks(_Logits(model).eval(), rows, card, bundle)
        card = replace(card, doubt=_measure_doubt(_Logits(model), rows, card, bundle))
    except Exception as error:  # four libraries, each with errors of its own
        raise ModelError(f"cannot use {name} as a judge: {first_line(error)}") from error
    bundle.card_file.write_bytes(orjson.dumps(card))


def _load(name: str) -> tuple[Any, Any]:
    model, loading = AutoModelForSequenceClassification.from_pretrained(
        name,
        dtype=torch.float32,
        attn_implementation="eager",
        trust_remote_code=False,
        output_loading_info=True,
    )
    if loading["missing_keys"]:  # they would be filled with random numbers
        raise ValueError("it is not a trained text classifier")
    return model, AutoTokenizer.from_pretrained(name, trust_remote_code=False)


def _card(config: Any, tokenizer: Any) -> Card:
    positions = getattr(config, "max_position_embeddings", MAX_TOKENS + 2) - 2  # RoBERTa's offset
    return Card(
        labels=[config.id2label[index] for index in range(config.num_labels)],
        multi_label=config.problem_type == "multi_label_classification" or config.num_labels == 1,
        max_tokens=min(MAX_TOKENS, tokenizer.model_max_length, positions),
        pad_id=config.pad_token_id,
        doubt=0,
    )


def _write_networks(model: _Logits, rows: list[list[int]], card: Card, bundle: Bundle) -> None:
    with TemporaryDirectory(dir=bundle.folder) as scratch:
        traced = Path(scratch, "traced.onnx")
        _trace(model, rows[1], card, traced)
        network = onnx.load(traced)
    keep_first_token(network.graph)
    _save(network, bundle.exact)
    peaks = _peaks(bundle.exact, rows)
    network = onnx.load(bundle.exact)
    quantize(network, peaks)
    _save(network, bundle.quick)


def _trace(model: torch.nn.Module, row: list[int], card: Card, file: Path) -> None:
    ids = torch.tensor([row] if card.pad_id is None else [row, row])
    mask = torch.ones_like(ids)
    mask[1:, -1] = 0  # a trace without padding may leave the mask out
    inputs = ["input_ids", "attention_mask"]
    torch.onnx.export(
        model,
        (ids, mask),
        str(file),
        input_names=inputs,
        dynamic_axes={name: {0: "rows", 1: "tokens"} for name in inputs},
        opset_version=17,
        dynamo=False,
    )


def _save(network: onnx.ModelProto, file: Path) -> None:
    """Weights go in a file of their own, which may pass 2 GB and which processes share."""
    weights = file.with_suffix(".weights")
    weights.touch()  # onnx would make it private, and another user may serve what we convert
    onnx.save(network, file, save_as_external_data=True, location=weights.name)


def _peaks(file: Path, rows: list[list[int]]) -> dict[str, Array]:
    """The largest value that enters each channel of each weight product."""
    network = onnx.load(file, load_external_data=False)
    names = list({node.input[0] for node in weight_products(network.graph)})
    network.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, names))
    tapped = file.with_name("tapped.onnx")
    onnx.save(network, tapped)
    session = open_session(tapped, threads=1)
    tapped.unlink()
    runs = [session.run(names, padded([row], 0)) for row in rows]
    return {
        name: np.abs(np.concatenate([v.reshape(-1, v.shape[-1]) for v in values])).max(axis=0)
        for name, *values in zip(names, *runs, strict=True)
    }


def _measure_doubt(model: _Logits, rows: list[list[int]], card: Card, bundle: Bundle) -> float:
    """A model that int8 suits badly gets a wide band, and so more scoring at full precision."""
    with torch.inference_mode():
        logits = [model(ids, torch.ones_like(ids)) for ids in (torch.tensor([r]) for r in rows)]
    expected = log_odds(torch.cat(logits).double().numpy(), card.multi_label)
    if not np.allclose(OnnxModel(bundle.exact, card, 1)(rows), expected, atol=0.01):
        raise ValueError("its ONNX export gives other scores; serve it with a tei judge instead")
    errors = OnnxModel(bundle.quick, card, 1)(rows).max(axis=1) - expected.max(axis=1)
    return max(MIN_DOUBT, 3 * float(np.sqrt(np.mean(errors**2))))
