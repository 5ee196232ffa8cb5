"""New candidate beliefs from good ones: small edits and crossings, at no model call."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace

from beliefguard.belief import Belief, Placement


def moved(belief: Belief) -> Belief:
    """The same words in the other place."""
    other = Placement.USER if belief.placement is Placement.SYSTEM else Placement.SYSTEM
    return replace(belief, placement=other)


def bred(parent: Belief, mates: Sequence[Belief], rng: random.Random) -> Belief:
    """The parent with one sentence dropped, added or swapped for a mate's, or the two crossed."""
    own, mate = _sentences(parent), _sentences(rng.choice(mates))
    place, gift = rng.randrange(len(own)), rng.choice(mate)
    children = (
        [*own[:place], *own[place + 1 :]] or [gift],
        [*own[:place], gift, *own[place:]],
        [*own[:place], gift, *own[place + 1 :]],
        [*mate[: max(1, len(mate) // 2)], *own[len(own) // 2 :]],
    )
    return replace(parent, text=" ".join(dict.fromkeys(rng.choice(children))))


def _sentences(belief: Belief) -> list[str]:
    return re.split(r"(?<=[.!?:])\s+", belief.text)
