"""One configured model server, and the trip that a request makes to it."""

import json
import logging
import re

from beliefguard.belief import Belief
from beliefguard.config import TargetConfig
from beliefguard.templates import PLAIN, rejects_system_role
from proxy.dialects.protocol import Dialect, Headers, Json
from proxy.errors import UnreachableError
from proxy.intake.body import Body
from proxy.metrics import TargetMetrics
from proxy.upstream.headers import RequestHeaders
from proxy.upstream.protocol import Reply, Upstream
from proxy.upstream.retries import Outcome, may_retry, retry
from proxy.upstream.templates import Templates

log = logging.getLogger(__name__)

_ERROR_EVENT = re.compile(rb'\s*data:\s*\{\s*"error"')
_OVERFLOW = re.compile(
    rb"context.(length|size|window)|prompt is too long|input length exceeds"
    rb"|`inputs` (must have less than|tokens \+)",
    re.IGNORECASE,
)


class Target:
    def __init__(
        self,
        config: TargetConfig,
        upstream: Upstream,
        headers: RequestHeaders,
        metrics: TargetMetrics,
    ) -> None:
        self.config, self.headers, self.metrics = config, headers, metrics
        self.belief: Belief | None = None  # until the store has been read
        self._upstream = upstream
        self._templates = Templates(config, upstream)
        self._is_tgi = config.kind in ("tgi", "local")

    async def generate(
        self, dialect: Dialect, path: str, headers: Headers, body: Body, belief: Belief
    ) -> Reply:
        """Send a request with the belief in it, mending it once if the belief is what fails."""
        model = "tgi" if self._is_tgi else body.model  # these have one model, under any name
        template, in_doubt = PLAIN, dialect.templated and bool(belief.text)
        if in_doubt:
            template = self._templates.recall(model) or await self._templates.ask(model, headers)

        def placed(request: Json) -> Json:
            if self.config.kind == "tgi" and "model" in request:
                request["model"] = model  # it reads any other name as an adapter
            return dialect.place(request, (belief,), template) if belief.text else request

        reply = await self.send("POST", path, headers, body.rewritten(placed))
        if not reply.failed:
            return reply
        if reply.status == 400 and (amendment := dialect.amendment(reply.body)):
            headers = amendment.headers(headers)
            reply = await self.send("POST", path, headers, body.rewritten(amendment.body, placed))
        elif in_doubt and template.system_role and rejects_system_role(reply.status, reply.body):
            template = template._replace(system_role=False)
            reply = await self.send("POST", path, headers, body.rewritten(placed))
            if not reply.failed:
                log.debug("%s rejects a system role: using the user turn", self.config.name)
                self._templates.remember(model, template)
        if reply.failed and _OVERFLOW.search(reply.body, 0, 4096):
            self.metrics.overflows.inc()
        if reply.failed and belief.text:
            reply.body = _without_belief(reply.body, belief)
        return reply

    async def send(self, method: str, path: str, headers: Headers, body: bytes) -> Reply:
        outcome = await self._attempt(method, path, headers, body)
        if isinstance(outcome, Reply) and not outcome.failed:
            return outcome
        if may_retry(outcome):

            async def again() -> Outcome:
                self.metrics.retries.inc()
                return await self._attempt(method, path, headers, body)

            outcome = await retry(outcome, again)
        if isinstance(outcome, UnreachableError):
            raise outcome
        if outcome.failed:
            outcome.body = self.headers.redact(outcome.body)
        return outcome

    async def _attempt(self, method: str, path: str, headers: Headers, body: bytes) -> Outcome:
        try:
            reply = await self._upstream(method, path, headers, body)
        except UnreachableError as error:
            return error
        if self._is_tgi and reply.stream:
            await _read_opening(reply)
        return reply


def _without_belief(error: bytes, belief: Belief) -> bytes:
    """Validation errors can quote the whole request."""
    for ascii_only in (False, True):
        quoted = json.dumps(belief.text, ensure_ascii=ascii_only)[1:-1]
        error = error.replace(quoted.encode(), b"[belief]")
    return error


async def _read_opening(reply: Reply) -> None:
    """TGI turns a stream down with HTTP 200 and an error as its first event."""
    assert reply.stream is not None
    try:
        reply.body = await reply.stream.read()
    except BaseException:
        reply.stream.close()
        raise
    if _ERROR_EVENT.match(reply.body):
        reply.stream.close()
        reply.stream, reply.failed = None, True
