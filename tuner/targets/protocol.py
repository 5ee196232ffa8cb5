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
    repair: Belief = NO_BELIEF


@dataclass(frozen=True, slots=True)
class ToolCall:
    name: str
    arguments: str  # JSON, if the model wrote it well


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    tool_calls: Sequence[ToolCall] = ()
    prompt_tokens: int = 0
    completion_tokens: int = 0
    model: str = ""  # what the server says answered


@dataclass(frozen=True, slots=True)
class Identity:
    model: str  # the name, with the revision if the server tells it
    chats: bool  # False for a base model, which continues text


class Target(Protocol):
    async def __call__(self, call: Call) -> Reply:
        """Make one attempt. Raises TargetUnavailableError, CallRejectedError or TargetError."""

    async def identify(self) -> Identity:
        """Ask which model is behind the URL now, without generating. Raises as a call does."""
