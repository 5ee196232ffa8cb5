"""One request for text: its first try, and the tries that repair its reply."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass

from beliefguard.belief import Belief
from proxy.apps import Treatment
from proxy.dialects.protocol import Dialect, Headers
from proxy.intake.body import Body
from proxy.upstream.protocol import Reply
from proxy.upstream.target import Target


@dataclass(slots=True)
class Tries:
    target: Target
    arm: Treatment
    dialect: Dialect
    path: str
    headers: Headers
    body: Body

    def first(self) -> Awaitable[Reply]:
        return self._send(self.dialect, self.headers, self.body, self.arm.belief)

    async def retry(self, choices: Sequence[int], attempt: int) -> tuple[Dialect, Reply]:
        belief, repair, dialect = self.arm.belief, self.arm.repair, self.arm.dialect()
        same_prompt = attempt > 1 or not repair.text
        second = self.body.rewritten(
            lambda request: self.dialect.second_try(request, choices, attempt, same_prompt)
        )
        body = Body(second)
        body.model = self.body.model
        dialect.read_chat(body.parsed)
        # With the client's key, the server would only give the first reply again.
        headers = [pair for pair in self.headers if not pair[0].endswith(b"idempotency-key")]
        return dialect, await self._send(dialect, headers, body, belief, repair)

    def _send(
        self, dialect: Dialect, headers: Headers, body: Body, *beliefs: Belief
    ) -> Awaitable[Reply]:
        return self.target.generate(dialect, self.path, headers, body, beliefs, self.arm.metrics)
