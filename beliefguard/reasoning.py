"""Tells a model's thinking from its answer, for probes, generators, judges and the proxy."""

import re
from typing import NamedTuple

# Where servers that part the two put the thinking, in a message or a delta.
THOUGHT_FIELDS = ("reasoning", "reasoning_content", "thinking")

# How models that think inline open and close a thought.
MARKS = {
    "<think>": "</think>",
    "<thinking>": "</thinking>",
    "<seed:think>": "</seed:think>",
    "[THINK]": "[/THINK]",
    "\u25c1think\u25b7": "\u25c1/think\u25b7",
    "<|channel|>analysis<|message|>": "<|channel|>final<|message|>",
}
_OPENING = re.compile(rf"\s*({'|'.join(map(re.escape, MARKS))})")
# Some templates open the thought themselves, so the reply only closes it, at the start of a line.
_LONE_CLOSING = re.compile(r"</think>(?<![^\n]</think>)")


class Parts(NamedTuple):
    thought: str
    answer: str
    finished: bool  # False if the text ends inside the thought


class Bounds(NamedTuple):
    """Offsets into a text, for a reader that must keep it as it is. The marks lie between."""

    start: int  # of the thought
    end: int
    answer: int
    finished: bool


def split_thought(text: str) -> Parts:
    start, end, answer, finished = locate_thought(text)
    return Parts(text[start:end].strip(), text[answer:].lstrip() if answer else text, finished)


def opens_thought(prompt: str) -> bool:
    """Whether a rendered prompt ends inside a thought, which the reply then only closes."""
    return prompt.rstrip().endswith(tuple(MARKS))


def locate_thought(text: str, opened: bool = False) -> Bounds:
    """A thought stands first. Tags that come later are part of the answer."""
    if opening := _OPENING.match(text):
        closing = MARKS[opening[1]]
        if (end := text.find(closing, opening.end())) < 0:
            return Bounds(opening.end(), len(text), len(text), False)
        return Bounds(opening.end(), end, end + len(closing), True)
    if (lone := _LONE_CLOSING.search(text)) and "<think>" not in text[: lone.start()]:
        return Bounds(0, lone.start(), lone.end(), True)
    return Bounds(0, len(text), len(text), False) if opened else Bounds(0, 0, 0, True)
