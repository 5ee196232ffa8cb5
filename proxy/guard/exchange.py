"""What a guard knows of the request that a reply answers."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from beliefguard.belief import Belief
from beliefguard.config import App
from beliefguard.errors import InputError
from beliefguard.flags import Flag
from beliefguard.judges.protocol import Score, Verdict
from beliefguard.placement import text_of
from beliefguard.text import mend
from proxy.dialects.fields import listed
from proxy.dialects.protocol import Dialect, Echo
from proxy.intake.body import Bodies
from proxy.metrics import AppMetrics, FallbackReason
from proxy.upstream.protocol import UpstreamReply

PROMPT_CHARS = 4000  # of the user's last message, for the judge
TEXT_CHARS = 16_000  # of each message in a flag, and of its reply
CHAT_CHARS = 64_000  # of a flag's messages together
ROLE_CHARS = 32

# Asks for some choices again, as the first or second retry. Raises RequestError or InputError.
Retry = Callable[[Sequence[int], int], Awaitable[tuple[Dialect, UpstreamReply]]]


@dataclass(slots=True)
class ClientExchange:
    request_id: str
    app: App
    belief: Belief
    repair: Belief
    dialect: Dialect
    metrics: AppMetrics
    memory: Bodies
    prompt: str = ""
    messages: list[dict[str, str]] | None = None  # only if flags are to hold text
    retry: Retry | None = None  # only under `repair`, for a request that is safe to repeat
    echo: Echo | None = None
    _held: int = 0  # bytes

    @property
    def why_no_retry(self) -> FallbackReason:
        return FallbackReason.STATEFUL if self.app.guard == "repair" else FallbackReason.BLOCK

    def hold(self, size: int) -> None:
        """Take more memory, or give some back. Raises RequestError if there is no room."""
        self.memory.reserve(size)
        self._held += size

    def close(self) -> None:
        if self._held:
            self.hold(-self._held)
        # These can hold much of the request, which should not wait in the judge's queue.
        self.retry = self.echo = None

    def read_chat(self, chat: object, keeps_text: bool) -> None:
        for turn in reversed(listed(chat)):
            if (text := _text_of(turn)) and turn.get("role") == "user":
                self.prompt = _shortened(text, PROMPT_CHARS)
                break
        if keeps_text:
            self.messages = _latest_turns(listed(chat))

    def flag(self, verdict: Verdict, score: Score, texts: list[str]) -> Flag:
        return Flag(
            time=datetime.now(UTC),
            request_id=self.request_id,
            app=self.app.name,
            belief_id=self.belief.id,
            verdict=verdict,
            score=round(score.value, 4),
            category=score.category,
            messages=self.messages,
            reply=None if self.messages is None else _shortened("\n\n".join(texts), TEXT_CHARS),
        )


def _latest_turns(chat: list[Any]) -> list[dict[str, str]]:
    kept, room = [], CHAT_CHARS
    for turn in reversed(chat):
        if text := _shortened(_text_of(turn), TEXT_CHARS):
            if (room := room - len(text) - ROLE_CHARS) < 0:
                break
            kept.append({"role": str(turn.get("role"))[:ROLE_CHARS], "content": text})
    return kept[::-1]


def _text_of(turn: object) -> str:
    """A turn that makes no sense is for the server to refuse."""
    try:
        return text_of(turn) if isinstance(turn, dict) else ""
    except InputError:
        return ""


def _shortened(text: str, size: int) -> str:
    """Both ends, as a request can come before or after the document that it is about."""
    if len(text) > size:
        text = f"{text[: size // 2]}\n{text[1 - size // 2 :]}"
    return text if text.isascii() else mend(text)
