"""What the driver needs of an API. Only `chat` is a must."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from beliefguard.errors import TargetError
from beliefguard.placement import Message
from tuner.targets.protocol import Call, Reply

MAX_STOPS = 4  # OpenAI's limit and TGI's; the driver applies the rest

Settings = dict[str, Any]  # under OpenAI's names


@dataclass(frozen=True)
class Listing:
    """What a server tells of its model, if anything."""

    model: str = ""
    chats: bool = True
    default_system: str = ""
    thinks: bool = False


class Api(ABC):
    """Messages and prompts arrive with the belief in place."""

    def settings(self, call: Call) -> Settings:
        """The call's settings, without those that change nothing: TGI refuses a top_p of 1."""
        sampling = call.sampling
        named = {
            "max_tokens": sampling.max_tokens,
            "temperature": sampling.temperature,
            "top_p": sampling.top_p if sampling.top_p < 1 and sampling.temperature else None,
            "seed": call.seed,
            "stop": list(call.stop[:MAX_STOPS]) or None,
            "tools": [dict(tool) for tool in call.tools] or None,
            "response_format": dict(call.response_format or {}) or None,
        }
        return {name: value for name, value in named.items() if value is not None}

    @abstractmethod
    async def chat(self, messages: list[Message], settings: Settings) -> Reply: ...

    async def complete(self, prompt: str, settings: Settings) -> Reply:
        raise TargetError("the model has no chat template; reach it with kind openai or tgi")

    async def listing(self) -> Listing:
        return Listing()

    async def render(self, messages: list[Message]) -> str | None:
        """The chat after its template, if the server shows that without generating."""
        return None


def revised(name: str, revision: object) -> str:
    return f"{name}@{revision}" if revision and revision != name else name
