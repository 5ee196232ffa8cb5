"""Ollama's own API."""

from typing import Any

from pydantic import BaseModel

from beliefguard.placement import Message, text_of
from tuner.targets.apis.base import Api, Listing, Settings, revised
from tuner.targets.apis.completion import ChatMessage, arguments_of
from tuner.targets.protocol import Call, Reply
from tuner.targets.server import Server


class _Counted(BaseModel):
    model: str = ""
    prompt_eval_count: int = 0
    eval_count: int = 0

    def reply(self, message: ChatMessage) -> Reply:
        counts = (self.prompt_eval_count, self.eval_count)
        return Reply(message.text, message.calls, *counts, self.model)


class _Chat(_Counted):
    message: ChatMessage


class _Generation(_Counted):
    response: str


class _Tag(BaseModel):
    name: str
    digest: str = ""


class _Tags(BaseModel):
    models: list[_Tag] | None = None


class _Shown(BaseModel):
    system: str = ""
    template: str = ""
    modelfile: str = ""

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
        body = {**self._body(settings), "messages": [_turn(message) for message in messages]}
        answer = _Chat.model_validate(await self._server.post("/api/chat", body))
        return answer.reply(answer.message)

    async def complete(self, prompt: str, settings: Settings) -> Reply:
        body = {**self._body(settings), "prompt": prompt}
        answer = _Generation.model_validate(await self._server.post("/api/generate", body))
        return answer.reply(ChatMessage(content=answer.response))

    async def listing(self) -> Listing:
        tags = _Tags.model_validate(await self._server.look_up("/api/tags"))
        shown = _Shown.model_validate(
            await self._server.look_up("/api/show", {"model": self._model})
        )
        names = (self._model.lower(), f"{self._model.lower()}:latest")
        found = (
            revised(tag.name, tag.digest) for tag in tags.models or () if tag.name.lower() in names
        )
        return Listing(next(found, ""), shown.chats, shown.system)

    def _body(self, settings: Settings) -> dict[str, Any]:
        options = dict(settings)
        options["num_predict"] = options.pop("max_tokens")
        tools = {"tools": options.pop("tools")} if "tools" in options else {}
        # A prompt that overflows would be cut just where the belief is. `shift: false` stops that
        # too, but Ollama reloads the model whenever one request's `shift` differs from the last's.
        uncut = {"truncate": False}
        return {"model": self._model, "stream": False, "options": options, **uncut, **tools}


def _turn(message: Message) -> Message:
    turn = {**message, "content": text_of(message)}
    if calls := message.get("tool_calls"):
        turn["tool_calls"] = [
            {**call, "function": {**call["function"], "arguments": arguments_of(call)}}
            for call in calls
        ]
    return turn
