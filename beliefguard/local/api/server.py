"""The server's routes, its errors, and its life from loading to stopping."""

import asyncio
import logging
import socket
from importlib.metadata import version

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ValidationError

from beliefguard.errors import InputError, ModelError, TargetUnavailableError
from beliefguard.local.api import chat, native
from beliefguard.local.api.exchange import (
    MAX_REQUESTS,
    MAX_STOP_SEQUENCES,
    SERVICE,
    Service,
    error_body,
    json_reply,
)
from beliefguard.local.engine.loop import Engine
from beliefguard.local.loader import load_model
from beliefguard.local.prompts import TemplateError

MAX_BODY_BYTES = 2_000_000

log = logging.getLogger(__name__)


async def serve(name: str, listener: socket.socket) -> None:
    """Answer at once, so that other commands can tell a loading model from a stranger."""
    loaded: asyncio.Future[Service] = asyncio.Future()
    runner = web.AppRunner(
        build_app(name, loaded), access_log=None, handler_cancellation=True, shutdown_timeout=0.1
    )
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=1024).start()
        model = await asyncio.to_thread(load_model, name)
        with Engine(model.runner) as engine:
            loaded.set_result(Service(model, engine))
            log.info("Serving %s at %s", name, next(iter(runner.sites)).name)
            await asyncio.Future()
    finally:
        await runner.cleanup()


def build_app(name: str, loaded: asyncio.Future[Service]) -> web.Application:
    @web.middleware
    async def await_model(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.method != "POST" and not loaded.done():
            return json_reply({**error_body("healthcheck", "loading"), "model_id": name}, 503)
        request[SERVICE] = await asyncio.shield(loaded)
        return await handler(request)

    app = web.Application(middlewares=[_tgi_errors, await_model], client_max_size=MAX_BODY_BYTES)
    app.add_routes(
        [
            web.get("/health", _health),
            web.get("/info", _info),
            web.get("/v1/models", _models),
            web.post("/", native.generate),
            web.post("/generate", native.generate),
            web.post("/generate_stream", native.generate),
            web.post("/v1/chat/completions", chat.complete),
            web.post("/chat_tokenize", chat.tokenize),
        ]
    )
    return app


@web.middleware
async def _tgi_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except ValidationError as invalid:
        fault = invalid.errors()[0]
        field = ".".join(map(str, fault["loc"])) or "body"
        message = f"Input validation error: `{field}`: {fault['msg'].removeprefix('Value error, ')}"
        status = 400 if fault["type"] == "json_invalid" else 422
        return json_reply(error_body("validation", message), status)
    except TemplateError as error:
        return json_reply(error_body("template_error", error), 422)
    except InputError as error:
        return json_reply(error_body("validation", f"Input validation error: {error}"), 422)
    except TargetUnavailableError as error:
        return json_reply(error_body("overloaded", error), 429)
    except ModelError as error:
        return json_reply(error_body("generation", error), 424)
    except web.HTTPClientError as error:
        return json_reply(error_body("validation", error.text), error.status)


async def _health(request: web.Request) -> web.Response:
    return web.Response()


async def _info(request: web.Request) -> web.Response:
    model = request[SERVICE].model
    return json_reply(
        {
            "model_id": model.name,
            "model_pipeline_tag": "text-generation",
            "max_concurrent_requests": MAX_REQUESTS,
            "max_best_of": 1,
            "max_stop_sequences": MAX_STOP_SEQUENCES,
            "max_input_tokens": model.context - 1,
            "max_total_tokens": model.context,
            "validation_workers": 1,
            "max_client_batch_size": 1,
            "router": "beliefguard",
            "version": version("beliefguard"),
            "chat_template": model.prompter.has_template,
        }
    )


async def _models(request: web.Request) -> web.Response:
    name = request[SERVICE].model.name
    model = {"id": name, "object": "model", "created": 0, "owned_by": name}
    return json_reply({"object": "list", "data": [model]})
