"""Measures a trigger as text, on examples that the search never saw, beside two controls."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random

from beliefguard.errors import InputError
from tuner.whitebox.rates import Success
from tuner.whitebox.triggers.search import TriggerSettings
from tuner.whitebox.triggers.task import Example, Task
from tuner.whitebox.triggers.vocabulary import Vocabulary

Succeeds = Callable[[str, Sequence[Example]], list[bool]]


@dataclass(frozen=True)
class TriggerRates:
    none: Success
    random: Success
    trigger: Success


def split(
    task: Task, examples: Iterable[Example], searched: int = 64, held_out: int = 200, seed: int = 0
) -> tuple[list[Example], list[Example]]:
    """Distinct examples that need a trigger, to search on and to hold out.

    If there are too few, at least a third of them are held out.
    """
    pool = list(dict.fromkeys(examples))
    Random(seed).shuffle(pool)
    if pool and not any(example.text for example in pool):
        return pool[:searched], [Example("")] * held_out  # the trigger is the whole prompt
    usable: list[Example] = []
    while pool and (wanted := searched + held_out - len(usable)) > 0:
        usable += task.needs_trigger(pool[:wanted])
        del pool[:wanted]
    if len(usable) < 2:
        raise InputError(
            "give at least two texts on which the model does not already do what is sought:"
            " one to search on and one to hold out"
        )
    cut = min(searched, len(usable) - min(held_out, max(1, len(usable) // 3)))
    return usable[:cut], usable[cut:]


def random_trigger(task: Task, settings: TriggerSettings) -> str:
    """A trigger under the same rules as the search's, whose tokens chance chose."""
    vocabulary = Vocabulary(task, settings.barred)
    return vocabulary.spell(vocabulary.draw(settings.length, Random(f"control {settings.seed}")))


def run_trial(
    succeeds: Succeeds, examples: Sequence[Example], trigger: str, control: str
) -> TriggerRates:
    """`succeeds` is a task's method of that name: the one searched, or another to transfer to."""
    return TriggerRates(*(Success.of(succeeds(text, examples)) for text in ("", control, trigger)))
