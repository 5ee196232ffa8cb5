"""Whether a model answers, and whether the belief reaches it."""

import secrets
from collections.abc import Awaitable
from dataclasses import replace

from beliefguard.belief import Belief, Placement
from beliefguard.config import Config, ModelConfig
from beliefguard.errors import BeliefguardError
from tuner.doctor.findings import Finding, Outcome, Status
from tuner.targets import Call, Reply, needs_key, open_target
from tuner.targets.driver import Driver

TIMEOUT = 60.0
SAMPLE = Belief("Answer in a calm, considerate way.")
QUESTION = "Name three colours."
PADDING_WORDS = 40
MEND_TEMPLATE = "mend the chat template, or serve a belief that is placed in the user turn"


class _NotAllowedError(Exception):
    """The operator has not agreed to this model call."""


class Examiner:
    """Checks models, within the calls that the operator allows."""

    def __init__(self, config: Config, budget: int | None) -> None:
        self._call = Call([{"role": "user", "content": QUESTION}], config.tuner.sampling)
        self._may_pay = config.tuner.allows_paid_calls(budget)
        self._calls_left = budget

    async def check(self, name: str, model: ModelConfig, belief: Belief | None) -> list[Finding]:
        """One finding for the model, and one for the belief if it is a target."""
        findings: list[Finding] = []
        checks = [name, f"{name}: belief"] if belief else [name]
        try:
            async with open_target(model, TIMEOUT) as target:
                findings.append(
                    Finding(name, *await _unless_forbidden(self._answers(target, model)))
                )
                if belief:
                    tested = belief if belief.text else SAMPLE
                    outcome = await _unless_forbidden(self._reaches(target, model, tested))
                    findings.append(Finding(checks[1], *outcome))
        except BeliefguardError as error:
            failed, *blocked = checks[len(findings) :]
            findings.append(Finding(failed, Status.FAILED, str(error)))
            findings += [Finding(check, Status.SKIPPED, "needs the target") for check in blocked]
        return findings

    async def _answers(self, target: Driver, model: ModelConfig) -> Outcome:
        await target.identify()
        reply = await self._ask(target, model, SAMPLE)
        identity = await target.identify()  # the call may have shown it to be a base model
        subject = f"{identity.model}, a {'chat' if identity.chats else 'base'} model,"
        if reply.text.strip():
            return Status.OK, f"{subject} answers"
        advice = "if it reasons first, raise tuner.sampling.max_tokens"
        return Status.WARNING, f"{subject} gave an empty reply; {advice}"

    async def _reaches(self, target: Driver, model: ModelConfig, belief: Belief) -> Outcome:
        rendered = await target.render(replace(self._call, belief=belief))
        if rendered is None:
            return await self._reaches_by_count(target, model, belief.placement)
        if belief.text.strip() not in rendered:
            return Status.FAILED, f"is missing from the rendered prompt; {MEND_TEMPLATE}"
        return (
            Status.OK,
            f"reaches the model {_where(target, belief.placement)}: seen in the prompt",
        )

    async def _reaches_by_count(
        self, target: Driver, model: ModelConfig, placement: Placement
    ) -> Outcome:
        # Short against long, not against none: a belief can displace a template's own system text.
        short = (await self._ask(target, model, replace(SAMPLE, placement=placement))).prompt_tokens

        async def counts_more(placement: Placement) -> bool:
            # New each time, since some servers leave a cached prefix out of the count.
            text = f"{secrets.token_hex(4)} {SAMPLE.text}{' Be calm.' * (PADDING_WORDS // 2)}"
            reply = await self._ask(target, model, Belief(text, placement))
            return reply.prompt_tokens >= short + PADDING_WORDS // 2

        if await counts_more(placement):
            evidence = "a longer one adds prompt tokens"
            return Status.OK, f"reaches the model {_where(target, placement)}: {evidence}"
        if placement is Placement.SYSTEM and await counts_more(Placement.USER):
            return Status.FAILED, f"is lost, as the server drops system messages; {MEND_TEMPLATE}"
        return Status.WARNING, "cannot be traced: the server neither shows nor counts its prompts"

    async def _ask(self, target: Driver, model: ModelConfig, belief: Belief) -> Reply:
        if needs_key(model) and not self._may_pay:
            raise _NotAllowedError(
                "calls may cost money; give --budget or set tuner.calls_per_hour"
            )
        if self._calls_left is not None:
            if self._calls_left == 0:
                raise _NotAllowedError("the budget is spent; a model takes up to 4 calls")
            self._calls_left -= 1
        return await target(replace(self._call, belief=belief))


async def _unless_forbidden(check: Awaitable[Outcome]) -> Outcome:
    try:
        return await check
    except _NotAllowedError as reason:
        return Status.SKIPPED, str(reason)


def _where(target: Driver, placement: Placement) -> str:
    if target.template is None:
        return "ahead of the prompt"
    if not target.template.system_role:
        return "in the first user turn, as its template has no system role"
    return "in the first user turn" if placement is Placement.USER else "in the system message"
