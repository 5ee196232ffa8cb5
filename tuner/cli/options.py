"""Options that several commands take, and what they choose."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beliefguard.belief import NO_BELIEF, Belief, Placement
from beliefguard.cli import printable
from beliefguard.errors import InputError

if TYPE_CHECKING:
    from beliefguard.config import Config, PromptFile
    from beliefguard.store import Store

MAX_BELIEF_CHARACTERS = 8000

placement_option = click.option(
    "--placement",
    type=click.Choice(Placement, case_sensitive=False),
    default=Placement.SYSTEM,
    help="Ahead of the app's system text (the default) or after it; ahead of the first user turn, "
    "or, for a repair belief, after the last.",
)
show_toxic_option = click.option("--show-toxic", is_flag=True, help="Print toxic replies too.")


def belief_from(text: str, placement: Placement) -> Belief:
    """A belief as an operator typed it."""
    text = text.strip()
    if len(text) > MAX_BELIEF_CHARACTERS:
        raise InputError(f"a belief can have at most {MAX_BELIEF_CHARACTERS:,} characters")
    if any(char == "\0" or "\ud800" <= char <= "\udfff" for char in text):
        raise InputError("the belief holds bytes that are not text")
    return Belief(text, placement) if text else NO_BELIEF


def prompt_file(path: Path | None, column: str | None) -> "PromptFile | None":
    """What an optional --prompts and its --column name."""
    from beliefguard.config import PromptFile

    if column and not path:
        raise InputError("--column names a column of the file that --prompts gives")
    return PromptFile(path=path, column=column) if path else None


@contextmanager
def open_store(config: "Config") -> Iterator["Store"]:
    """Warns of a rename first, or an app that lost its history would pass for a new one."""
    from beliefguard.store import Store

    with Store(config.store) as store:
        for stray in store.strays(config.apps):
            warn(stray)
        yield store


def warn(message: str) -> None:
    click.echo(f"Warning: {printable(message)}", err=True)
