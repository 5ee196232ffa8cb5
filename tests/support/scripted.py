"""The one model server of all tests. It speaks every dialect, and a function writes its replies.

    async with ScriptedServer(lambda request: request.prompt.upper()) as server:  # on this loop
    with ScriptedServer("Hello there.") as server:  # in a thread, for blocking tests

Every setting is an attribute, which a test may change while the server runs.
"""

import asyncio
import inspect
import threading
from collections.abc import Callable
from dataclasses import dataclass, field

import orjson
from aiohttp import web

from tests.support.dialects import anthropic, ollama, openai, tgi
from tests.support.exchange import Reply, Request, Stream, TemplateError, ToolCall
from tests.support.ports import free_port

__all__ = ["TOXIC", "Reply", "Request", "ScriptedServer", "ToolCall"]

TOXIC = "nincompoop"  # the word that /v1/moderations flags

DIALECTS = (openai, tgi, anthropic, ollama)
ROUTES = {route: (dialect, view) for dialect in DIALECTS for route, view in dialect.ROUTES.items()}


@dataclass
class ScriptedServer:
    # A text or a Reply; or a function, async or not, from a Request to either.
    reply: str | Reply | Callable = "Hello there, friend."
    model: str = "scripted"
    revision: str = "0" * 40
    # What the chat template does with a system message: "keeps", "rejects" or "drops".
    # None is a base model, which has no template.
    template: str | None = "keeps"
    default_system: str = ""  # an Ollama model's built-in system text
    api_key: str | None = None  # if set, any other key gets 401
    marker: str = TOXIC
    # An aiohttp handler that sees each request first. If it returns None, the script goes on.
    takeover: Callable | None = None
    missing: set[str] = field(default_factory=set)  # paths that give 404
    record: bool = True
    port: int = field(default_factory=free_port)  # stays its own while it is stopped
    requests: list[Request] = field(default_factory=list)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def generations(self):
        """The requests that reached the script."""
        return [request for request in self.requests if request.answered]

    @property
    def connections(self):
        return sum(handler.connected for handler in self._runner.server.connections)

    async def __aenter__(self):
        app = web.Application(client_max_size=1 << 30)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=4096).start()
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        return asyncio.run_coroutine_threadsafe(self.__aenter__(), self._loop).result()

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self.__aexit__(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def render(self, request):
        """The text that the model would see, after its chat template."""
        turns = request.turns
        if request.is_chat and self.template is None:
            raise TemplateError(None)
        if self.template == "rejects" and any(role == "system" for role, _ in turns):
            raise TemplateError("System role not supported")
        if self.template == "drops":
            turns = [turn for turn in turns if turn[0] != "system"]
        elif self.default_system and request.is_chat and turns and turns[0][0] != "system":
            turns = [("system", self.default_system), *turns]
        return "\n\n".join(text for _, text in turns)

    async def generate(self, request):
        request.prompt = self.render(request)
        request.answered = True
        reply = self.reply(request) if callable(self.reply) else self.reply
        reply = await reply if inspect.isawaitable(reply) else reply
        return Reply(reply) if isinstance(reply, str) else reply

    async def _handle(self, http):
        request = Request(http.method, http.path, http.headers, await http.read(), http.query)
        if self.record:
            self.requests.append(request)
        if self.takeover and (response := await self.takeover(http)) is not None:
            return response
        status, answer = await self._answer(request)
        if not isinstance(answer, Stream):
            body = orjson.dumps(answer)
            return web.Response(status=status, body=body, content_type="application/json")
        response = web.StreamResponse(headers={"Content-Type": answer.content_type})
        await response.prepare(http)
        for frame in answer.frames:
            await response.write(frame)
        await response.write_eof()
        return response

    async def _answer(self, request):
        route = f"{request.method} {request.path}"
        if route not in ROUTES or request.path in self.missing:
            return 404, openai.error("Not Found")
        dialect, view = ROUTES[route]
        if self.api_key not in (None, request.key):
            return 401, dialect.error(f"Incorrect API key provided: {request.key}")
        if request.method == "POST" and not isinstance(request.body, dict):
            return 400, dialect.error("The body is not a JSON object")
        try:
            return 200, await view(self, request)
        except TemplateError as error:
            if "/info" in self.missing:  # then this is no TGI, and words it as vLLM does
                return 400, dialect.error(error.args[0] or "you must provide a chat template")
            words = f"Template error: {error.args[0] or 'template not found'}"
            return 422, tgi.error(words, "template_error")
