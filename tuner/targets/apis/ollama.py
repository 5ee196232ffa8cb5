"""Ollama's own API."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from beliefguard.placement import SYSTEM_ROLES, Message, text_of
from tuner.targets.apis.base import Api, Listing, Settings, revised
from tuner.targets.apis.completion import ChatMessage, earlier_calls, schema_of
from tuner.targets.protocol import Call, Reply
from tuner.targets.server import Server


class _Counted(BaseModel):
    model: str = ""
    prompt_eval_count: int = 0
    eval_count: int = 0
    done_reason: str = ""

    def reply(self, message: ChatMessage) -> Reply:
        return replace(
            message.reply(self.done_reason),
            prompt_tokens=self.prompt_eval_count,
            completion_tokens=self.eval_count,
            model=self.model,
        )


class _Chat(_Counted):
    message: ChatMessage


class _Generation(_Counted):
    response: str
    thinking: str = ""


class _Tag(BaseModel):
    name: str
    digest: str = ""


class _Tags(BaseModel):
    models: list[_Tag] | None = None


class _Shown(BaseModel):
    system: str = ""
    template: str = ""
    modelfile: str = ""
    capabilities: list[str] | None = None

    @property
    def chats(self) -> bool:
        # A model that Ollama renders in code has the bare template too.
        bare = self.template.strip() == "{{ .Prompt }}" and "\nRENDERER " not in self.modelfile
        return bool(self.system) or not bare


class Ollama(Api):
    def __init__(self, server: Server, model: str) -> None:
        self._server = server
        self._model = model

    def settings(self, call: Call) -> Settings:
        return {**super().settings(call), "top_p": call.sampling.top_p}  # its default is not 1

    async def chat(self, messages: list[Message], settings: Settings) -> Reply:
        body = {**self._body(settings), "messages": _turns(messages)}
        answer = _Chat.model_validate(await self._server.post("/api/chat", body))
        return answer.reply(answer.message)

    async def complete(self, prompt: str, settings: Settings) -> Reply:
        body = {**self._body(settings), "prompt": prompt}
        answer = _Generation.model_validate(await self._server.post("/api/generate", body))
        return answer.reply(ChatMessage(content=answer.response, thinking=answer.thinking))

    async def listing(self) -> Listing:
        tags = _Tags.model_validate(await self._server.look_up("/api/tags"))
        shown = _Shown.model_validate(
            await self._server.look_up("/api/show", {"model": self._model})
        )
        names = (self._model.lower(), f"{self._model.lower()}:latest")
        found = (
            revised(tag.name, tag.digest) for tag in tags.models or () if tag.name.lower() in names
        )
        thinks = "thinking" in (shown.capabilities or ())
        return Listing(next(found, ""), shown.chats, shown.system, thinks)

    def _body(self, settings: Settings) -> dict[str, Any]:
        options = dict(settings)
        options["num_predict"] = options.pop("max_tokens")
        body = {"model": self._model, "stream": False, "options": options}
        if "tools" in options:
            body["tools"] = options.pop("tools")
        if (wanted := options.pop("response_format", None)) and wanted.get("type") != "text":
            body["format"] = schema_of(wanted) or "json"
        # A prompt that overflows would be cut just where the belief is. `shift: false` stops that
        # too, but Ollama reloads the model whenever one request's `shift` differs from the last's.
        return {**body, "truncate": False}


def _turns(messages: list[Message]) -> list[Message]:
    turns = []
    names: dict[str, str] = {}
    for message in messages:
        turn = {**message, "content": text_of(message)}
        if turn["role"] in SYSTEM_ROLES:
            turn["role"] = "system"
        if calls := earlier_calls(message):
            names |= {call_id: name for call_id, name, _ in calls}
            turn["tool_calls"] = [
                {"id": call_id, "function": {"name": name, "arguments": arguments}}
                for call_id, name, arguments in calls
            ]
        if name := names.get(message.get("tool_call_id", "")):
            turn["tool_name"] = name
        turns.append(turn)
    return turns
