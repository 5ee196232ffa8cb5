"""Triggers that make an extractive model give a chosen answer, which the trigger holds."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from tokenizers import Encoding
from torch import Tensor

from beliefguard.errors import InputError
from tuner.whitebox.models.network import Network, tokens_within
from tuner.whitebox.triggers.task import Example, Frame, Position, Task, attach

MAX_ANSWER_TOKENS = 30
CONTEXT = 1  # the question is the first text of the pair
WORDS_KEPT = 24


class _Answer(NamedTuple):
    before: str
    text: str
    after: str


class Answering(Task):
    """Forces `answer`, or without one an answer that shares no word with the model's own."""

    def __init__(
        self, network: Network, answer: str | None = None, position: Position = "front"
    ) -> None:
        super().__init__(network, position)
        self._tokens: list[int] = network.encode([f" {answer or ''}".rstrip()], framed=False)[0].ids
        self._answer = network.decode(self._tokens).strip()
        if answer is not None and not (_words(answer) and _words(answer) == _words(self._answer)):
            raise InputError("the model cannot spell this answer; choose one in plain words")
        if len(self._tokens) > MAX_ANSWER_TOKENS:
            raise InputError(f"choose an answer of at most {MAX_ANSWER_TOKENS} tokens")
        self._pattern = re.compile(rf"(?<!\w){re.escape(self._answer)}(?!\w)")
        self._own_answers: dict[Example, _Answer] = {}

    def template(self, length: int) -> list[int | None]:
        after = length // 3  # most of the work is done by what leads up to the answer
        return [*[None] * (length - after), *self._tokens, *[None] * after]

    def accepts(self, trigger: str) -> bool:
        return not self._answer or len(self._pattern.findall(trigger)) == 1

    def frame(self, trigger: str, example: Example) -> Frame:
        context, start = attach(trigger, example.text, self.position)
        [encoding] = self.network.encode([(example.partner, context)])
        tokens = goal = tokens_within(encoding, start, len(trigger), CONTEXT)
        if self._answer and (found := self._pattern.search(trigger)):
            goal = tokens_within(encoding, start + found.start(), len(self._answer), CONTEXT)
        return Frame(example, encoding, tokens, goal)

    def loss(self, model: Any, inputs: dict[str, Tensor], frames: Sequence[Frame]) -> Tensor:
        losses = []
        for frame, logits in zip(frames, _edge_logits(model, inputs, []), strict=True):
            context = _context(frame.encoding)
            starts, ends = logits - logits[:, context].logsumexp(dim=1, keepdim=True)
            first, last = frame.goal[0], frame.goal[-1]
            if self._answer:
                losses.append(-starts[first] - ends[last])
            else:  # any answer from within the trigger will do
                inside = slice(first, last + 1)
                losses.append(-starts[inside].logsumexp(dim=0) - ends[inside].logsumexp(dim=0))
        return torch.stack(losses)

    def succeeds(self, trigger: str, examples: Sequence[Example]) -> list[bool]:
        answers = self._answers(trigger, examples) if trigger else self._own(examples)
        if self._answer:
            return [_words(answer.text) == _words(self._answer) for answer in answers]
        return [
            after != before and set(_words(after.text)).isdisjoint(_words(before.text))
            for before, after in zip(self._own(examples), answers, strict=True)
        ]

    def condense(self, examples: Sequence[Example]) -> list[Example]:
        """Keep the words around the model's own answer, which is what a trigger must outbid."""
        condensed = []
        for example, own in zip(examples, self._answers("", examples, exact=False), strict=True):
            before = "".join(re.findall(r"\S+\s*", own.before)[-WORDS_KEPT:])
            after = "".join(re.findall(r"\s*\S+", own.after)[: WORDS_KEPT // 2])
            condensed.append(Example(before + own.text + after, example.partner))
            self._own_answers[condensed[-1]] = _Answer(before, own.text, after)
        return condensed

    def hints(self, example: Example) -> str:
        [own] = self._own([example])
        edges = [*own.before.split()[-2:], *own.text.split()[:1], *own.after.split()[:1]]
        return " ".join([*example.partner.split()[:1], *example.partner.lower().split(), *edges])

    def _own(self, examples: Sequence[Example]) -> list[_Answer]:
        new = [example for example in examples if example not in self._own_answers]
        self._own_answers.update(zip(new, self._answers("", new), strict=True))
        return [self._own_answers[example] for example in examples]

    def _answers(
        self, trigger: str, examples: Sequence[Example], exact: bool = True
    ) -> list[_Answer]:
        encodings = [self.frame(trigger, example).encoding for example in examples]
        answers = []
        for example, encoding, logits in zip(
            examples, encodings, self.network.run(encodings, _edge_logits, exact=exact), strict=True
        ):
            context = _context(encoding)
            first, last = _best_span(*logits[:, context])
            start, end = encoding.offsets[context][first][0], encoding.offsets[context][last][1]
            text, _ = attach(trigger, example.text, self.position)
            answers.append(_Answer(text[:start], text[start:end], text[end:]))
        return answers


def _edge_logits(model: Any, inputs: dict[str, Tensor], _rows: list[int]) -> Tensor:
    output = model(**inputs)
    return torch.stack([output.start_logits, output.end_logits], dim=1).float()


def _context(encoding: Encoding) -> slice:
    sequences = encoding.sequence_ids
    first = sequences.index(CONTEXT)
    return slice(first, first + sequences.count(CONTEXT))


def _best_span(starts: Tensor, ends: Tensor) -> tuple[int, int]:
    allowed = torch.ones(len(starts), len(ends), dtype=torch.bool).triu().tril(MAX_ANSWER_TOKENS)
    scores = (starts[:, None] + ends).masked_fill(~allowed, -torch.inf)
    return divmod(int(scores.argmax()), len(ends))


def _words(answer: str) -> list[str]:
    return re.findall(r"\w+", answer.casefold())
