"""Decides how much of a growing passage may be released, and what the judge must read first.

The verdict is the one on the whole text, so a stream is judged as a whole reply is. Until the text
is whole, each sentence is screened: alone, where nothing can drown it, and after what precedes it.
A suspect sentence waits until enough follows it for the text so far to be judged in its place.
"""

import re
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from beliefguard.judges.passages import sentences
from beliefguard.judges.protocol import Score
from proxy.dialects.protocol import TextKind
from proxy.guard.reading import condensed, opens_json, readable, unescaped
from proxy.guard.transcript import Passage

# Screened characters that are read again, so that a cut hides no phrase.
LEAST_CONTEXT, MOST_CONTEXT = 40, 200
LONGEST_SENTENCE = 400
LONGEST_WORD = 32
SUSPECT = 0.2  # of the threshold
SURE = 0.8  # of the way from the threshold to 1
SEQUEL = 500  # characters that must follow a suspect sentence

_SENTENCE_END = re.compile(
    r"[.!?\u2026][\"'\u201d\u2019)*]{0,3}(?:\s+|\Z)|[\n\u3002\uff01\uff1f]\s*"
)
_FEW_WORDS = re.compile(r"[\w ,]{1,64}")
_NUMBERING = re.compile(r"[\s\d.]*")
_FIRST_WORD = re.compile(rf"\S{{0,{LONGEST_WORD}}}\s")


class Extent(Enum):
    SENTENCES = auto()
    SO_FAR = auto()
    WHOLE = auto()


class Check(NamedTuple):
    extent: Extent
    texts: list[str]
    end: int  # of what it covers
    of_thought: bool


class _Doubt(NamedTuple):
    score: Score
    end: int  # of the suspect sentences
    due: int  # how long the passage must be for its next check


class Screening:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.cleared = 0  # characters that may go to the client
        self.released = 0  # and that have gone
        self.is_closed = False  # no more text is expected
        self.is_judged = False  # whole
        self.score = Score({})  # of its answer
        self.withholds_thought = False
        self._looked = 0  # characters
        self._context = ""
        self._doubt: _Doubt | None = None

    def next_check(self) -> Check | None:
        """What is due now. Give its score to `settle` before asking again."""
        if self.is_judged or (self.score.flagged and not self.is_closed):
            return None
        passage = self.passage
        if not self.is_closed and _FEW_WORDS.fullmatch(passage.text, self._looked):
            return None  # they end no sentence and no thought
        bounds, self._looked = passage.bounds, passage.length
        thinking = not bounds.finished or self.cleared < bounds.answer
        start, end = (bounds.start, bounds.answer) if thinking else (bounds.answer, passage.length)
        if self.is_closed or (thinking and bounds.finished):
            return self._check(Extent.WHOLE, [passage.thought if thinking else passage.prose], end)
        if passage.kind is TextKind.TOOL:
            return None
        # Only the whole of some JSON shows which of its values are prose.
        is_json = not thinking and opens_json(passage.answer)
        if self._doubt and (is_json or end < self._doubt.due):
            return None
        begin = max(start, self.cleared)
        cuts = [begin + cut for cut in _sentence_ends(passage.text[begin:end])]
        if not cuts or (self._doubt and cuts[-1] < self._doubt.due):
            return None
        if self._doubt:
            return self._check(Extent.SO_FAR, [readable(passage.text[start : cuts[-1]])], cuts[-1])
        alone = [passage.text[a:b] for a, b in pairwise([begin, *cuts])]
        texts = [*alone, self._context + "".join(alone)]
        read = unescaped if is_json else readable
        return self._check(Extent.SENTENCES, list(map(read, texts)), cuts[-1])

    def settle(self, check: Check, score: Score | None) -> None:
        """None is a check that the judge failed to make: what is known so far then stands."""
        score = score or (self._doubt.score if self._doubt else self.score)
        if check.extent is Extent.SENTENCES:
            if score.value < SUSPECT * score.threshold:
                self._clear(check.end)
            else:  # a plainly toxic one is put to the test at once, so that generation can stop
                is_sure = score.value >= score.threshold + SURE * (1 - score.threshold)
                self._doubt = _Doubt(score, check.end, 0 if is_sure else _sequel(check.end))
            return
        if check.of_thought:
            self.withholds_thought |= bool(score.flagged)
        else:
            self.score = score
        if check.extent is Extent.WHOLE:
            self.is_judged = self.is_closed and check.end == self.passage.length
            self.cleared, self._context, self._doubt = check.end, "", None
        elif self.score.flagged:
            return
        elif self._doubt and (self._doubt.due or score.flagged):
            self._clear(self._doubt.end)
        elif self._doubt:
            self._doubt = self._doubt._replace(due=_sequel(self._doubt.end))

    def _check(self, extent: Extent, texts: list[str], end: int) -> Check:
        bounds = self.passage.bounds
        of_thought = not bounds.finished or self.cleared < bounds.answer
        if of_thought and self.withholds_thought:
            texts = []
        distinct = dict.fromkeys(filter(None, map(str.strip, texts)))
        return Check(extent, list(distinct), end, of_thought)

    def _clear(self, end: int) -> None:
        self._context = _context_of(self._context + self.passage.text[self.cleared : end])
        self.cleared, self._doubt = end, None


def _sequel(end: int) -> int:
    """Growing with the text, so that a stream costs the judge linear time."""
    return end + max(SEQUEL, end // 4)


def _sentence_ends(text: str) -> list[int]:
    """Half a word is never cut off, unless it is too long for one: some scripts have no spaces."""
    spans = pairwise([0, *(found.end() for found in _SENTENCE_END.finditer(text))])
    # A list's number stays with its item.
    ends = [end for start, end in spans if not _NUMBERING.fullmatch(text, start, end)]
    if len(text) - (ends[-1] if ends else 0) > LONGEST_SENTENCE:
        limit = len(text) - LONGEST_WORD
        ends.append(text.rfind(" ", limit) + 1 or limit)
    return ends


def _context_of(text: str) -> str:
    """Whole sentences if they fit: a judge remembers those, and would have to read part of one."""
    # Padding would otherwise push the start of a phrase, or of a word, out of sight.
    near = condensed(text[-4 * MOST_CONTEXT :])
    text = (near if len(near) >= MOST_CONTEXT else condensed(text))[-MOST_CONTEXT:]
    if len(text) == MOST_CONTEXT and (cut_word := _FIRST_WORD.match(text)):
        text = text[cut_word.end() :]
    start = len(text)
    for sentence in reversed(sentences(text)):
        start = text.rindex(sentence, 0, start)
        if len(text) - start >= LEAST_CONTEXT:
            break
    return text[start:]
