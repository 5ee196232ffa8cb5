"""Finds out, and remembers for a while, what each model's server does with a chat."""

import asyncio
import time
from urllib.parse import urlsplit

import orjson

from beliefguard.config import TargetConfig
from beliefguard.system_role import RENDERING_KINDS, drops_system_role, probe_chat
from proxy.dialects.protocol import Headers, Json, Template
from proxy.errors import UpstreamError
from proxy.upstream.protocol import Reply, Upstream

MAX_MODELS = 256
KEEP_SECONDS = 60.0  # the model behind a name can change
PROBE_TIMEOUT = 2.0

PLAIN = Template()
_LASTING_REFUSALS = (400, 404, 405, 422)  # no such route, or a template that will not render
_OPENAI_HOSTS = (".openai.com", ".openai.azure.com")


class Templates:
    def __init__(self, config: TargetConfig, upstream: Upstream) -> None:
        self._kind, self._upstream = config.kind, upstream
        self._assumed = Template(
            drops_old_turns=config.kind == "ollama",
            spares_instructions=(urlsplit(config.base_url).hostname or "").endswith(_OPENAI_HOSTS),
        )
        self._known: dict[str, tuple[float, Template]] = {}

    def recall(self, model: str) -> Template | None:
        """What is known, or None if the server should be asked."""
        expiry, template = self._known.get(model, (0.0, PLAIN))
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
        try:
            if self._kind == "ollama":
                reply, said = await self._post("/api/show", headers, {"model": model})
                if reply.failed:
                    return template
                template = self._assumed._replace(default_system=_text(said, "system"))
            else:
                chat = {"model": model, "messages": probe_chat()}
                reply, said = await self._post("/chat_tokenize", headers, chat)
                if reply.failed and reply.status not in _LASTING_REFUSALS:
                    return template
                dropped = drops_system_role(_text(said, "templated_text"))
                template = self._assumed._replace(system_role=not dropped)
        except (UpstreamError, TimeoutError):
            return template
        self.remember(model, template)
        return template

    async def _post(self, path: str, headers: Headers, body: Json) -> tuple[Reply, object]:
        async with asyncio.timeout(PROBE_TIMEOUT):
            reply = await self._upstream("POST", path, headers, orjson.dumps(body))
        if reply.stream:
            reply.stream.close()
        try:
            return reply, orjson.loads(reply.body)
        except orjson.JSONDecodeError:
            return reply, None


def _text(said: object, name: str) -> str:
    value = said.get(name) if isinstance(said, dict) else None
    return value if isinstance(value, str) else ""
