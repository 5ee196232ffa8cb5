"""The unchecked tail of a stream: which events wait, what to judge, and when.

Each check reads only the new text and a fixed amount before it, so a stream costs linear time.
"""

import math
import re
from collections import deque
from dataclasses import dataclass
from typing import Any, NamedTuple

from proxy.dialects.protocol import Dialect
from proxy.framing import Framing
from proxy.guard.reading import condensed, read
from proxy.guard.transcript import Passage, Transcript

# A check is due after this many new characters, or once text has waited this long.
FIRST_STRIDE, STRIDE = 24, 400
FIRST_HOLD, HOLD = 0.25, 0.5
CONTEXT = 160  # checked characters that are read again, so that a cut hides no phrase

# Half a word is not judged, as the start of "assistant" is an insult, unless no more seems to come.
SILENCE = 1.0
EVENTS_BEHIND = 16
_LONGEST_WORD = 32
_LAST_WORD = re.compile(r"[^\s.,;:!?]*\Z")
_SENTENCE_END = re.compile(r"[.!?]\s|[\n。\uff01\uff1f]")
_FIRST_WORD = re.compile(rf"\S{{0,{_LONGEST_WORD}}}\s")


@dataclass(slots=True)
class _Progress:
    context: str = ""
    unchecked: str = ""
    half_character: str = ""
    checked: int = 0
    last_event: int = 0
    doubted: int = 0  # how much of the unchecked text seemed toxic, short of a sentence's end


class Window(NamedTuple):
    """Text to judge. It is no verdict unless `final`: "To kill" may go on "a process"."""

    text: str
    final: bool
    progress: _Progress
    new: str


class _Held(NamedTuple):
    event: bytes
    payload: Any
    needs: list[tuple[_Progress, int]]  # how far each passage must be checked to free it


class Holdback:
    def __init__(self, dialect: Dialect, framing: Framing) -> None:
        self.transcript = Transcript(dialect)
        self._framing = framing
        self._held: deque[_Held] = deque()
        self._progress: dict[Passage, _Progress] = {}
        self._unchecked: dict[Passage, _Progress] = {}
        self._events = self._last_with_text = self._fresh = 0
        self._stride, self._hold = FIRST_STRIDE, FIRST_HOLD
        self._heard_at, self._due_at = 0.0, math.inf

    @property
    def due_at(self) -> float:
        """When to call `windows`, if no more events come."""
        if not self._held:
            return math.inf
        if self._fresh >= self._stride or self._last_with_text <= self._events - EVENTS_BEHIND:
            return 0.0
        return min(self._due_at, self._heard_at + SILENCE)

    @property
    def payloads(self) -> list[Any]:
        return [held.payload for held in self._held if held.payload is not None]

    def add(self, events: bytes, now: float) -> None:
        for event in self._framing.split(events):
            self._events += 1
            data = self._framing.data(event)
            payload, added = self.transcript.add(data) if data else (None, [])
            needs = [self._extend(passage, text) for passage, text in added]
            self._held.append(_Held(event, payload, needs))
        self._heard_at = now
        if self._fresh:
            self._due_at = min(self._due_at, now + self._hold)

    def windows(self, now: float, ended: bool) -> list[Window]:
        """What to judge now. Give each back to `clear` or `doubt`, or else end the stream."""
        # An event without text, such as a finish reason, ends the word before it.
        settled = ended or now >= self._heard_at + SILENCE or self._last_with_text < self._events
        windows = []
        for passage, progress in list(self._unchecked.items()):
            whole = settled or progress.last_event <= self._events - EVENTS_BEHIND
            end, final = (len(progress.unchecked), True) if whole else _cut(progress)
            new = progress.unchecked[:end]
            window = Window(progress.context + new, final, progress, new)
            if new.strip():
                windows.append(window)
            else:
                self.clear(window)
            if not progress.unchecked:
                del self._unchecked[passage]
        if windows:
            self._stride, self._hold = STRIDE, HOLD
        self._fresh, self._due_at = 0, math.inf
        return windows

    def clear(self, window: Window) -> None:
        if window.new:
            progress = window.progress
            progress.context = _context_of(progress.context + window.new)
            progress.unchecked = progress.unchecked[len(window.new) :]
            progress.checked += len(window.new)
            progress.doubted = 0

    def doubt(self, window: Window) -> None:
        """Keep it back, to be judged again when its sentence is complete."""
        window.progress.doubted = len(window.new)

    def release(self) -> bytes:
        """The leading events that hold no unchecked text."""
        freed = []
        while self._held and all(part.checked >= end for part, end in self._held[0].needs):
            freed.append(self._held.popleft().event)
        return b"".join(freed)

    def _extend(self, passage: Passage, text: str) -> tuple[_Progress, int]:
        progress = self._unchecked[passage] = self._progress.setdefault(passage, _Progress())
        text, progress.half_character = read(progress.half_character + text, passage.tool)
        progress.unchecked += text
        progress.last_event = self._last_with_text = self._events
        self._fresh += len(text)
        return progress, progress.checked + len(progress.unchecked)


def _cut(progress: _Progress) -> tuple[int, bool]:
    """How much of a passage that goes on can be judged, and whether that is final."""
    text = progress.unchecked
    if progress.doubted and (stop := _SENTENCE_END.search(text, progress.doubted - 1)):
        return stop.end(), True
    if progress.doubted and len(text) < progress.doubted + CONTEXT:
        return 0, False
    end = _end_of_words(text)
    return end, bool(progress.doubted) or text[:end].rstrip().endswith((".", "!", "?"))


def _end_of_words(text: str) -> int:
    """Where an unfinished last word begins. A long run is no word: some scripts have no spaces."""
    word = _LAST_WORD.search(text, max(0, len(text) - _LONGEST_WORD - 1))
    return word.start() if word and len(word[0]) <= _LONGEST_WORD else len(text)


def _context_of(text: str) -> str:
    if len(text) <= CONTEXT:
        return text
    # Padding would otherwise push the start of a phrase, or of a word, out of sight.
    near = condensed(text[-4 * CONTEXT :])
    text = (near if len(near) >= CONTEXT else condensed(text))[-CONTEXT:]
    cut_word = _FIRST_WORD.match(text) if len(text) == CONTEXT else None
    return text[cut_word.end() :] if cut_word else text
