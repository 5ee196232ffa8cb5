"""Learns which settings a hosted model refuses. An app on that model cannot send them either."""

from typing import Any

from tuner.targets.failures import StatusError
from tuner.targets.server import Server

# In the order of giving up: Anthropic takes top_p or temperature, and names both when it refuses.
NEGOTIABLE = ("top_p", "temperature", "seed", "stop")
REFUSAL = "unsupported|not support|deprecated|cannot both|unknown name|not permitted"


class Negotiator:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._refused: set[str] = set()

    async def post(self, path: str, body: dict[str, Any]) -> Any:
        refused = set(self._refused)
        while True:
            sent = {name: value for name, value in body.items() if name not in refused}
            if "max_tokens" in refused:
                sent["max_completion_tokens"] = body["max_tokens"]
            try:
                reply = await self._server.post(path, sent)
            except StatusError as error:
                if (name := _refused_setting(error, sent)) is None:
                    raise
                refused.add(name)
            else:
                self._refused |= refused  # only now is it known that they were the cause
                return reply


def _refused_setting(error: StatusError, sent: dict[str, Any]) -> str | None:
    if error.status not in (400, 422) or not error.says(REFUSAL):
        return None
    if "max_tokens" in sent and error.says("max_completion_tokens"):
        return "max_tokens"
    return next((name for name in NEGOTIABLE if name in sent and error.says(rf"\b{name}\b")), None)
