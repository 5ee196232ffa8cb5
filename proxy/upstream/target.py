"""One configured model server, and the trip that a request makes to it."""

import json
import logging
import re
from collections.abc import Sequence
from functools import partial
from itertools import product

from beliefguard.belief import Belief
from beliefguard.config import TargetConfig
from beliefguard.templates import PLAIN, rejects_system_role
from proxy.dialects.protocol import Dialect, Headers, Json
from proxy.errors import UnreachableError
from proxy.framing import Framing
from proxy.intake.body import Body
from proxy.metrics import AppMetrics
from proxy.upstream.headers import RequestHeaders
from proxy.upstream.protocol import Upstream, UpstreamReply
from proxy.upstream.retries import Attempt, may_retry, retry
from proxy.upstream.templates import Templates

log = logging.getLogger(__name__)

_ERROR_EVENT = re.compile(rb'\s*data:\s*\{\s*"error"')
ANY_ERROR = re.compile(rb'"error"(?!\s*:\s*null)')
_OVERFLOW = re.compile(
    rb"context.(length|size|window)|prompt is too long|input length exceeds"
    rb"|`inputs` (must have less than|tokens \+)",
    re.IGNORECASE,
)


class ServedTarget:
    def __init__(self, config: TargetConfig, upstream: Upstream, headers: RequestHeaders) -> None:
        self.config, self.headers = config, headers
        self._upstream = upstream
        self._templates = Templates(config, upstream)
        self._is_tgi = config.kind in ("tgi", "local")
        # The server knows nothing of the target's name, and TGI takes all but "tgi" for adapters.
        own = "tgi" if config.kind == "tgi" else config.model
        self._names = {name: own for name in (config.name, config.model) if name}

    async def generate(
        self,
        dialect: Dialect,
        path: str,
        headers: Headers,
        body: Body,
        beliefs: Sequence[Belief],
        metrics: AppMetrics,
    ) -> UpstreamReply:
        """Send a request with the beliefs in it, mending it once if they are what fails."""
        beliefs = [belief for belief in beliefs if belief.text]
        model = "tgi" if self._is_tgi else self._model(body)  # adapters share the one template
        template, in_doubt = PLAIN, dialect.templated and bool(beliefs)
        if in_doubt or (dialect.templated and self._is_tgi):
            template = self._templates.recall(model) or await self._templates.ask(model, headers)
        dialect.starts_in_thought = template.opens_thought

        def placed(request: Json) -> Json:
            request = dialect.prepare(self._naming(body, request))
            return dialect.place(request, beliefs, template) if beliefs else request

        reply = await self.send("POST", path, headers, body.rewritten(placed), metrics)
        if not reply.failed and dialect.generates:
            return reply
        if reply.status == 400 and (amendment := dialect.amendment(reply.body)):
            headers, amended = amendment.headers(headers), body.rewritten(amendment.body, placed)
            reply = await self.send("POST", path, headers, amended, metrics)
        elif in_doubt and template.system_role and rejects_system_role(reply.status, reply.body):
            template = template._replace(system_role=False)
            reply = await self.send("POST", path, headers, body.rewritten(placed), metrics)
            if not reply.failed:
                log.debug("%s rejects a system role: using the user turn", self.config.name)
                self._templates.remember(model, template)
        if reply.failed and _OVERFLOW.search(reply.body, 0, 4096):
            metrics.overflows.inc()
        if reply.failed or dialect.repeats_request:
            reply.body = _without_beliefs(reply.body, beliefs)
        return reply

    def redact_errors(self, events: bytes, framing: Framing, belief: Belief) -> bytes:
        """For errors inside HTTP 200. A key such as "EMPTY" can also be a word of a reply."""
        beliefs = [belief] if belief.text else []
        return b"".join(
            _without_beliefs(self.headers.redact(each), beliefs) if ANY_ERROR.search(each) else each
            for each in framing.split(events)
        )

    def renamed(self, body: Body) -> bytes:
        """A request as it came, but for the name of its model."""
        if self._model(body) == (body.parsed.get("model") or ""):
            return body.raw
        return body.rewritten(partial(self._naming, body))

    async def send(
        self, method: str, path: str, headers: Headers, body: bytes, metrics: AppMetrics
    ) -> UpstreamReply:
        outcome = await self._attempt(method, path, headers, body)
        if isinstance(outcome, UpstreamReply) and not outcome.failed:
            return outcome
        if may_retry(outcome):

            async def again() -> Attempt:
                metrics.retries.inc()
                return await self._attempt(method, path, headers, body)

            outcome = await retry(outcome, again)
        if isinstance(outcome, UnreachableError):
            raise outcome
        if outcome.failed:
            outcome.body = self.headers.redact(outcome.body)
        return outcome

    def _model(self, body: Body) -> str:
        return self._names.get(body.model, body.model)

    def _naming(self, body: Body, request: Json) -> Json:
        if body.model:
            request["model"] = self._model(body)
        return request

    async def _attempt(self, method: str, path: str, headers: Headers, body: bytes) -> Attempt:
        try:
            reply = await self._upstream(method, path, headers, body)
        except UnreachableError as error:
            return error
        if self._is_tgi and reply.stream:
            await _read_opening(reply)
        return reply


def _without_beliefs(answer: bytes, beliefs: Sequence[Belief]) -> bytes:
    """Validation errors can quote the whole request."""
    for belief, ascii_only in product(beliefs, (False, True)):
        quoted = json.dumps(belief.text, ensure_ascii=ascii_only)[1:-1]
        answer = answer.replace(quoted.encode(), b"[belief]")
    return answer


async def _read_opening(reply: UpstreamReply) -> None:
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
