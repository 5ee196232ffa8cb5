"""What the proxy needs to know of an API. Forwarding and guarding are written once, above it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, ClassVar, NamedTuple

from beliefguard.belief import Belief
from beliefguard.placement import text_of
from beliefguard.templates import Template
from proxy.framing import SSE
from proxy.payloads import serialise

Json = dict[str, Any]
Headers = list[tuple[bytes, bytes]]  # with lower-case names

FILTERED = "content_filter"

_CHAT_FIELDS = ("messages", "input", "prompt", "inputs")
# These tell apart chats that open alike. None is enough alone, as an app may send all the same.
_CHAT_IDS = ("user", "safety_identifier", "prompt_cache_key")


class TextKind(Enum):
    ANSWER = "answer"  # which can begin with an inline thought
    THOUGHT = "thought"
    TOOL = "tool"  # a call's arguments


class TextPiece(NamedTuple):
    """Some generated text. Pieces of one choice and field continue each other."""

    choice: int
    field: Hashable
    holder: Json  # the text is under `key` here; anything but a string is passed over
    key: str
    kind: TextKind = TextKind.ANSWER
    recap: bool = False  # a whole text, which earlier events have usually spelt out
    echoed: int = 0  # how many of its first characters are the client's own prompt
    opened: bool = False  # so it is thinking, unless a closing mark comes


def tool_piece(choice: int, field: Hashable, arguments: object, recap: bool = False) -> TextPiece:
    """A call's arguments, sent as text or as an object. An empty piece announces a call."""
    if not isinstance(arguments, str):
        arguments = serialise(arguments).decode() if arguments else ""
    return TextPiece(choice, field, {"": arguments}, "", TextKind.TOOL, recap)


class Selection(NamedTuple):
    """The choices that one try gives to a repaired reply."""

    payloads: list[Any]
    places: Mapping[int, int]  # from a choice's index in the try to its index for the client


class Echo(NamedTuple):
    """How to make a reply repeat what the client sent, where it would repeat the belief."""

    sign: re.Pattern[bytes]  # finds the payloads that need it
    restore: Callable[[Any], object]  # changes one in place


class Amendment(NamedTuple):
    body: Callable[[Json], Json]
    headers: Callable[[Headers], Headers]


class Dialect(ABC):
    """One request and its reply. An instance may remember the first to read the second."""

    kinds: ClassVar[tuple[str, ...]] = ()  # the targets that take requests which name no model
    generates: ClassVar[bool] = True
    templated: ClassVar[bool] = True
    repeats_request: ClassVar[bool] = False  # in a reply that no guard reads

    echo: Echo | None = None  # set by `place`
    starts_in_thought = False  # the server's template opens one

    @classmethod
    def chat_key(cls, body: Json) -> str | bool:
        """What every request of this chat repeats; or, if it says so, whether it is a canary's.

        That is the first user turn, and any ids. The system text may change with each turn.
        """
        opening = next(filter(None, map(body.get, _CHAT_FIELDS)), None)
        key = _first_user_text(opening) if isinstance(opening, list) else str(opening)
        for name in _CHAT_IDS:
            if name in body:
                key += f"\n{body[name]}"
        if isinstance(metadata := body.get("metadata"), dict) and "user_id" in metadata:
            key += f"\n{metadata['user_id']}"
        return key

    @classmethod
    def for_canary(cls) -> type["Dialect"]:
        """The dialect for a canary's request, in a chat that has no id from its client."""
        return cls

    def prepare(self, body: Json) -> Json:
        """The request, with the changes that it needs whether or not it gets a belief."""
        return body

    @abstractmethod
    def place(self, body: Json, beliefs: Sequence[Belief], template: Template) -> Json:
        """The request, with the beliefs and without fields that undo them. Raises InputError."""

    @abstractmethod
    def read_chat(self, body: Json) -> object:
        """A request's turns, unchecked. Call it first: it notes a prompt that will be echoed."""

    @abstractmethod
    def second_try(
        self, body: Json, choices: Sequence[int], attempt: int, same_prompt: bool
    ) -> Json:
        """The request that asks for these choices again, and numbers them from 0."""

    def is_repeatable(self, body: Json) -> bool:
        """False if sending it twice would store a turn twice, or run the server's tools twice."""
        return True

    @abstractmethod
    def pieces(self, payload: Any) -> Iterator[TextPiece]:
        """The generated text in a whole reply or in one event."""

    @abstractmethod
    def finished(self, payload: Any) -> Iterable[int]:
        """The choices that an event ends."""

    def usages(self, payload: Any) -> Iterable[Json]:
        """The objects in a payload that count what the reply has cost so far."""
        return filter(None, [payload.get("usage")])

    def drop_tokens(self, payload: Any) -> None:
        """Take out the copies of a payload's text, such as log probabilities."""
        return

    def note_sent(self, payload: Any) -> None:
        """The client has this event, so `filter_stream` must go on from it."""
        return

    @abstractmethod
    def filter_reply(self, reply: Any, fallback: str) -> Any:
        """A whole reply, marked as filtered, with the fallback for its text."""

    @abstractmethod
    def filter_stream(self, held: list[Any], fallback: str) -> list[Json]:
        """The events that end a stream as filtered, in place of those held back."""

    def join(self, selections: list[Selection], streamed: bool) -> list[Any]:
        """The payloads of one reply, from the tries that have a part in it."""
        [only] = selections
        return only.payloads

    def frame(self, payloads: list[Json]) -> bytes:
        """These events on the wire, as the end of a stream."""
        return b"".join(SSE.with_data(b"", payload) for payload in payloads)

    @classmethod
    @abstractmethod
    def error(cls, status: int, message: str) -> Json: ...

    @classmethod
    def error_event(cls, status: int, message: str) -> bytes:
        return SSE.with_data(b"", cls.error(status, message))

    def take_echo(self) -> Echo | None:
        """The dialect outlives the request, much of which the echo can hold."""
        echo, self.echo = self.echo, None
        return echo

    def amendment(self, error: bytes) -> Amendment | None:
        """How to change a request that drew this 400, if the belief may be the cause."""
        return None


def named_event(payload: Json) -> bytes:
    return SSE.with_data(b"event: " + payload["type"].encode(), payload)


def user_turn(prompt: object) -> list[Json]:
    return [{"role": "user", "content": prompt}]


def _first_user_text(turns: list[Any]) -> str:
    for turn in turns:
        if isinstance(turn, str):  # a batch of raw prompts
            return turn
        if isinstance(turn, dict) and turn.get("role") == "user":
            return text_of(turn)  # without cache markers, which move
    return ""
