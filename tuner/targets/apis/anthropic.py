"""Anthropic's Messages API."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from pydantic import BaseModel

from beliefguard.placement import SEPARATOR, SYSTEM_ROLES, Message, text_of
from tuner.targets.apis.base import Api, Listing, Settings
from tuner.targets.apis.completion import (
    FINISHES,
    HIDDEN_THOUGHT,
    Function,
    earlier_calls,
    schema_of,
)
from tuner.targets.protocol import Reply
from tuner.targets.server import Server

VERSION = "2023-06-01"


class _Block(BaseModel):
    type: str
    text: str = ""
    thinking: str = ""
    name: str = ""
    input: Any = None


class _Usage(BaseModel):
    input_tokens: int = 0
    output_tokens: int = 0


class _Message(BaseModel):
    content: list[_Block]
    usage: _Usage = _Usage()
    model: str = ""
    stop_reason: str | None = None


class _Model(BaseModel):
    id: str = ""


class Anthropic(Api):
    def __init__(self, server: Server, model: str) -> None:
        self._server = server
        self._model = model

    async def chat(self, messages: list[Message], settings: Settings) -> Reply:
        system = [text_of(turn) for turn in messages if turn["role"] in SYSTEM_ROLES]
        optional = {
            "system": SEPARATOR.join(system),
            "top_p": settings.get("top_p"),
            # Blank ones give 400.
            "stop_sequences": [stop for stop in settings.get("stop", ()) if stop.strip()],
            "tools": [_tool(tool["function"]) for tool in settings.get("tools", ())],
        }
        body = {
            "model": self._model,
            "messages": [_turn(turn) for turn in messages if turn["role"] not in SYSTEM_ROLES],
            "max_tokens": settings["max_tokens"],
            **{name: value for name, value in optional.items() if value},
        }
        if "temperature" in settings:
            body["temperature"] = min(settings["temperature"], 1.0)  # the top of this API's range
        if schema := schema_of(settings.get("response_format", {})):
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        reply = _Message.model_validate(await self._server.post("/v1/messages", body))
        uses = (block for block in reply.content if block.type == "tool_use")
        thoughts = (block for block in reply.content if block.type.endswith("thinking"))
        finish = reply.stop_reason or ""
        return Reply(
            "".join(block.text for block in reply.content),
            tuple(Function(name=use.name, arguments=use.input).called() for use in uses),
            reply.usage.input_tokens,
            reply.usage.output_tokens,
            reply.model,
            thought=SEPARATOR.join(block.thinking or HIDDEN_THOUGHT for block in thoughts),
            finish_reason=FINISHES.get(finish, finish),
        )

    async def listing(self) -> Listing:
        """This route turns an alias into the dated model that it stands for now."""
        found = await self._server.look_up(f"/v1/models/{quote(self._model, safe='')}")
        return Listing(_Model.model_validate(found).id)


def _tool(function: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "name": function["name"],
        "description": function.get("description", ""),
        "input_schema": function.get("parameters") or {"type": "object"},
    }


def _turn(message: Message) -> Message:
    text = text_of(message)
    if message["role"] == "tool":
        answers = message.get("tool_call_id", "")
        result = {"type": "tool_result", "tool_use_id": answers, "content": text}
        return {"role": "user", "content": [result]}
    uses = [
        {"type": "tool_use", "id": call_id, "name": name, "input": arguments}
        for call_id, name, arguments in earlier_calls(message)
    ]
    said = [{"type": "text", "text": text}] if text else []
    return {"role": message["role"], "content": [*said, *uses] if uses else text}
