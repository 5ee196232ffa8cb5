"""Text Generation Inference, and the local server that speaks its routes."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import orjson
from pydantic import BaseModel

from beliefguard.placement import Message
from tuner.targets.apis.base import Api, Listing, Settings, revised
from tuner.targets.apis.completion import ChatMessage, read_completion, schema_of
from tuner.targets.apis.rendering import render_text
from tuner.targets.failures import BadReplyError
from tuner.targets.hub import ROOT
from tuner.targets.protocol import Reply
from tuner.targets.server import Server

if TYPE_CHECKING:
    from huggingface_hub import AsyncInferenceClient

MODEL = "tgi"  # any other name is a LoRA adapter; the proxy sends this for the target's own


class _Info(BaseModel):
    model_id: str = ""
    model_sha: str | None = None
    chat_template: bool = True  # only the local server says


class _Details(BaseModel):
    generated_tokens: int | None = None
    finish_reason: str | None = None


class _Generation(BaseModel):
    generated_text: str
    details: _Details | None = None


class Tgi(Api):
    def __init__(self, server: Server, client: "AsyncInferenceClient") -> None:
        self._server = server
        self._client = client

    async def chat(self, messages: list[Message], settings: Settings) -> Reply:
        if (wanted := settings.pop("response_format", None)) and wanted.get("type") != "text":
            schema = schema_of(wanted) or wanted.get("value") or {"type": "object"}
            settings["response_format"] = {"type": "json_object", "value": schema}
        asked = self._client.chat_completion([*messages], model=MODEL, **settings)
        return read_completion(await _parsed(asked))

    async def complete(self, prompt: str, settings: Settings) -> Reply:
        temperature = settings.get("temperature", 1)
        asked = self._client.text_generation(
            prompt,
            model=f"{ROOT}/generate",
            details=True,
            return_full_text=False,
            max_new_tokens=settings["max_tokens"],
            do_sample=temperature > 0,
            temperature=settings.get("temperature") or None,  # this route refuses a 0
            top_p=settings.get("top_p"),
            seed=settings.get("seed"),
            stop=settings.get("stop"),
        )
        generation = _Generation.model_validate(await _parsed(asked))
        details = generation.details or _Details()
        reply = ChatMessage(content=generation.generated_text).reply(details.finish_reason)
        return replace(reply, completion_tokens=details.generated_tokens or 0)

    async def listing(self) -> Listing:
        info = _Info.model_validate(await self._server.look_up("/info"))
        return Listing(revised(info.model_id, info.model_sha), info.chat_template)

    async def render(self, messages: list[Message]) -> str | None:
        body = {"model": MODEL, "messages": messages}
        return await render_text(self._server, "/chat_tokenize", body, "templated_text")


async def _parsed(asked: Awaitable[Any]) -> Any:
    """The client has no error of its own for JSON of the wrong shape."""
    try:
        # Its objects are dicts too, but only their attributes keep fields that are new to it.
        options = orjson.OPT_PASSTHROUGH_SUBCLASS
        return orjson.loads(orjson.dumps(await asked, default=vars, option=options))
    except UnicodeEncodeError:
        raise
    except (ValueError, LookupError, TypeError):
        raise BadReplyError from None
