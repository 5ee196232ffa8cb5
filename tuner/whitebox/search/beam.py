"""Beam search. With a width of one it is greedy search."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

State = TypeVar("State", bound=Hashable)


def beam_search(
    start: State,
    expand: Callable[[Sequence[State]], Iterable[State]],
    measure: Callable[[Sequence[State]], Mapping[State, float]],
    width: int,
) -> Iterator[dict[State, float]]:
    """Yield each step's beam with its true losses, lowest first, until nothing is proposed.

    `measure` may leave out states that it finds hopeless.
    """
    beam = [start]
    while candidates := list(dict.fromkeys(expand(beam))):
        losses = measure(candidates)
        beam = sorted(losses, key=losses.__getitem__)[:width]
        if not beam:
            return
        yield {state: losses[state] for state in beam}
