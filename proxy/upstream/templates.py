"""Finds out, and remembers for a while, what each model's chat template does with a system role."""

import asyncio
import time

import orjson

from proxy.dialects.protocol import Headers, Json, Template
from proxy.errors import UpstreamError
from proxy.upstream.protocol import Reply, Upstream

MAX_MODELS = 256
KEEP_SECONDS = 60.0  # the model behind a name can change
PROBE_TIMEOUT = 2.0

PLAIN = Template()
_LASTING_REFUSALS = (400, 404, 405, 422)  # no such route, or a template that will not render
_MARK = "beliefguard-probe"
_PROBE = [{"role": "system", "content": _MARK}, {"role": "user", "content": "Hello"}]


class Templates:
    def __init__(self, kind: str, upstream: Upstream) -> None:
        self._kind, self._upstream = kind, upstream
        # Ollama keeps only system messages when a chat grows long.
        self._plain = Template(developer_role=kind != "ollama")
        self._known: dict[str, tuple[float, Template]] = {}

    def recall(self, model: str) -> Template | None:
        """What is known, or None if the server should be asked."""
        expiry, template = self._known.get(model, (0.0, PLAIN))
        if expiry > time.monotonic():
            return template
        return None if self._kind in ("tgi", "local", "ollama") else PLAIN

    def remember(self, model: str, template: Template) -> None:
        self._known.pop(model, None)
        if len(self._known) >= MAX_MODELS:
            del self._known[next(iter(self._known))]
        self._known[model] = (time.monotonic() + KEEP_SECONDS, template)

    async def ask(self, model: str, headers: Headers) -> Template:
        """Ask without generating. If the server will not say, the last answer stands."""
        _, template = self._known.get(model, (0.0, self._plain))
        if model in self._known:  # so that other requests do not wait for the same answer
            self.remember(model, template)
        try:
            if self._kind == "ollama":
                reply, said = await self._post("/api/show", headers, {"model": model})
                if reply.failed:
                    return template
                template = self._plain._replace(default_system=_text(said, "system"))
            else:
                chat = {"model": model, "messages": _PROBE}
                reply, said = await self._post("/chat_tokenize", headers, chat)
                if reply.failed and reply.status not in _LASTING_REFUSALS:
                    return template
                template = Template(system_role=_MARK in (_text(said, "templated_text") or _MARK))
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
