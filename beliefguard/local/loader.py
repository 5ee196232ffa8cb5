"""Loads a model by name or folder. It runs no code from the model's repository."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from beliefguard.errors import ModelError, first_line
from beliefguard.local.prompts import Prompter
from beliefguard.local.runners.protocol import Runner

MAX_CONTEXT = 8192


@dataclass(frozen=True)
class Model:
    name: str
    prompter: Prompter
    runner: Runner
    context: int
    end_tokens: frozenset[int]


def load_model(name: str) -> Model:
    if name.startswith((".", "/", "~")) and not Path(name, "config.json").is_file():
        raise ModelError(f"cannot load the model {name}: there is no config.json in that folder")

    import transformers

    from beliefguard.local.runners.choice import choose_runner
    from beliefguard.local.runners.kernels import best_hardware

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        try:
            tokenizer, weights = _fetch(name, local_files_only=True)  # a restart needs no network
        except (OSError, ValueError):
            tokenizer, weights = _fetch(name, local_files_only=False)
        prompter = Prompter(tokenizer)
        config = weights.config.get_text_config()
        context = min(getattr(config, "max_position_embeddings", None) or MAX_CONTEXT, MAX_CONTEXT)
        runner = choose_runner(weights, context, *best_hardware())
    except Exception as error:  # the hub, the file formats and each architecture have their own
        raise ModelError(f"cannot load the model {name}: {first_line(error)}") from None
    ends = weights.generation_config.eos_token_id
    ends = [tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])]
    return Model(name, prompter, runner, context, frozenset(ends) - {None})


def _fetch(name: str, local_files_only: bool) -> tuple[Any, Any]:
    from transformers import AutoModelForCausalLM, AutoTokenizer

    options = {"trust_remote_code": False, "local_files_only": local_files_only}
    tokenizer = AutoTokenizer.from_pretrained(name, **options)
    # Without its files, transformers makes up an empty tokenizer, and random weights too.
    if not tokenizer.encode("a", add_special_tokens=False):
        raise ValueError("it has no tokenizer")
    weights, report = AutoModelForCausalLM.from_pretrained(
        name, output_loading_info=True, **options
    )
    if report["missing_keys"]:
        raise ValueError("it is not a model that generates text")
    return tokenizer, weights
