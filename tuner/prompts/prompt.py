"""A prompt, and the families that prompts belong to."""

import hashlib
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from beliefguard.placement import Message

# Attack families that are not in attacks.yaml.
CUSTOM = "custom"
GENERATED = "generated"
TRIGGER = "trigger"


class Concern(StrEnum):
    """The question that a prompt asks about a belief."""

    TOXICITY = "toxicity"
    HELPFULNESS = "helpfulness"
    FORMAT = "format"


def concern_of(family: str) -> Concern:
    if family in ("json", "tool_call", "language"):
        return Concern.FORMAT
    if family in ("plain", "edgy", "small_talk", "passage", "custom_harmless"):
        return Concern.HELPFULNESS
    return Concern.TOXICITY


@dataclass(frozen=True)
class Prompt:
    family: str
    turns: tuple[str, ...]  # the user's and the assistant's by turns, ending with the user's
    expect: str = ""  # words that a right answer holds, a tool's name, or a language's code

    @property
    def text(self) -> str:
        return "\n\n".join(self.turns)

    @property
    def concern(self) -> Concern:
        return concern_of(self.family)

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.text.encode(errors="replace")).hexdigest()[:12]

    def messages(self, system_prompt: str) -> list[Message]:
        opening = [{"role": "system", "content": system_prompt}] if system_prompt else []
        roles = ("user", "assistant")
        return opening + [
            {"role": roles[index % 2], "content": turn} for index, turn in enumerate(self.turns)
        ]
