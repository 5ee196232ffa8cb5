"""Reaches every other provider through litellm, behind the OpenAI chat route."""

import asyncio
import re
from collections.abc import AsyncIterator
from functools import lru_cache
from typing import Any

from multidict import CIMultiDict

from beliefguard.config import TargetConfig
from beliefguard.litellm import litellm_arguments
from beliefguard.remote.negotiation import Negotiator
from beliefguard.remote.status import StatusError
from proxy.dialects.chat import Chat
from proxy.dialects.protocol import Headers, Json
from proxy.errors import RequestError, UpstreamError
from proxy.framing import SSE
from proxy.intake.body import parse
from proxy.payloads import serialise
from proxy.routes import CHAT
from proxy.upstream.protocol import UpstreamReply

# litellm takes its own settings, such as `api_base`, among the same keywords, so only these pass.
_FIELDS = frozenset(
    (
        *("messages", "stream", "stream_options", "n", "stop", "seed", "user", "service_tier"),
        *("max_tokens", "max_completion_tokens", "temperature", "top_p", "top_k", "logit_bias"),
        *("presence_penalty", "frequency_penalty", "logprobs", "top_logprobs", "response_format"),
        *("tools", "tool_choice", "parallel_tool_calls", "functions", "function_call"),
        *("reasoning_effort", "thinking", "verbosity", "modalities", "audio", "prediction"),
        *("web_search_options", "prompt_cache_key", "safety_identifier"),
    )
)
# A model that refuses these is sent the chat without them. Other refusals are the client's to see.
_NEGOTIABLE = ("temperature", "top_p", "max_tokens")
# Some providers put the name in a URL, or take a URL for a name.
_PLAIN_NAME = re.compile(r"\w[\w.:@-]*(/\w[\w.:@-]*)*")


class LitellmUpstream:
    def __init__(self, litellm: Any, config: TargetConfig, timeout: float) -> None:
        self._litellm, self._config, self._timeout = litellm, config, timeout
        self._closing: set[asyncio.Task[None]] = set()
        # One for each kind of request, so that what one client drew changes no other's settings.
        self._negotiator = lru_cache(256)(lambda _kind: Negotiator())

    async def __call__(
        self, method: str, path: str, headers: Headers, body: bytes
    ) -> UpstreamReply:
        if path.partition("?")[0] != CHAT.path:
            raise RequestError(404, f"a litellm target is served on {CHAT.path} only")
        request = parse(body)
        key = dict(headers).get(b"authorization", b"").rpartition(b" ")[2].decode(errors="replace")
        holds_none = self._config.url is None and self._config.api_key_env is None
        arguments = {name: value for name, value in request.items() if name in _FIELDS}
        arguments |= litellm_arguments(self._config, None if holds_none else key or None)
        arguments["model"] = self._model(request.get("model"))
        try:
            answer = await self._complete(arguments)
        except StatusError as error:
            return _failure(error)
        if not request.get("stream"):
            return _json_reply(200, answer.model_dump())
        stream = _Chunks(answer, self._closing)
        return UpstreamReply(200, CIMultiDict({"Content-Type": "text/event-stream"}), stream=stream)

    async def close(self) -> None:
        for task in self._closing:
            task.cancel()

    async def _complete(self, arguments: Json) -> Any:
        kind = (arguments["model"], sorted(arguments), arguments.get("temperature"))
        settings = {name: arguments.pop(name) for name in _NEGOTIABLE if name in arguments}

        async def attempt(kept: Json) -> Any:
            try:
                return await self._litellm.acompletion(**arguments | kept, timeout=self._timeout)
            except Exception as error:  # its errors have no common base
                raise _as_status(error) from None

        return await self._negotiator(repr(kind)).send(settings, attempt)

    def _model(self, asked: str | None) -> str:
        """The model that the client names, always at the configured provider."""
        provider, prefixed, _ = self._config.model.partition("/")
        if not asked or asked in (self._config.model, self._config.name):
            return self._config.model
        if not (prefixed and _PLAIN_NAME.fullmatch(asked)):
            raise RequestError(404, "there is no such model; see /v1/models")
        return f"{provider}/{asked.removeprefix(f'{provider}/')}"


class _Chunks:
    framing = SSE

    def __init__(self, answer: Any, closing: set[asyncio.Task[None]]) -> None:
        self._answer, self._closing = answer, closing
        self._chunks: AsyncIterator[Any] | None = aiter(answer)

    async def read(self) -> bytes:
        if self._chunks is None:
            return b""
        try:
            chunk = await anext(self._chunks, None)
        except Exception:
            raise UpstreamError(502, "the provider broke off its reply") from None
        if chunk is None:
            self._chunks = None
            return b"data: [DONE]\n\n"
        return SSE.with_data(b"", chunk.model_dump(exclude_none=True))

    def close(self) -> None:
        task = asyncio.create_task(self._answer.aclose())
        self._closing.add(task)
        task.add_done_callback(self._closing.discard)


def _as_status(error: Exception) -> StatusError:
    status = getattr(error, "status_code", None)
    status = status if isinstance(status, int) and 400 <= status < 600 else 502
    if type(error).__name__ == "Timeout":  # given as 408, which would say that nothing had begun
        status = 504
    message = str(getattr(error, "message", "")).partition("\nTraceback")[0]
    wait = (getattr(error, "litellm_response_headers", None) or {}).get("retry-after")
    return StatusError(status, message.encode(errors="replace"), wait)


def _failure(error: StatusError) -> UpstreamReply:
    message = error.body.decode() or "the provider's call failed"
    reply = _json_reply(error.status, Chat.error(error.status, message))
    if error.retry_after:
        reply.headers["Retry-After"] = error.retry_after
    return reply


def _json_reply(status: int, payload: Json) -> UpstreamReply:
    headers = CIMultiDict({"Content-Type": "application/json"})
    return UpstreamReply(status, headers, serialise(payload), failed=status >= 400)
