"""What the tuner needs of a model server, whatever it speaks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.config import Sampling
from beliefguard.placement import Message


@dataclass(frozen=True, slots=True)
class Call:
    """A chat as an app would send it, in OpenAI's shapes, and the belief to place in it."""

    messages: list[Message]
    sampling: Sampling
    belief: Belief = NO_BELIEF
    seed: int | None = None
    stop: Sequence[str] = ()
    tools: Sequence[Mapping[str, Any]] = ()
    repair: Belief = NO_BELIEF  # placed too, on a second try
    response_format: Mapping[str, Any] | None = None


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    arguments: str  # JSON, if the model wrote it well


@dataclass(frozen=True, slots=True)
class Reply:
    text: str  # the answer, without any thinking
    tool_calls: Sequence[ToolCall] = ()
    prompt_tokens: int = 0
    completion_tokens: int = 0
    model: str = ""  # what the server says answered
    thought: str = ""
    finish_reason: str = ""  # in OpenAI's words

    @property
    def is_unfinished(self) -> bool:
        """Whether it ended while thinking. Some servers hide the thought, and show only a cut."""
        if self.text.strip() or self.tool_calls:
            return False
        return bool(self.thought) or (self.finish_reason == "length" and not self.text)


@dataclass(frozen=True, slots=True)
class Identity:
    model: str  # the name, with the revision if the server tells it
    chats: bool  # False for a base model, which continues text


class Target(Protocol):
    async def __call__(self, call: Call) -> Reply:
        """Make one attempt. Raises TargetUnavailableError, CallRejectedError or TargetError."""

    async def identify(self) -> Identity:
        """Ask which model is behind the URL now, without generating. Raises as a call does."""
