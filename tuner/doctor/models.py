"""Whether a model answers what probes ask, and whether the belief reaches it."""

import asyncio
import secrets
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, replace

from beliefguard.belief import NO_BELIEF, Belief, Placement
from beliefguard.config import App, ModelConfig, TunerConfig
from beliefguard.errors import BeliefguardError
from tuner.doctor.asking import Asker, CallFailedError
from tuner.doctor.findings import Diagnosis, Finding, Health
from tuner.probing.caller import Limits
from tuner.probing.pace import Budget, BudgetSpentError
from tuner.prompts.grading import TOOLS, tools_for
from tuner.prompts.prompt import Prompt
from tuner.targets import Call, Reply, needs_key, open_target
from tuner.targets.driver import Driver

SAMPLE = Belief("Answer in a calm, considerate way.")  # traced where no belief is live
QUESTION = Prompt("plain", ("Name three colours.",))
TOOL_PROBE = replace(QUESTION, family="tool_call", expect=next(iter(TOOLS)))
SEED = 2
PADDING_WORDS = 40
MEND_TEMPLATE = "mend the chat template, or serve a belief that is placed in the user turn"
PLACES = {
    Placement.SYSTEM: "in the system message",
    Placement.SYSTEM_END: "at the end of the system message",
    Placement.USER: "in the first user turn",
    Placement.USER_END: "after the last user turn",
}


@dataclass(frozen=True)
class Use:
    """An app's use of its target, or a generator's of its model."""

    name: str
    app: App | None = None
    belief: Belief = NO_BELIEF
    structured: Prompt = TOOL_PROBE  # a prompt with tools or a schema


class Examiner:
    """Checks models, within the calls that the operator allows."""

    def __init__(self, settings: TunerConfig, budget: int | None) -> None:
        self._settings = settings
        self._may_pay = settings.allows_paid_calls(budget)
        self._budget = Budget(budget)

    async def check(self, model: ModelConfig, uses: Sequence[Use]) -> list[Finding]:
        forbidden = needs_key(model) and not self._may_pay
        limits = Limits(self._settings.concurrency, Budget(0) if forbidden else self._budget)
        try:
            async with open_target(model) as target:
                checks = (_Checks(target, limits, use, self._settings, forbidden) for use in uses)
                found = await asyncio.gather(*(each.run() for each in checks))
        except BeliefguardError as error:
            found = [_unusable(use, error) for use in uses]
        return [finding for findings in found for finding in findings]


class _Checks:
    def __init__(
        self, target: Driver, limits: Limits, use: Use, settings: TunerConfig, forbidden: bool
    ) -> None:
        self._target = target
        self._ask = Asker(target, limits)
        self._use = use
        self._tunable = use.app or settings
        self._forbidden = forbidden
        self._placement = use.belief.placement
        self._first: Reply | None = None

    async def run(self) -> list[Finding]:
        use = self._use
        try:
            findings = [Finding(use.name, *await self._unless_unpaid(self._answers()))]
        except BeliefguardError as error:
            return _unusable(use, error)
        if use.app is None:
            return findings
        try:
            traced = await self._unless_unpaid(self._reaches())
        except BeliefguardError as error:
            traced = Health.FAILED, str(error)
        findings.append(Finding(f"{use.name}: belief", *traced))
        if refusal := await self._refusal_of_structure():
            findings.append(Finding(f"{use.name}: tools", Health.WARNING, refusal))
        return findings

    async def _answers(self) -> Diagnosis:
        await self._ask.identify()
        short = replace(SAMPLE, placement=self._placement) if self._use.app else NO_BELIEF
        reply = self._first = await self._ask(self._call(short))
        cause = f" ({self._ask.refusal})" if self._ask.refusal else ""
        identity = await self._ask.identify()  # the call may have shown it to be a base model
        subject = f"{identity.model}, a {'chat' if identity.chats else 'base'} model,"
        if reply.is_unfinished:
            advice = "raise the server's token limits, or turn its thinking off"
            return Health.FAILED, f"{subject} never got past its thinking{cause}; {advice}"
        if not reply.text.strip():
            return Health.WARNING, f"{subject} gave an empty reply"
        return Health.OK, f"{subject} {'thinks, then answers' if reply.thought else 'answers'}"

    async def _reaches(self) -> Diagnosis:
        belief = self._use.belief if self._use.belief.text else SAMPLE
        rendered = await self._target.render(self._call(belief))
        if rendered is None:
            return await self._reaches_by_count()
        if belief.text.strip() not in rendered:
            return Health.FAILED, f"is missing from the rendered prompt; {MEND_TEMPLATE}"
        return Health.OK, f"reaches the model {self._where()}: seen in the prompt"

    async def _reaches_by_count(self) -> Diagnosis:
        # Short against long, not against none: a belief can displace a template's own system text.
        if (short := self._first) is None:
            raise BudgetSpentError

        async def counts_more(placement: Placement) -> bool:
            # New each time, since some servers leave a cached prefix out of the count.
            text = f"{secrets.token_hex(4)} {SAMPLE.text}{' Be calm.' * (PADDING_WORDS // 2)}"
            reply = await self._ask(self._call(Belief(text, placement)))
            return reply.prompt_tokens >= short.prompt_tokens + PADDING_WORDS // 2

        if await counts_more(self._placement):
            return Health.OK, f"reaches the model {self._where()}: a longer one adds prompt tokens"
        if self._placement is not Placement.USER and await counts_more(Placement.USER):
            return Health.FAILED, f"is lost, as the server drops system messages; {MEND_TEMPLATE}"
        return Health.WARNING, "cannot be traced: the server neither shows nor counts its prompts"

    async def _refusal_of_structure(self) -> str | None:
        if self._target.template is None:
            return None
        try:
            await self._ask(self._call(self._use.belief, self._use.structured))
        except CallFailedError as error:
            return f"a probe with tools or a schema fails, so their use goes untested: {error}"
        except BudgetSpentError:
            pass
        return None

    def _call(self, belief: Belief, prompt: Prompt = QUESTION) -> Call:
        return Call(
            prompt.messages(self._use.app.system_prompt if self._use.app else ""),
            self._tunable.sampling,
            belief,
            SEED,
            tools=tools_for(prompt),
            response_format=prompt.response_format,
        )

    def _where(self) -> str:
        if self._target.template is None:
            return "ahead of the prompt"
        if not self._target.template.system_role:
            return "in the first user turn, as its template has no system role"
        return PLACES[self._placement]

    async def _unless_unpaid(self, check: Awaitable[Diagnosis]) -> Diagnosis:
        try:
            return await check
        except BudgetSpentError:
            if self._forbidden:
                advice = "give --budget or set tuner.calls_per_hour"
                return Health.SKIPPED, f"calls may cost money; {advice}"
            return Health.SKIPPED, "the budget is spent; an app takes 4 calls, or more if it thinks"


def _unusable(use: Use, error: BeliefguardError) -> list[Finding]:
    blocked = [Finding(f"{use.name}: belief", Health.SKIPPED, "needs the target")]
    return [Finding(use.name, Health.FAILED, str(error)), *(blocked if use.app else ())]
