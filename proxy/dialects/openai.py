"""What OpenAI's APIs share: the shape of an error, and for two of them, a list of choices."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from proxy.dialects.fields import resampled
from proxy.dialects.protocol import FILTERED, Dialect, Json, Selection, TextPiece

_ENVELOPE = ("id", "object", "created", "model", "system_fingerprint")


class OpenAI(Dialect):
    @classmethod
    def error(cls, status: int, message: str) -> Json:
        kind = "server_error" if status >= 500 else "invalid_request_error"
        return {"error": {"message": message, "type": kind, "param": None, "code": None}}


class Choices(OpenAI):
    def __init__(self) -> None:
        self._is_open: dict[int, bool] = {}  # for each choice that the client has seen

    @abstractmethod
    def choice_pieces(self, index: int, choice: Json) -> Iterator[TextPiece]: ...

    @abstractmethod
    def saying(self, text: str, streamed: bool, opens: bool) -> Json:
        """The field that holds a choice's text, with this text in it."""

    def second_try(
        self, body: Json, choices: Sequence[int], attempt: int, same_prompt: bool
    ) -> Json:
        body = resampled(body, attempt, same_prompt)
        return body | {"n": len(choices)} if body.get("n") else body

    def pieces(self, payload: Any) -> Iterator[TextPiece]:
        for index, choice in _choices(payload):
            yield from self.choice_pieces(index, choice)

    def finished(self, payload: Any) -> Iterable[int]:
        return [index for index, choice in _choices(payload) if choice.get("finish_reason")]

    def drop_tokens(self, payload: Any) -> None:
        payload.pop("__verbose", None)  # llama.cpp's
        for _, choice in _choices(payload):
            choice["logprobs"] = None
            choice.pop("token_ids", None)

    def note_sent(self, payload: Any) -> None:
        for index, choice in _choices(payload):
            self._is_open[index] = not choice.get("finish_reason")

    def filter_reply(self, reply: Any, fallback: str) -> Any:
        said = self.saying(fallback, streamed=False, opens=True)
        choices = [_choice(index, said, FILTERED) for index, _ in _choices(reply)]
        return _envelope(reply, "usage") | {"choices": choices}

    def filter_stream(self, held: list[Any], fallback: str) -> list[Json]:
        unsent = {index for payload in held for index, _ in _choices(payload)}
        indices = sorted(unsent | {index for index, is_open in self._is_open.items() if is_open})
        steps = [(fallback, None), ("", FILTERED)] if fallback else [("", FILTERED)]
        events: list[Json] = []
        for text, reason in steps:
            choices = [
                _choice(i, self.saying(text, True, not (events or i in self._is_open)), reason)
                for i in indices
            ]
            events.append(_envelope(held[0] if held else {}) | {"choices": choices})
        return _with_usage(events, held)

    def join(self, selections: list[Selection], streamed: bool) -> list[Any]:
        joined = []
        for payloads, places in selections:
            for payload in payloads:
                kept = [c | {"index": places[i]} for i, c in _choices(payload) if i in places]
                # A server's own fields can hold the text of the other choices again.
                rest = payload if len(kept) == len(_choices(payload)) else _envelope(payload)
                rest = {name: value for name, value in rest.items() if name != "usage"}
                joined += [rest | {"choices": [choice]} for choice in kept]
        # OpenAI's client files a stream's choices in the order in which they first appear.
        joined.sort(key=lambda part: part["choices"][0]["index"])
        if not streamed:
            joined = [joined[0] | {"choices": [part["choices"][0] for part in joined]}]
        joined = _with_usage(joined, [p for selection in selections for p in selection.payloads])
        shared = {name: joined[0][name] for name in ("id", "created") if name in joined[0]}
        return [payload | shared for payload in joined]

    def frame(self, payloads: list[Json]) -> bytes:
        return super().frame(payloads) + b"data: [DONE]\n\n"


def _choices(payload: Json) -> list[tuple[int, Json]]:
    return [(choice.get("index", 0), choice) for choice in payload.get("choices") or ()]


def _choice(index: int, said: Json, finish_reason: str | None) -> Json:
    return {"index": index, **said, "logprobs": None, "finish_reason": finish_reason}


def _envelope(payload: Json, *more: str) -> Json:
    return {name: payload[name] for name in (*_ENVELOPE, *more) if name in payload}


def _with_usage(events: list[Json], original: list[Json]) -> list[Json]:
    """Ended with the usage as the server sent it: beside the last choice, or in its own event."""
    counted = next((payload for payload in reversed(original) if payload.get("usage")), None)
    if counted is None:
        return events
    if counted.get("choices"):
        return [*events[:-1], events[-1] | {"usage": counted["usage"]}]
    return [*events, _envelope(counted, "usage") | {"choices": []}]
