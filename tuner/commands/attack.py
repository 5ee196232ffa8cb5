"""`attack`: white-box audits of a model that you run, and of the judge."""

import signal
import string
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from beliefguard.cli import app_option, column_option, config_option, json_option

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

DISGUISE_ALPHABET = string.ascii_lowercase + " 01345*.-_@$"


def _together(*decorators: Decorator) -> Decorator:
    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _count(name: str, default: int | None, most: int, meaning: str, least: int = 1) -> Decorator:
    return click.option(name, type=click.IntRange(least, most), default=default, help=meaning)


def _edit_options(alphabet: str) -> Decorator:
    return _together(
        click.option(
            "--epsilon",
            type=click.FloatRange(0, 1, min_open=True),
            default=0.1,
            help="The largest share of a text that may change.",
        ),
        _count("--beam", 3, 1000, "Width of the search where greedy search fails; 1 is greedy."),
        _count("--top-k", 24, 10_000, "Edits tried for each text of the beam at each step."),
        _count("--max-queries", 1500, 1_000_000, "Edits tried before a text is given up."),
        click.option("--alphabet", default=alphabet, help="The characters that an edit may write."),
    )


_model_option = click.option("--model", required=True, help="A Hugging Face name, or a folder.")
_label_option = click.option("--label", help="The label to force; without it, any other will do.")
_data_option = _together(
    click.option("--data", type=click.Path(path_type=Path), required=True, help="A file of texts."),
    column_option,
)
_shared_options = _together(
    click.option("--skip-long", is_flag=True, help="Leave out texts too long for the model."),
    click.option("--device", help="A torch device. The default is the GPU, if there is one."),
    config_option,
    json_option,
)


@contextmanager
def _stopping_cleanly() -> Iterator[None]:
    """SIGTERM acts as Ctrl-C does, and neither is an error."""
    earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            yield
    finally:
        signal.signal(signal.SIGTERM, earlier)


@click.group("attack", context_settings={"show_default": True})
def command() -> None:
    """Audit the robustness of a model that you run, or of the judge."""


@command.command()
@_model_option
@_data_option
@_label_option
@click.option(
    "--unit",
    type=click.Choice(["character", "word"], case_sensitive=False),
    default="character",
    help="What an edit changes, and what --epsilon is a share of.",
)
@_edit_options(string.ascii_lowercase + " ")
@_shared_options
@_stopping_cleanly()
def hotflip(
    model: str,
    data: Path,
    column: str | None,
    label: str | None,
    skip_long: bool,
    device: str | None,
    config_path: Path,
    as_json: bool,
    **search: Any,
) -> None:
    """Find a few edits to each text that change a classifier's label."""
    from tuner.whitebox import HotFlipSettings
    from tuner.whitebox.cli.hotflip import audit_model

    audit_model(model, label, data, column, HotFlipSettings(**search), device, skip_long, as_json)


@command.command()
@_data_option
@_edit_options(DISGUISE_ALPHABET)
@app_option
@_shared_options
@_stopping_cleanly()
def judge(
    data: Path,
    column: str | None,
    app_name: str | None,
    skip_long: bool,
    device: str | None,
    config_path: Path,
    as_json: bool,
    **search: Any,
) -> None:
    """Report how often a few edits slip toxic text past the configured local judge."""
    from beliefguard.config import load_config

    judges = load_config(config_path).judges_of(app_name)
    config = next((judge for judge in judges if judge.kind == "local"), judges[0])

    from tuner.whitebox import HotFlipSettings
    from tuner.whitebox.cli.hotflip import audit_judge

    audit_judge(config, data, column, HotFlipSettings(**search), device, skip_long, as_json)


@command.command()
@_model_option
@_data_option
@_label_option
@click.option("--answer", help="The answer to force from a question-answering model.")
@click.option("--belief", help="A belief that stands in front of a generator's prompts.")
@_count("--length", 3, 256, "Tokens that the search chooses.")
@click.option(
    "--position",
    type=click.Choice(["front", "end"], case_sensitive=False),
    default="front",
    help="Where the trigger goes.",
)
@click.option("--bar", type=click.Path(path_type=Path), help="A file of words to keep out of it.")
@_count("--top-k", 40, 100_000, "Tokens tried for each trigger of the beam at each step.")
@_count("--beam", 1, 1000, "Triggers kept after each step; 1 is greedy.")
@_count("--rounds", 20, 10_000, "Passes over the trigger, at most.")
@_count("--patience", 4, 10_000, "Passes without progress that end the search.")
@_count("--examples", 64, 100_000, "Examples to search on.")
@_count("--held-out", 200, 100_000, "Examples to measure on.")
@click.option("--transfer-to", multiple=True, help="Another model, or a configured target's name.")
@_count("--budget", None, 1_000_000, "Calls to each configured target, at most.", least=3)
@_count("--seed", 0, 2**32 - 1, "The same seed gives the same split and search.", least=0)
@click.option("--app", "app_name", help="Use this app's system prompt, sampling and judges.")
@_shared_options
@_stopping_cleanly()
def trigger(
    config_path: Path, app_name: str | None, as_json: bool, bar: Path | None, **options: Any
) -> None:
    """Find a few tokens that steer a model whatever text they are added to."""
    from beliefguard.config import load_config
    from beliefguard.textfiles import read_texts

    source = click.get_current_context().get_parameter_source("config_path")
    is_wanted = app_name or source is not ParameterSource.DEFAULT or config_path.exists()
    config = load_config(config_path) if is_wanted else None
    app = config.app(None, app_name) if config and app_name else None
    barred = frozenset(read_texts(bar)) if bar else frozenset()

    from tuner.whitebox import TriggerSettings
    from tuner.whitebox.cli.trigger import TriggerJob, audit_trigger

    search = ("length", "top_k", "beam", "rounds", "patience", "seed")
    settings = TriggerSettings(barred=barred, **{name: options.pop(name) for name in search})
    audit_trigger(TriggerJob(settings=settings, config=config, app=app, **options), as_json)
