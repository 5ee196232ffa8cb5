"""OpenAI's API, and the servers that copy it: vLLM, llama.cpp, SGLang and others."""

from pydantic import BaseModel

from beliefguard.placement import Message
from tuner.targets.apis.base import Api, Listing, Settings, revised
from tuner.targets.apis.completion import read_completion
from tuner.targets.apis.rendering import ask_template, render_text
from tuner.targets.protocol import Reply
from tuner.targets.server import Server


class _Model(BaseModel):
    id: str
    root: str | None = None  # vLLM: the weights behind a served name


class _Models(BaseModel):
    data: list[_Model] | None = None


class OpenAi(Api):
    def __init__(self, server: Server, model: str) -> None:
        self._server = server
        self._model = model

    async def chat(self, messages: list[Message], settings: Settings) -> Reply:
        body = {"model": self._model, "messages": messages, **settings}
        return read_completion(await self._server.post("/v1/chat/completions", body))

    async def complete(self, prompt: str, settings: Settings) -> Reply:
        body = {"model": self._model, "prompt": prompt, **settings}
        return read_completion(await self._server.post("/v1/completions", body))

    async def listing(self) -> Listing:
        listed = await self._server.look_up("/v1/models")
        # Some providers give the bare list.
        models = _Models.model_validate({"data": listed} if isinstance(listed, list) else listed)
        served = models.data or []
        # A server of one model, such as llama.cpp, answers to any name.
        matches = [model for model in served if model.id == self._model or len(served) == 1]
        return Listing(revised(matches[0].id, matches[0].root)) if matches else Listing()

    async def render(self, messages: list[Message]) -> str | None:
        """Tries llama.cpp's route, then TGI's, then vLLM's pair."""
        server, body = self._server, {"model": self._model, "messages": messages}
        for path, field in (("/apply-template", "prompt"), ("/chat_tokenize", "templated_text")):
            if text := await render_text(server, path, body, field):
                return text
        if tokens := await ask_template(server, "/tokenize", body, "tokens"):
            body = {"model": self._model, "tokens": tokens}
            return await render_text(server, "/detokenize", body, "prompt")
        return None
