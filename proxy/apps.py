"""An app as the proxy serves it, and the choice between its live belief and its canary."""

from hashlib import blake2b
from typing import NamedTuple

from aiohttp import web

from beliefguard.belief import Belief
from beliefguard.config import App
from beliefguard.store import Serving
from proxy.dialects.protocol import Dialect
from proxy.errors import RequestError
from proxy.guard.protocol import Guard
from proxy.intake.body import Body
from proxy.metrics import AppMetrics, Metrics
from proxy.upstream.target import ServedTarget

CHAT_ID = "X-Beliefguard-Chat-Id"


class Treatment(NamedTuple):
    """What one request is served with, fixed for all of its tries."""

    belief: Belief
    repair: Belief
    metrics: AppMetrics
    dialect: type[Dialect]


class ServedApp:
    def __init__(self, config: App, target: ServedTarget, guard: Guard, metrics: Metrics) -> None:
        self.config, self.target, self.guard = config, target, guard
        self.serving: Serving | None = None  # until the store has been read
        self.metrics = AppMetrics(metrics, config, "live")
        self._canary = AppMetrics(metrics, config, "canary") if config.canary else None
        self._cutoff = int(config.canary / 100 * 2**32)

    def adopt(self, serving: Serving) -> None:
        self.serving = serving
        self.metrics.show(serving.belief, serving.waiting if self._canary else None)

    def arm(self, request: web.BaseRequest, body: Body, dialect: type[Dialect]) -> Treatment:
        """A chat's side follows from what each of its requests repeats, so no state is kept."""
        if (serving := self.serving) is None:
            raise RequestError(503, "no belief has been read from the store yet")
        if self._canary and (waiting := serving.waiting):
            if chat := request.headers.get(CHAT_ID):
                chosen, tagging = self._draws(waiting, chat), dialect
            else:
                key = dialect.chat_key(body.parsed)
                chosen = key if isinstance(key, bool) else self._draws(waiting, key)
                tagging = dialect.for_canary()
            if chosen:
                return Treatment(waiting, serving.repair, self._canary, tagging)
        return Treatment(serving.belief, serving.repair, self.metrics, dialect)

    def _draws(self, waiting: Belief, chat: str) -> bool:
        """Salted with the belief, so that each canary falls on other chats."""
        salted = (waiting.id + chat).encode(errors="surrogateescape")  # a header can hold any byte
        return int.from_bytes(blake2b(salted, digest_size=4).digest()) < self._cutoff
