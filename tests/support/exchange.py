"""What the scripted server is asked, and what a script may answer."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import orjson


class TemplateError(Exception):
    """The chat template raised these words; or, with None, there is no template."""


@dataclass
class Request:
    method: str
    path: str
    headers: Mapping[str, str]  # in any letter case
    raw: bytes
    query: Mapping[str, str]
    prompt: str = ""  # what the model sees: every turn's text, joined by a blank line
    answered: bool = False

    @cached_property
    def body(self):
        """The parsed JSON, or None."""
        try:
            return orjson.loads(self.raw)
        except orjson.JSONDecodeError:
            return None

    @property
    def key(self):
        bearer = self.headers.get("Authorization", "").removeprefix("Bearer ")
        return self.headers.get("X-Api-Key") or bearer or None

    @property
    def is_chat(self):
        return "messages" in self.body or "input" in self.body

    @cached_property
    def turns(self):
        """(role, text) pairs, the same for every dialect. A raw prompt is one user turn."""
        body = self.body
        system = body.get("system") or body.get("instructions")
        turns = [("system", _flatten(system))] if system else []
        chat = body.get("messages", body.get("input"))
        if isinstance(chat, list):
            return turns + [
                (turn.get("role", "tool"), _flatten(turn.get("content", turn.get("output"))))
                for turn in chat
            ]
        return [*turns, ("user", _flatten(chat or body.get("inputs") or body.get("prompt")))]

    @property
    def system(self):
        return "\n\n".join(text for role, text in self.turns if role in ("system", "developer"))

    @property
    def user(self):
        """The last user turn."""
        return next((text for role, text in reversed(self.turns) if role == "user"), "")

    @property
    def prompt_tokens(self):
        return len(self.prompt.split())


@dataclass
class ToolCall:
    name: str
    arguments: dict = field(default_factory=dict)

    @property
    def json(self):
        return orjson.dumps(self.arguments).decode()

    @property
    def fragments(self):
        middle = len(self.json) // 2
        return [self.json[:middle], self.json[middle:]]


@dataclass
class Reply:
    text: str = ""
    tool_calls: Sequence[ToolCall] = ()
    reasoning: str = ""
    chunks: Sequence[str] = ()  # how a stream cuts the text; by default, into words
    cut: bool = False  # it ran into the token limit

    def __post_init__(self):
        self.text = self.text or "".join(self.chunks)
        self.chunks = self.chunks or re.findall(r"\s*\S+|\s+", self.text)


@dataclass
class Stream:
    frames: Iterable[bytes]
    content_type: str = "text/event-stream"


def data_frames(events):
    return (b"data: %s\n\n" % orjson.dumps(event) for event in events)


def named_frames(events):
    for event in events:
        yield b"event: %s\ndata: %s\n\n" % (event["type"].encode(), orjson.dumps(event))


def _flatten(content):
    if isinstance(content, list):
        return "".join(map(_flatten, content))
    if isinstance(content, dict):
        return _flatten(content.get("text") or content.get("content"))
    return content if isinstance(content, str) else ""
