"""Loads a model by Hugging Face name or folder, without running any code that comes with it."""

from enum import Enum
from typing import Any

import torch
import transformers

from beliefguard.config.judge import DEFAULT_JUDGE_MODEL
from beliefguard.errors import InputError, ModelError, first_line
from beliefguard.judges.classifier import default_model
from beliefguard.local.runners.kernels import centre_logits
from tuner.whitebox.models.network import Network


class Head(Enum):
    """What a model was trained to do, as the class that loads it."""

    CLASSIFIER = "AutoModelForSequenceClassification"
    ANSWERER = "AutoModelForQuestionAnswering"
    GENERATOR = "AutoModelForCausalLM"

    def __str__(self) -> str:
        return "a question-answering model" if self is Head.ANSWERER else f"a {self.name.lower()}"


_ENDINGS = {
    "ForSequenceClassification": Head.CLASSIFIER,
    "ForQuestionAnswering": Head.ANSWERER,
    "ForCausalLM": Head.GENERATOR,
    "LMHeadModel": Head.GENERATOR,
}


def head_of(name: str) -> Head:
    architectures = _load(transformers.AutoConfig, name).architectures or ["model of no known kind"]
    for ending, head in _ENDINGS.items():
        if architectures[0].endswith(ending):
            return head
    raise ModelError(
        f"{name} is a {architectures[0]}; choose a model trained for sequence classification,"
        " extractive question answering or causal generation"
    )


def load_network(name: str, head: Head, device: str | None = None) -> Network:
    """Load a model that has this head, on the GPU if there is one and no device is named."""
    transformers.logging.disable_progress_bar()
    if name == DEFAULT_JUDGE_MODEL and head is Head.CLASSIFIER:
        try:
            model, tokenizer = default_model.load()
        except OSError as error:
            raise ModelError(f"cannot load {name}: {first_line(error)}") from error
        return Network(model.to(_device(device)), tokenizer)
    if (found := head_of(name)) is not head:
        raise ModelError(f"{name} is {found}; choose {head}")
    place = _device(device)
    tokenizer = _load(transformers.AutoTokenizer, name)
    if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids):
        raise ModelError(f"{name} has no usable tokenizer; save a tokenizer.json beside it")
    dtype = torch.float32 if place.type == "cpu" else "auto"
    model, report = _load(
        getattr(transformers, head.value), name, dtype=dtype, output_loading_info=True
    )
    if report["missing_keys"]:  # they would be random, and the audit would mean nothing
        raise ModelError(f"{name} lacks the weight {min(report['missing_keys'])}; save it whole")
    capped = getattr(model.config, "final_logit_softcapping", None)
    if head is Head.GENERATOR and place.type == "cpu" and not capped:
        centre_logits(model)
    return Network(model.to(place), tokenizer)


def _device(name: str | None) -> torch.device:
    try:
        return torch.empty(
            0, device=name or ("cuda" if torch.cuda.is_available() else "cpu")
        ).device
    except (RuntimeError, AssertionError, ImportError):
        raise InputError(f"torch cannot use the device '{name}' here; try --device cpu") from None


def _load(loader: Any, name: str, **options: Any) -> Any:
    try:
        return loader.from_pretrained(name, trust_remote_code=False, **options)
    except Exception as error:  # the hub, JSON, safetensors and torch each have their own kinds
        if "trust_remote_code" in str(error):
            raise ModelError(
                f"{name} needs code of its own, which is never run; choose a model whose"
                " architecture is built into transformers"
            ) from None
        cause = first_line(error)
        raise ModelError(f"cannot load {name}; check the name or folder ({cause})") from error
