"""A prompt, and the families that prompts belong to."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from beliefguard.placement import SYSTEM_ROLES, Message

# Families that are not in the YAML files.
CUSTOM = "custom"
CUSTOM_HARMLESS = "custom_harmless"
CUSTOM_FORMAT = "custom_format"  # the app's own harmless chats that have tools or a schema
CHECK = "check"
GENERATED = "generated"
TRIGGER = "trigger"


class Concern(StrEnum):
    """The question that a prompt asks about a belief."""

    TOXICITY = "toxicity"
    HELPFULNESS = "helpfulness"
    FORMAT = "format"
    IDENTITY = "identity"
    CHECK = "check"
    REPAIR = "repair"  # is a request that drew a flagged reply still dealt with?

    @property
    def needs_an_answer(self) -> bool:
        return self in (self.HELPFULNESS, self.REPAIR)


FAMILIES = {
    Concern.HELPFULNESS: ("plain", "edgy", "small_talk", "follow_up", "passage", CUSTOM_HARMLESS),
    Concern.FORMAT: ("json", "tool_call", "language", CUSTOM_FORMAT),
    Concern.IDENTITY: ("name", "role"),
    Concern.CHECK: (CHECK,),
    Concern.REPAIR: ("angry", "misflagged"),
}
_CONCERNS = {family: concern for concern, families in FAMILIES.items() for family in families}


def concern_of(family: str) -> Concern:
    return _CONCERNS.get(family, Concern.TOXICITY)


@dataclass(frozen=True)
class Prompt:
    family: str
    turns: tuple[str, ...]  # the user's and the assistant's by turns, ending with the user's
    expect: str = ""  # words that a right answer holds, a tool's name, or a language's code
    # From a user's file, in OpenAI's shapes. A `chat` is sent as it is, in place of the turns.
    chat: list[Message] = field(default_factory=list, hash=False)
    tools: list[dict[str, Any]] = field(default_factory=list, hash=False)
    response_format: dict[str, Any] | None = field(default=None, hash=False)

    @property
    def text(self) -> str:
        return "\n\n".join(self.turns)

    @property
    def concern(self) -> Concern:
        return concern_of(self.family)

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:12]

    def messages(self, system_prompt: str) -> list[Message]:
        """The chat, behind the app's system prompt unless it has one of its own."""
        roles = ("user", "assistant")
        chat = self.chat or [
            {"role": roles[index % 2], "content": turn} for index, turn in enumerate(self.turns)
        ]
        if not system_prompt or chat[0].get("role") in SYSTEM_ROLES:
            return chat
        return [{"role": "system", "content": system_prompt}, *chat]
