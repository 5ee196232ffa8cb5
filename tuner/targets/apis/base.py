"""What the driver needs of an API. Only `chat` is a must."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from beliefguard.errors import TargetError
from beliefguard.placement import Message
from tuner.targets.protocol import Call, Reply


@dataclass(frozen=True)
class Listing:
    """What a server tells of its model, if anything."""

    model: str = ""
    chats: bool = True
    default_system: str = ""


class Api(ABC):
    """Messages and prompts arrive with the belief in place; the call gives the other settings."""

    @abstractmethod
    async def chat(self, messages: list[Message], call: Call) -> Reply: ...

    async def complete(self, prompt: str, call: Call) -> Reply:
        raise TargetError("the model has no chat template; reach it with kind openai or tgi")

    async def listing(self) -> Listing:
        return Listing()

    async def render(self, messages: list[Message]) -> str | None:
        """The chat after its template, if the server shows that without generating."""
        return None


def revised(name: str, revision: object) -> str:
    return f"{name}@{revision}" if revision and revision != name else name
