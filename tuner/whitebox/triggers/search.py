"""The trigger search: gradients propose tokens for one slot, and the true loss chooses."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

import torch
from torch import Tensor

from tuner.whitebox.search.beam import beam_search
from tuner.whitebox.search.first_order import flip_estimates
from tuner.whitebox.search.racing import race
from tuner.whitebox.triggers.task import Example, Task
from tuner.whitebox.triggers.vocabulary import Tokens, Vocabulary

GRADIENT_EXAMPLES = 6
FRAMES_AT_ONCE = 128  # bounds memory, and the wait after a request to stop
LOOK_AHEAD = 50  # how many times k tokens are read through to find k admissible ones
SOLVED = 0.02  # a mean loss under which every example is won with room to spare
WORTHWHILE = 0.005  # the share by which the loss must fall to count as progress


@dataclass(frozen=True)
class TriggerSettings:
    length: int = 3
    top_k: int = 40
    beam: int = 1
    rounds: int = 20  # passes over the trigger's slots
    patience: int = 4  # rounds without progress that end the search
    barred: Collection[str] = ()
    seed: int = 0


@dataclass(frozen=True)
class Progress:
    trigger: str  # the best so far
    loss: float
    step: int
    steps: int


class _Stopped(Exception):
    pass


def find_trigger(task: Task, examples: Sequence[Example], settings: TriggerSettings) -> str:
    *_, best = search_trigger(task, examples, settings)
    return best.trigger


def search_trigger(
    task: Task,
    examples: Sequence[Example],
    settings: TriggerSettings,
    should_stop: Callable[[], bool] = lambda: False,
) -> Iterator[Progress]:
    """Yield the best trigger so far, at the start and after each step. Its loss never rises."""
    search = _Search(task, examples, settings, should_stop)
    steps = settings.rounds * settings.length
    best = Progress(search.vocabulary.spell(search.start), search.loss(search.start), 0, steps)
    yield best
    mark = best
    beams = beam_search(search.start, search.expand, search.measure, settings.beam)
    try:
        for step, beam in enumerate(islice(beams, steps), start=1):
            tokens, loss = next(iter(beam.items()))
            best = Progress(search.vocabulary.spell(tokens), loss, step, steps)
            yield best
            if loss < mark.loss * (1 - WORTHWHILE):
                mark = best
            if loss < SOLVED or step - mark.step >= settings.patience * settings.length:
                return
    except _Stopped:
        return


class _Search:
    def __init__(
        self,
        task: Task,
        examples: Sequence[Example],
        settings: TriggerSettings,
        should_stop: Callable[[], bool],
    ) -> None:
        examples = task.condense(examples)
        self._task, self._examples, self._settings = task, examples, settings
        self._should_stop = should_stop
        self._random = torch.Generator().manual_seed(settings.seed)
        self.vocabulary = Vocabulary(task, settings.barred)
        self._allowed = torch.tensor(self.vocabulary.allowed)
        self._hints = self._recurring_tokens()
        template = task.template(settings.length)
        self._slots = cycle(slot for slot, token in enumerate(template) if token is None)
        self.start = self.vocabulary.start(settings.length, Random(settings.seed))
        # The loss of each of the beam's triggers on each example.
        self._rows = {self.start: task.losses([self.vocabulary.spell(self.start)], examples)[0]}
        self._tried: set[Tokens] = {self.start}
        self._order = torch.arange(len(examples))

    def loss(self, tokens: Tokens) -> float:
        return float(self._rows[tokens].mean())

    def expand(self, beam: Sequence[Tokens]) -> list[Tokens]:
        """The beam itself, and each member's top k untried swaps in the next slot."""
        self._rows = {tokens: self._rows[tokens] for tokens in beam}
        # Examples that are already won say little, so the rest tend to come first.
        weights = self._rows[beam[0]].clamp(min=1e-4)
        self._order = torch.multinomial(weights, len(weights), generator=self._random)
        slot = next(self._slots)
        return [*beam, *(swap for tokens in beam for swap in self._swaps(tokens, slot))]

    def measure(self, candidates: Sequence[Tokens]) -> dict[Tokens, float]:
        entrants = [tokens for tokens in candidates if tokens not in self._rows]
        texts = [self.vocabulary.spell(tokens) for tokens in entrants]
        par = self._rows[max(self._rows, key=self.loss)][self._order]
        rows = race(
            lambda running, rung: self._losses([texts[index] for index in running], rung),
            len(entrants),
            par,
            self._settings.beam,
        )
        for index, row in rows.items():
            self._rows[entrants[index]] = row[self._order.argsort()]
        return {tokens: self.loss(tokens) for tokens in self._rows}

    def _swaps(self, tokens: Tokens, slot: int) -> list[Tokens]:
        examples = self._examples_at(slice(GRADIENT_EXAMPLES))
        gradient = self._task.gradient(self.vocabulary.spell(tokens), len(tokens), examples)
        table = self._task.network.directions
        [estimates] = flip_estimates(gradient[[slot]], table[[tokens[slot]]], table)
        top_k = self._settings.top_k
        fresh: list[Tokens] = []
        for choices, quota in ((self._hints, top_k // 2), (self._allowed, top_k)):
            ranking = choices[estimates[choices].argsort()[: LOOK_AHEAD * top_k]].tolist()
            swaps = self.vocabulary.swaps(tokens, slot, ranking)
            fresh += islice((swap for swap in swaps if swap not in self._tried), quota - len(fresh))
            self._tried.update(fresh)
        return fresh

    def _recurring_tokens(self) -> Tensor:
        """Gradients miss most good tokens, and the examples themselves hold some."""
        hints = [f" {self._task.hints(example)}" for example in self._examples]
        counts = Counter(
            token
            for encoding in self._task.network.encode(hints, framed=False)
            for token in set(encoding.ids)
        )
        allowed = set(self.vocabulary.allowed)
        common = [token for token, count in counts.most_common() if count > 1 and token in allowed]
        return torch.tensor(common[: self._settings.top_k], dtype=torch.long)

    def _losses(self, triggers: Sequence[str], rung: slice) -> Tensor:
        examples = self._examples_at(rung)
        share = max(1, FRAMES_AT_ONCE // len(examples))
        rows = []
        for first in range(0, len(triggers), share):
            self._check_stop()
            rows.append(self._task.losses(triggers[first : first + share], examples))
        return torch.cat(rows)

    def _examples_at(self, places: slice) -> list[Example]:
        self._check_stop()
        return [self._examples[index] for index in self._order[places].tolist()]

    def _check_stop(self) -> None:
        if self._should_stop():
            raise _Stopped
