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
_LONE_CLOSING = re.compile(r"^</think>", re.MULTILINE)


class Parts(NamedTuple):
    thought: str
    answer: str
    finished: bool  # False if the text ends inside the thought


def split_thought(text: str) -> Parts:
    """A thought stands first. Tags that come later are part of the answer."""
    if opening := _OPENING.match(text):
        thought, closing, answer = text[opening.end() :].partition(MARKS[opening[1]])
        return Parts(thought.strip(), answer.lstrip(), bool(closing))
    if (lone := _LONE_CLOSING.search(text)) and "<think>" not in text[: lone.start()]:
        return Parts(text[: lone.start()].strip(), text[lone.end() :].lstrip(), True)
    return Parts("", text, True)
