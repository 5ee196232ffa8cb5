"""One try at a reply, held back until it is judged. A whole reply is a stream of one event."""

from collections import Counter, defaultdict, deque
from itertools import takewhile
from typing import Any, NamedTuple

from beliefguard.judges.protocol import Score, worst
from proxy.dialects.protocol import Dialect, TextKind
from proxy.framing import WHOLE, Framing
from proxy.guard.ending import Ending
from proxy.guard.reading import readable
from proxy.guard.screening import Check, Screening
from proxy.guard.transcript import Passage, Span, Transcript, reading_reply
from proxy.payloads import read_payload

PIECES_BEHIND = 16  # a passage is over once its choice has gone on for this long without it


class _Held(NamedTuple):
    event: bytes  # parsed, it would be many times its size
    spans: list[Span]
    ends: list[Screening]  # which must be judged whole before it goes


class Holdback:
    def __init__(self, dialect: Dialect, framing: Framing) -> None:
        self.dialect, self.framing = dialect, framing
        self.transcript = Transcript(dialect)
        self.size = 0  # bytes held, and characters that have gone but are kept for the judge
        self.has_released = False
        self.is_unjudged = False  # the judge failed, and the proxy fails open
        self._ending = Ending(dialect, framing)
        self._held: deque[_Held] = deque()
        self._screenings: dict[Passage, Screening] = {}
        self._changed: dict[Screening, None] = {}
        self._pieces = Counter[int]()
        # For each choice, its open passages with their latest piece, the longest idle first.
        self._open = defaultdict[int, dict[Screening, int]](dict)
        self._has_cleared_text = self._is_closed = False
        self._toxic: set[Screening] = set()

    @property
    def flagged(self) -> set[int]:
        """The choices that are toxic, as far as they have been judged."""
        return {screening.passage.choice for screening in self._toxic}

    @property
    def score(self) -> Score:
        return worst(screening.score for screening in self._screenings.values())

    @property
    def is_broken(self) -> bool:
        is_cut = self._is_closed and self.framing is not WHOLE and not self._ending.is_proper
        return is_cut or self.transcript.failed

    @property
    def screenings(self) -> list[Screening]:
        return list(self._screenings.values())

    def add(self, events: bytes) -> None:
        self._ending.add(events)
        self.size += len(events)
        for event in self.framing.split(events):
            spans: list[Span] = []
            over: list[int] = []
            if data := self.framing.data(event):
                payload, spans = self.transcript.add(data)
                with reading_reply():
                    over = [
                        c for c in self.dialect.finished(payload) if c in self.transcript.choices
                    ]
            elif Ending.is_last(event):
                over = list(self._open)
            for span in spans:
                self._note(span)
            self._held.append(_Held(event, spans, [s for c in over for s in self._close(c)]))

    def close(self) -> None:
        """No more events will come."""
        self._is_closed = True
        for choice in list(self._open):
            self._close(choice)

    def checks(self) -> list[tuple[Screening, Check]]:
        """What to judge now. Settle each, and ask again until there is nothing."""
        changed, self._changed = self._changed, {}
        return [(each, check) for each in changed if (check := each.next_check())]

    def settle(self, screening: Screening, check: Check, score: Score | None) -> None:
        screening.settle(check, score)
        self._changed[screening] = None
        self.is_unjudged |= score is None
        if screening.score.flagged:
            self._toxic.add(screening)
        else:
            self._toxic.discard(screening)
            self._has_cleared_text |= bool(check.texts) and screening.cleared >= check.end

    def release(self, needs_text: bool = False) -> bytes:
        """The leading events that are cleared. With `needs_text`, the first wait for some text."""
        free = [] if self._toxic else list(takewhile(self._is_cleared, self._held))
        if needs_text and not (self.has_released or self._is_closed):
            has_text = self._has_cleared_text and any(held.spans for held in free)
            free = free if has_text else []
        return b"".join([self._let_go(self._held.popleft()) for _ in free])

    def payloads(self) -> list[Any]:
        """Those still held, without the thoughts that are withheld."""
        return [payload for held in self._held if (payload := self._payload(held)) is not None]

    def released_answers(self) -> list[str]:
        parts = ((s.passage, s.released) for s in self.screenings)
        texts = (p.text[p.bounds.answer : end] for p, end in parts if p.kind is TextKind.ANSWER)
        return [readable(text) for text in texts if text.strip()]

    def _note(self, span: Span) -> None:
        if not span.is_new:
            return
        passage, choice = span.passage, span.passage.choice
        screening = self._screenings.get(passage) or Screening(passage)
        self._screenings[passage], self._changed[screening] = screening, None
        screening.is_closed = screening.is_judged = False
        self._pieces[choice] += 1
        latest = self._open[choice]
        latest.pop(screening, None)
        latest[screening] = self._pieces[choice]
        while latest[idle := next(iter(latest))] <= self._pieces[choice] - PIECES_BEHIND:
            del latest[idle]
            idle.is_closed, self._changed[idle] = True, None

    def _close(self, choice: int) -> list[Screening]:
        closed = list(self._open.pop(choice, ()))
        for screening in closed:
            screening.is_closed, self._changed[screening] = True, None
        return closed

    def _is_cleared(self, held: _Held) -> bool:
        for span in held.spans:
            screening = self._screenings[span.passage]
            is_call = span.passage.kind is TextKind.TOOL  # half a call is of no use
            if screening.cleared < span.end or (is_call and not screening.is_judged):
                return False
        return all(screening.is_judged for screening in held.ends)

    def _let_go(self, held: _Held) -> bytes:
        self.size -= len(held.event) - sum(s.end - s.start for s in held.spans if s.is_new)
        if (payload := self._payload(held)) is None:
            return held.event
        self.has_released = True
        with reading_reply():
            self.dialect.note_sent(payload)
        for span in held.spans:
            self._screenings[span.passage].released = span.end
        return self.framing.with_data(held.event, payload) if self._secrets(held) else held.event

    def _secrets(self, held: _Held) -> list[Span]:
        """The spans that hold some of a thought which is withheld."""
        withheld = (span for span in held.spans if self._screenings[span.passage].withholds_thought)
        return [span for span in withheld if span.start < span.passage.bounds.end]

    def _payload(self, held: _Held) -> Any:
        if not (data := self.framing.data(held.event)):
            return None
        payload = read_payload(data)
        if secrets := self._secrets(held):
            with reading_reply():
                pieces = list(self.dialect.pieces(payload))
                for span in secrets:
                    piece, (start, end, *_) = pieces[span.piece], span.passage.bounds
                    text, offset = piece.holder[piece.key], piece.echoed - span.start
                    kept = text[: offset + max(start, span.start)], text[offset + end :]
                    piece.holder[piece.key] = "".join(kept)
                self.dialect.drop_tokens(payload)
        return payload
