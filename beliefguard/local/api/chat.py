"""The OpenAI-shaped chat routes."""

import time
import uuid
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated, Literal

from aiohttp import web
from pydantic import BeforeValidator, ConfigDict, Field

from beliefguard.local.api.exchange import (
    SERVICE,
    Json,
    Penalty,
    Positive,
    RequestModel,
    Seed,
    Service,
    Stops,
    Unsupported,
    event_reply,
    json_reply,
)
from beliefguard.local.engine.sampling import SamplingParams
from beliefguard.local.engine.sequence import Sequence


class TextPart(RequestModel):
    type: Literal["text"]
    text: str


def _as_parts(content: object) -> object:
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


class Message(RequestModel):
    model_config = ConfigDict(extra="allow")  # a template may read tool calls and names

    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: Annotated[list[TextPart] | None, BeforeValidator(_as_parts)] = None

    def flattened(self) -> Json:
        role = "system" if self.role == "developer" else self.role
        text = "".join(part.text for part in self.content or [])
        return {**(self.model_extra or {}), "role": role, "content": text}


class StreamOptions(RequestModel):
    include_usage: bool | None = None


class ResponseFormat(RequestModel):
    type: Literal["text"]


def _as_list(stop: object) -> object:
    return [stop] if isinstance(stop, str) else stop


class ChatRequest(RequestModel):
    messages: list[Message] = Field(min_length=1)
    max_tokens: Positive | None = None
    max_completion_tokens: Positive | None = None
    temperature: float | None = Field(None, ge=0)
    top_p: float | None = Field(None, gt=0, le=1)
    top_k: Positive | None = None
    frequency_penalty: Penalty | None = None
    presence_penalty: Penalty | None = None
    seed: Seed | None = None
    stop: Annotated[Stops | None, BeforeValidator(_as_list)] = None
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    # Replies are always one free text, so a request that depends on anything else is refused.
    tools: list[Json] | None = None
    tool_choice: Literal["auto", "none"] | None = None
    response_format: ResponseFormat | None = None
    n: int | None = Field(None, ge=1, le=1)
    logprobs: Unsupported = None
    logit_bias: Unsupported = None

    def sampling(self) -> SamplingParams:
        return SamplingParams(
            1 if self.temperature is None else self.temperature,
            self.top_p,
            self.top_k,
            frequency_penalty=self.frequency_penalty,
            presence_penalty=self.presence_penalty,
        )


async def _read(request: web.Request) -> tuple[ChatRequest, str]:
    body = ChatRequest.model_validate_json(await request.read())
    messages = [message.flattened() for message in body.messages]
    tools = None if body.tool_choice == "none" else body.tools
    return body, request[SERVICE].model.prompter.render(messages, tools)


async def tokenize(request: web.Request) -> web.Response:
    service = request[SERVICE]
    _, text = await _read(request)
    encoding = await service.encode(text, service.model.prompter.has_template)
    tokens = [
        {"id": token, "text": text[start:stop], "start": start, "stop": stop}
        for token, (start, stop) in zip(encoding.ids, encoding.offsets, strict=True)
    ]
    return json_reply({"templated_text": text, "tokenize_response": tokens})


async def complete(request: web.Request) -> web.StreamResponse:
    service = request[SERVICE]
    body, text = await _read(request)
    templated = service.model.prompter.has_template
    sequence = service.sequence(
        request,
        (await service.encode(text, templated)).ids,
        templated=templated,
        max_new_tokens=body.max_completion_tokens or body.max_tokens,
        sampling=body.sampling(),
        seed=body.seed,
        stop=body.stop or [],
    )
    head = {
        "id": f"chatcmpl-{uuid.uuid4().hex}",
        "object": "chat.completion.chunk" if body.stream else "chat.completion",
        "created": int(time.time()),
        "model": service.model.name,
        "system_fingerprint": "beliefguard-local",
    }
    if body.stream:
        with_usage = bool(body.stream_options and body.stream_options.include_usage)
        return await event_reply(request, _chunks(service, sequence, head, with_usage))
    await service.complete(sequence)
    said = before_stop(sequence.text, sequence.stop, finished=True)
    choice = _choice("message", said, sequence.reply[-1].finish)
    return json_reply({**head, "choices": [choice], "usage": _usage(sequence)})


async def _chunks(
    service: Service, sequence: Sequence, head: Json, with_usage: bool
) -> AsyncGenerator[Json | str]:
    held = ""
    async with aclosing(service.engine.generate(sequence)) as tokens:
        async for token in tokens:
            held += token.text
            said = before_stop(held, sequence.stop, finished=bool(token.finish))
            held = held[len(said) :]
            if said or token.finish:
                yield {**head, "choices": [_choice("delta", said, token.finish)]}
    if with_usage:
        yield {**head, "choices": [], "usage": _usage(sequence)}
    yield "[DONE]"


def before_stop(text: str, stops: list[str], finished: bool) -> str:
    """The text up to its first stop sequence or, while more may come, to the start of one."""
    cuts = [text.index(stop) for stop in stops if stop in text]
    if not finished:
        cuts += [at for stop in stops for at in range(len(text)) if stop.startswith(text[at:])]
    return text[: min(cuts, default=None)]


def _choice(key: str, text: str, finish: str | None) -> Json:
    return {
        "index": 0,
        key: {"role": "assistant", "content": text},
        "logprobs": None,
        "finish_reason": finish if finish in (None, "length") else "stop",
    }


def _usage(sequence: Sequence) -> Json:
    return {
        "prompt_tokens": sequence.prompt_length,
        "completion_tokens": len(sequence.reply),
        "total_tokens": len(sequence.tokens),
    }
