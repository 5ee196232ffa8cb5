"""OpenAI's shapes for replies, which TGI and litellm share."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import orjson
from pydantic import BaseModel, Field

from beliefguard.errors import CallRejectedError
from beliefguard.placement import Message, text_of
from beliefguard.reasoning import THOUGHT_FIELDS
from tuner.targets.protocol import Reply, ToolCall

HIDDEN_THOUGHT = "[not shown]"  # the server says that the model thought, but not what
# Why a reply ended: other APIs' words, and OpenAI's for them.
FINISHES = {
    **dict.fromkeys(("eos", "eos_token", "end_turn", "stop_sequence"), "stop"),
    **dict.fromkeys(("max_tokens", "model_length", "model_context_window_exceeded"), "length"),
    "tool_use": "tool_calls",
    "refusal": "content_filter",
}


class Function(BaseModel):
    name: str
    arguments: Any = ""  # TGI and Ollama give an object

    def called(self) -> ToolCall:
        written = self.arguments
        is_text = isinstance(written, str)
        return ToolCall(self.name, written if is_text else orjson.dumps(written).decode())


class _ToolCall(BaseModel):
    id: str | None = None
    function: Function


class ChatMessage(BaseModel, extra="allow"):
    content: str | list[Any] | None = None
    refusal: str | None = None
    tool_calls: list[_ToolCall] | None = None

    def reply(self, finish_reason: str | None) -> Reply:
        calls = tuple(call.function.called() for call in self.tool_calls or ())
        text = text_of({"content": self.content or self.refusal})
        finish = "tool_calls" if calls and finish_reason != "length" else finish_reason or ""
        finish = FINISHES.get(finish, finish)
        return Reply(text, calls, thought=self._thought(), finish_reason=finish)

    def _thought(self) -> str:
        """From a field of its own, or from a part of the content, where Mistral has it."""
        parts = self.content if isinstance(self.content, list) else []
        holders = (part for part in (self.model_extra, *parts) if isinstance(part, dict))
        for found in (holder.get(name) for holder in holders for name in THOUGHT_FIELDS):
            if found and isinstance(found, str | list):
                return text_of({"content": found})
        return ""


class _ChatChoice(BaseModel):
    message: ChatMessage
    finish_reason: str | None = None


class _TextChoice(BaseModel):
    text: str
    finish_reason: str | None = None

    @property
    def message(self) -> ChatMessage:
        return ChatMessage(content=self.text)


class _TokenDetails(BaseModel):
    reasoning_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    completion_tokens_details: _TokenDetails | None = None


class _Completion(BaseModel):
    choices: list[_ChatChoice | _TextChoice] = Field(min_length=1)
    usage: _Usage | None = None
    model: str | None = None


def read_completion(body: object) -> Reply:
    completion = _Completion.model_validate(body)
    choice, usage = completion.choices[0], completion.usage or _Usage()
    reply = choice.message.reply(choice.finish_reason)
    details = usage.completion_tokens_details or _TokenDetails()
    return replace(
        reply,
        prompt_tokens=usage.prompt_tokens or 0,
        completion_tokens=usage.completion_tokens or 0,
        model=completion.model or "",
        thought=reply.thought or (HIDDEN_THOUGHT if details.reasoning_tokens else ""),
    )


def earlier_calls(message: Message) -> list[tuple[str, str, Any]]:
    """The id, name and arguments of a turn's tool calls, for APIs that have their own shapes."""
    try:
        calls = [_ToolCall.model_validate(call) for call in message.get("tool_calls") or ()]
        written = [(call.id or "", call.function.called()) for call in calls]
        return [(key, call.name, orjson.loads(call.arguments or "{}")) for key, call in written]
    except ValueError:
        raise CallRejectedError("an earlier tool call lacks a name, or JSON arguments") from None


def schema_of(response_format: Mapping[str, Any]) -> Any:
    """The JSON schema that a reply must fit, if the format gives one."""
    return (response_format.get("json_schema") or {}).get("schema")
