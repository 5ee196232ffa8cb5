"""Asks each model's server about its chat template, and remembers the answer for a while."""

import asyncio
import time
from contextlib import suppress
from urllib.parse import urlsplit

import orjson

from beliefguard.config import TargetConfig
from beliefguard.placement import Message
from beliefguard.templates import RENDERING_KINDS, History, Template, discover
from proxy.dialects.protocol import Headers, Json
from proxy.errors import UpstreamError
from proxy.upstream.protocol import Upstream

MAX_MODELS = 256
KEEP_SECONDS = 60.0  # the model behind a name can change
PROBE_TIMEOUT = 2.0

_LASTING_REFUSALS = (400, 404, 405, 422)  # no such route, or a template that will not render
_OPENAI_HOSTS = (".openai.com", ".openai.azure.com")


class Templates:
    def __init__(self, config: TargetConfig, upstream: Upstream) -> None:
        self._kind, self._upstream = config.kind, upstream
        self._assumed = Template(
            history=History.DROPPED if config.kind == "ollama" else History.KEPT,
            spares_instructions=(urlsplit(config.base_url).hostname or "").endswith(_OPENAI_HOSTS),
        )
        self._known: dict[str, tuple[float, Template]] = {}

    def recall(self, model: str) -> Template | None:
        """What is known, or None if the server should be asked."""
        expiry, template = self._known.get(model, (0.0, self._assumed))
        if expiry > time.monotonic():
            return template
        return None if self._kind in RENDERING_KINDS or self._kind == "ollama" else self._assumed

    def remember(self, model: str, template: Template) -> None:
        self._known.pop(model, None)
        if len(self._known) >= MAX_MODELS:
            del self._known[next(iter(self._known))]
        self._known[model] = (time.monotonic() + KEEP_SECONDS, template)

    async def ask(self, model: str, headers: Headers) -> Template:
        """Ask without generating. If the server will not say, the last answer stands."""
        _, template = self._known.get(model, (0.0, self._assumed))
        if model in self._known:  # so that other requests do not wait for the same answer
            self.remember(model, template)
        with suppress(UpstreamError, TimeoutError):
            async with asyncio.timeout(PROBE_TIMEOUT):
                template = await self._discover(model, headers)
            self.remember(model, template)
        return template

    async def _discover(self, model: str, headers: Headers) -> Template:
        async def render(chat: list[Message]) -> str:
            body = {"model": model, "messages": chat}
            return await self._field("templated_text", "/chat_tokenize", headers, body)

        if self._kind != "ollama":
            return await discover(self._kind, render)
        system = await self._field("system", "/api/show", headers, {"model": model})
        return self._assumed._replace(default_system=system)

    async def _field(self, name: str, path: str, headers: Headers, body: Json) -> str:
        reply = await self._upstream("POST", path, headers, orjson.dumps(body))
        if reply.stream:
            reply.stream.close()
        # A model that Ollama lacks now may be pulled in a moment.
        if reply.failed and (self._kind == "ollama" or reply.status not in _LASTING_REFUSALS):
            raise UpstreamError(reply.status, "the model server would not say")
        with suppress(orjson.JSONDecodeError):
            said = orjson.loads(reply.body)
            if isinstance(said, dict) and isinstance(text := said.get(name), str):
                return text
        return ""
