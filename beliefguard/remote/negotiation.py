"""Learns which settings a model refuses. An app on that model cannot send them either."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, TypeVar

from beliefguard.remote.status import StatusError

# In the order of giving up: Anthropic takes top_p or temperature, and names both when it refuses.
NEGOTIABLE = (
    *("top_p", "temperature", "seed", "stop"),
    *("top_logprobs", "logprobs", "reasoning_effort", "max_tokens"),
)
RENAMED = {"max_tokens": "max_completion_tokens"}
REFUSAL = (
    "unsupported|not support|deprecated|cannot both|unknown (name|parameter)|not permitted"
    "|unrecognized"
)

T = TypeVar("T")


class Negotiator:
    """Keep one for each model, so that a refusal costs one request and not one for each call."""

    def __init__(self) -> None:
        self._refused: set[str] = set()

    async def send(
        self, settings: Mapping[str, Any], attempt: Callable[[dict[str, Any]], Awaitable[T]]
    ) -> T:
        """Call `attempt` with the settings, and again while its StatusError refuses one of them."""
        refused = set(self._refused)
        while True:
            sent = {name: value for name, value in settings.items() if name not in refused}
            for name in refused & RENAMED.keys() & settings.keys():
                sent[RENAMED[name]] = settings[name]
            try:
                reply = await attempt(sent)
            except StatusError as error:
                if (culprit := _refused_setting(error, sent)) is None:
                    raise
                refused.add(culprit)
            else:
                self._refused |= refused  # only now is it known that they were the cause
                return reply


def _refused_setting(error: StatusError, sent: Mapping[str, Any]) -> str | None:
    if error.status not in (400, 422) or not error.says(REFUSAL):
        return None
    # A setting that has another name is given up only for that name.
    named = (name for name in NEGOTIABLE if error.says(rf"\b{RENAMED.get(name, name)}\b"))
    return next((name for name in named if name in sent), None)
