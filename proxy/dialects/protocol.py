"""What the proxy needs to know of an API. Forwarding and guarding are written once, above it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple

from beliefguard.belief import Belief
from beliefguard.templates import Template
from proxy.dialects.chat_key import chat_key
from proxy.framing import SSE

Json = dict[str, Any]
Headers = list[tuple[bytes, bytes]]  # with lower-case names

FILTERED = "content_filter"


class Piece(NamedTuple):
    """Some generated text. Pieces of one choice and field continue each other."""

    choice: int
    field: Hashable
    text: object  # anything but a non-empty string is passed over
    tool: bool = False  # arguments of a tool call
    recap: bool = False  # a whole text, which earlier events have usually spelt out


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

    @classmethod
    def chat_key(cls, body: Json) -> str | bool:
        """What every request of this chat repeats; or, if it says so, whether it is a canary's."""
        return chat_key(body)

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
    def pieces(self, payload: Any) -> Iterator[Piece]:
        """The generated text in a whole reply or in one event."""

    @abstractmethod
    def filter_reply(self, reply: Any, choices: Collection[int]) -> Any:
        """A whole reply, with these choices emptied and marked as filtered."""

    @abstractmethod
    def filter_stream(self, held: list[Any]) -> bytes:
        """The events that end a stream as filtered. The first of those held back has text."""

    @classmethod
    @abstractmethod
    def error(cls, status: int, message: str) -> Json: ...

    @classmethod
    def error_event(cls, status: int, message: str) -> bytes:
        return SSE.with_data(b"", cls.error(status, message))

    def take_echo(self) -> Echo | None:
        """It can hold much of the request, which should not wait in the judge's queue."""
        echo, self.echo = self.echo, None
        return echo

    def amendment(self, error: bytes) -> Amendment | None:
        """How to change a request that drew this 400, if the belief may be the cause."""
        return None


def named_event(payload: Json) -> bytes:
    return SSE.with_data(b"event: " + payload["type"].encode(), payload)
