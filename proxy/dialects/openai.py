"""What OpenAI's APIs share: the shape of an error, and for two of them, a list of choices."""

from abc import abstractmethod
from collections.abc import Collection, Iterator
from typing import Any

from proxy.dialects.protocol import FILTERED, Dialect, Json, Piece
from proxy.framing import SSE

_ENVELOPE = ("id", "object", "created", "model", "system_fingerprint")


class OpenAI(Dialect):
    @classmethod
    def error(cls, status: int, message: str) -> Json:
        kind = "server_error" if status >= 500 else "invalid_request_error"
        return {"error": {"message": message, "type": kind, "param": None, "code": None}}


class Choices(OpenAI):
    def __init__(self) -> None:
        self._unfinished: set[int] = set()

    @abstractmethod
    def choice_pieces(self, index: int, choice: Json) -> Iterator[Piece]: ...

    @abstractmethod
    def emptied(self, choice: Json | None) -> Json:
        """The fields that hold a choice's text, with none in them."""

    def pieces(self, payload: Any) -> Iterator[Piece]:
        for choice in payload.get("choices") or ():
            index = choice.get("index", 0)
            if choice.get("finish_reason"):
                self._unfinished.discard(index)
            else:
                self._unfinished.add(index)
            yield from self.choice_pieces(index, choice)

    def filter_reply(self, reply: Any, choices: Collection[int]) -> Any:
        filtered = [
            self._filtered(index, choice)
            if (index := choice.get("index", 0)) in choices
            else choice
            for choice in reply["choices"]
        ]
        # A server's own fields, such as llama.cpp's `__verbose`, can hold the text again.
        kept = {name: reply[name] for name in (*_ENVELOPE, "usage") if name in reply}
        return kept | {"choices": filtered}

    def filter_stream(self, held: list[Any]) -> bytes:
        unsent = (choice for event in reversed(held) for choice in event.get("choices") or ())
        firsts = dict.fromkeys(self._unfinished) | {part.get("index", 0): part for part in unsent}
        last = {name: held[0][name] for name in _ENVELOPE if name in held[0]}
        last["choices"] = [self._filtered(index, firsts[index]) for index in sorted(firsts)]
        return SSE.with_data(b"", last) + b"data: [DONE]\n\n"

    def _filtered(self, index: int, choice: Json | None) -> Json:
        return {"index": index, **self.emptied(choice), "logprobs": None, "finish_reason": FILTERED}
