"""What the routes share: checking a request, running it, and writing replies and errors."""

import asyncio
import secrets
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Annotated, Any

import orjson
from aiohttp import web
from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from tokenizers import Encoding

from beliefguard.errors import InputError, ModelError, TargetUnavailableError
from beliefguard.local.engine.loop import Engine
from beliefguard.local.engine.sampling import SamplingParams
from beliefguard.local.engine.sequence import Sequence
from beliefguard.local.loader import Model

MAX_REQUESTS = 512  # of each priority, so that the tuner cannot crowd users out
MAX_STOP_SEQUENCES = 4
DEFAULT_NEW_TOKENS = 1024

Json = dict[str, Any]


def _refuse(value: object) -> object:
    if value:
        raise ValueError("is not supported by the local server")
    return value


Unsupported = Annotated[Any, AfterValidator(_refuse)]
Positive = Annotated[int, Field(gt=0)]
Seed = Annotated[int, Field(ge=0, lt=2**64)]
Penalty = Annotated[float, Field(ge=-2, le=2)]
Stop = Annotated[str, Field(min_length=1, max_length=1000)]
Stops = Annotated[list[Stop], Field(max_length=MAX_STOP_SEQUENCES)]


class RequestModel(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


@dataclass(frozen=True)
class Service:
    model: Model
    engine: Engine

    async def encode(self, text: str, templated: bool) -> Encoding:
        return await asyncio.to_thread(self.model.prompter.encode, text, templated)

    def sequence(
        self,
        request: web.Request,
        prompt: list[int],
        *,
        templated: bool,
        max_new_tokens: int | None,
        sampling: SamplingParams,
        seed: int | None,
        stop: list[str],
    ) -> Sequence:
        """A sequence for the engine, if the request is within TGI's rules and there is room."""
        context = self.model.context
        if not prompt:
            raise InputError("`inputs` cannot be empty")
        if len(prompt) >= context:
            raise InputError(f"`inputs` must have less than {context} tokens. Given: {len(prompt)}")
        max_new_tokens = max_new_tokens or min(DEFAULT_NEW_TOKENS, context - len(prompt))
        if len(prompt) + max_new_tokens > context:
            raise InputError(
                f"`inputs` tokens + `max_new_tokens` must be <= {context}. "
                f"Given: {len(prompt)} `inputs` tokens and {max_new_tokens} `max_new_tokens`"
            )
        urgent = request.headers.get("X-Beliefguard-Priority", "").lower() != "low"
        if self.engine.in_flight(urgent) >= MAX_REQUESTS:
            raise TargetUnavailableError("Model is overloaded")
        return Sequence(
            prompt,
            max_new_tokens,
            sampling,
            secrets.randbits(63) if seed is None else seed,
            stop,
            self.model.end_tokens,
            self.model.prompter.speller(templated),
            urgent,
        )

    async def complete(self, sequence: Sequence) -> None:
        async for _ in self.engine.generate(sequence):
            pass


SERVICE = web.RequestKey("service", Service)


def json_reply(body: object, status: int = 200) -> web.Response:
    return web.Response(body=orjson.dumps(body), status=status, content_type="application/json")


def error_body(error_type: str, message: object) -> Json:
    return {"error": str(message), "error_type": error_type}


async def event_reply(
    request: web.Request, events: AsyncGenerator[Json | str]
) -> web.StreamResponse:
    response = web.StreamResponse(
        headers={"Content-Type": "text/event-stream", "Cache-Control": "no-cache"}
    )

    async def send(event: Json | str) -> None:
        data = event.encode() if isinstance(event, str) else orjson.dumps(event)
        await response.write(b"data: " + data + b"\n\n")

    with suppress(ConnectionError):
        await response.prepare(request)
        try:
            async with aclosing(events):
                async for event in events:
                    await send(event)
        except ModelError as error:
            await send(error_body("generation", error))
    return response
