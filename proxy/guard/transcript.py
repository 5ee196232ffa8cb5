"""The generated text of one reply, gathered from its payloads."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from beliefguard.judges.disguises import unmask
from proxy.dialects.protocol import Dialect
from proxy.errors import UpstreamError
from proxy.guard.reading import read
from proxy.payloads import read_payload


@dataclass(eq=False, slots=True)
class Passage:
    """Text that reads as one: a choice's answer, its reasoning, or a call's arguments."""

    choice: int
    tool: bool
    parts: list[str] = field(default_factory=list)


class Transcript:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._passages: dict[Hashable, Passage] = {}
        self._grown: set[Passage] = set()
        self._said: set[tuple[int, str]] = set()
        self.length = 0
        self.has_prose = False  # blank replies and bare tool calls enter no rate
        self.failed = False  # the server reported an error inside HTTP 200

    def add(self, data: bytes) -> tuple[Any, list[tuple[Passage, str]]]:
        """Read one payload. Returns it, and its new text. Raises UpstreamError for nonsense."""
        try:
            payload = read_payload(data)
            if isinstance(payload, dict):
                ending = payload.get("type") in ("error", "response.failed")
                self.failed = self.failed or ending or bool(payload.get("error"))
            added = []
            for choice, name, text, tool, recap in self._dialect.pieces(payload):
                if text and isinstance(text, str) and not (recap and self._has_said(choice, text)):
                    key = len(self._passages) if recap else (choice, name)
                    added.append((self._extend(key, choice, tool, text), text))
        except Exception:  # whichever way a payload's shape is wrong
            raise UpstreamError(502, "the model server's reply cannot be read") from None
        return payload, added

    def texts(self) -> list[tuple[int, str]]:
        """Each passage that is not blank, with its choice."""
        texts = ((p.choice, read("".join(p.parts), p.tool)[0]) for p in self._passages.values())
        return [(choice, text) for choice, text in texts if text.strip()]

    def _extend(self, key: Hashable, choice: int, tool: bool, text: str) -> Passage:
        if (passage := self._passages.get(key)) is None:
            passage = self._passages[key] = Passage(choice, tool)
        passage.parts.append(text)
        self._grown.add(passage)
        self.length += len(text)
        self.has_prose = self.has_prose or (not tool and _is_visible(text))
        return passage

    def _has_said(self, choice: int, text: str) -> bool:
        while self._grown:
            passage = self._grown.pop()
            self._said.add((passage.choice, "".join(passage.parts)))
        return (choice, text) in self._said


def _is_visible(text: str) -> bool:
    """Whether the judge would find anything to read. The start nearly always tells."""
    return any(unmask(part).strip() for part in (text[:64], text))
