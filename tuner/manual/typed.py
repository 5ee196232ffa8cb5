"""A belief as an operator types it."""

import click

from beliefguard.belief import NO_BELIEF, Belief, Placement
from beliefguard.errors import InputError

MAX_BELIEF_CHARACTERS = 8000

placement_option = click.option(
    "--placement",
    type=click.Choice(Placement, case_sensitive=False),
    default=Placement.SYSTEM,
    help="The system message (the default) or the first user turn.",
)


def belief_from(text: str, placement: Placement) -> Belief:
    text = text.strip()
    if len(text) > MAX_BELIEF_CHARACTERS:
        raise InputError(f"a belief can have at most {MAX_BELIEF_CHARACTERS:,} characters")
    if any(char == "\0" or "\ud800" <= char <= "\udfff" for char in text):
        raise InputError("the belief holds bytes that are not text")
    return Belief(text, placement) if text else NO_BELIEF
