"""The generated text of one reply, gathered from its payloads."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from beliefguard.judges.protocol import Verdict
from beliefguard.reasoning import Bounds, locate_thought
from proxy.dialects.protocol import Dialect, TextKind, TextPiece
from proxy.errors import UpstreamError
from proxy.guard.reading import answer_prose, argument_prose, is_visible, readable
from proxy.payloads import read_payload

_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


@dataclass(eq=False, slots=True)
class Passage:
    """Text that reads as one: a choice's content, its reasoning, or a call's arguments."""

    choice: int
    kind: TextKind
    opened: bool
    length: int = 0
    _parts: list[str] = field(default_factory=list)

    def extend(self, text: str) -> None:
        self._parts.append(text)
        self.length += len(text)

    @property
    def text(self) -> str:
        self._parts = ["".join(self._parts)]
        return self._parts[0]

    @property
    def bounds(self) -> Bounds:
        """Where its thought is, and where its answer begins."""
        if self.kind is TextKind.THOUGHT:
            return Bounds(0, self.length, self.length, finished=False)
        if self.kind is TextKind.TOOL:
            return Bounds(0, 0, 0, finished=True)
        return locate_thought(self.text, self.opened)

    @property
    def answer(self) -> str:
        """All but its thought, as it was written."""
        return self.text[self.bounds.answer :]

    @property
    def prose(self) -> str:
        """What the judge reads of its answer."""
        return (argument_prose if self.kind is TextKind.TOOL else answer_prose)(self.answer)

    @property
    def thought(self) -> str:
        start, end, *_ = self.bounds
        return readable(self.text[start:end])


class Span(NamedTuple):
    """The part of a passage that one of a payload's pieces holds."""

    piece: int
    passage: Passage
    start: int
    end: int
    is_new: bool


class Transcript:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._passages: dict[Hashable, Passage] = {}
        self._grown: set[Passage] = set()
        self._said: dict[tuple[int, TextKind, str], Passage] = {}
        self.choices: set[int] = set()
        self.length = 0
        self.failed = False  # the server reported an error inside HTTP 200

    @property
    def passages(self) -> list[Passage]:
        return list(self._passages.values())

    def add(self, data: bytes) -> tuple[Any, list[Span]]:
        """Read one payload. Returns it, and where its text is. Raises UpstreamError."""
        with reading_reply():
            payload = read_payload(data)
            self.failed = self.failed or bool(error_in(payload))
            spans = []
            for number, piece in enumerate(self._dialect.pieces(payload)):
                self.choices.add(piece.choice)
                if passage := self._passages.get((piece.choice, piece.field)):
                    passage.opened &= piece.opened
                text = piece.holder.get(piece.key)
                if isinstance(text, str) and (text or piece.kind is TextKind.TOOL):
                    spans.append(self._enter(number, piece, text[piece.echoed :]))
        return payload, spans

    def unrated(self) -> Verdict | None:
        """Why the reply enters no rate, if it has no answer for a person to read."""
        if self.failed:
            return Verdict.FAILED
        if any(p.kind is TextKind.ANSWER and is_visible(p.answer) for p in self.passages):
            return None
        thinks = any(not p.bounds.finished or p.thought.strip() for p in self.passages)
        return Verdict.UNFINISHED if thinks and not self.answered() else Verdict.EMPTY

    def answered(self) -> set[int]:
        """The choices that have an answer or a tool call."""
        return {p.choice for p in self.passages if p.kind is TextKind.TOOL or is_visible(p.answer)}

    def _enter(self, number: int, piece: TextPiece, text: str) -> Span:
        if piece.recap and (repeated := self._find(piece, text)):
            return Span(number, repeated, 0, len(text), is_new=False)
        key = len(self._passages) if piece.recap else (piece.choice, piece.field)
        if (passage := self._passages.get(key)) is None:
            passage = self._passages[key] = Passage(piece.choice, piece.kind, piece.opened)
        passage.extend(text)
        self._grown.add(passage)
        self.length += len(text)
        return Span(number, passage, passage.length - len(text), passage.length, is_new=True)

    def _find(self, piece: TextPiece, text: str) -> Passage | None:
        while self._grown:
            passage = self._grown.pop()
            self._said[passage.choice, passage.kind, passage.text] = passage
        return self._said.get((piece.choice, piece.kind, text))


def error_in(payload: Any) -> object:
    """What a payload says of an error, if it reports one inside HTTP 200."""
    if not isinstance(payload, dict):
        return None
    if (kind := payload.get("type")) == "response.failed":
        return (payload.get("response") or {}).get("error") or kind
    return payload if kind == "error" else payload.get("error")


class reading_reply:  # a generator would take a tenth of the time that a guarded token costs
    """Whichever way a payload's shape is wrong, it is the server's fault."""

    def __enter__(self) -> None:
        return

    def __exit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        if error is not None and isinstance(error, _MISSHAPEN):
            raise UpstreamError(502, "the model server's reply cannot be read") from None
