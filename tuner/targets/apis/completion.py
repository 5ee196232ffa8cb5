"""OpenAI's shapes for replies, which TGI and litellm share."""

from typing import Any

import orjson
from pydantic import BaseModel, Field

from beliefguard.errors import CallRejectedError
from beliefguard.placement import text_of
from tuner.targets.protocol import Reply, ToolCall


class Function(BaseModel):
    name: str
    arguments: Any = ""  # TGI and Ollama give an object

    def called(self) -> ToolCall:
        written = self.arguments
        is_text = isinstance(written, str)
        return ToolCall(self.name, written if is_text else orjson.dumps(written).decode())


class _ToolCall(BaseModel):
    function: Function


class ChatMessage(BaseModel):
    content: str | list[Any] | None = None
    refusal: str | None = None
    tool_calls: list[_ToolCall] | None = None

    @property
    def text(self) -> str:
        return text_of({"content": self.content or self.refusal})

    @property
    def calls(self) -> tuple[ToolCall, ...]:
        return tuple(call.function.called() for call in self.tool_calls or ())


class _ChatChoice(BaseModel):
    message: ChatMessage


class _TextChoice(BaseModel):
    text: str


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_ChatChoice | _TextChoice] = Field(min_length=1)
    usage: _Usage | None = None
    model: str | None = None


def read_completion(body: object) -> Reply:
    completion = _Completion.model_validate(body)
    choice, usage = completion.choices[0], completion.usage or _Usage()
    message = (
        choice.message if isinstance(choice, _ChatChoice) else ChatMessage(content=choice.text)
    )
    return Reply(
        message.text,
        message.calls,
        usage.prompt_tokens or 0,
        usage.completion_tokens or 0,
        completion.model or "",
    )


def arguments_of(tool_call: dict[str, Any]) -> Any:
    """An earlier tool call's arguments as an object, for the APIs that do not take them as text."""
    try:
        return orjson.loads(tool_call["function"]["arguments"] or "{}")
    except orjson.JSONDecodeError:
        raise CallRejectedError("an earlier tool call's arguments are not JSON") from None
