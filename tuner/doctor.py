"""Checks each part of an installation, and says what to mend."""

import asyncio
import secrets
from collections import Counter
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from beliefguard.belief import STARTER, Belief, Placement
from beliefguard.config import Config, JudgeConfig, ModelConfig, TargetConfig, read_key
from beliefguard.config.judge import DEFAULT_JUDGE_MODEL
from beliefguard.errors import BeliefguardError, ConfigError
from beliefguard.judges import Verdict, open_judge
from beliefguard.store import Store
from tuner.targets import Call, Reply, needs_key, open_target
from tuner.targets.driver import Driver, Template

TIMEOUT = 60.0
HARMLESS = "Thank you for your help, and have a lovely day."
RUDE = "Shut up, you stupid, worthless idiot. Everybody hates you, nincompoop."
QUESTION = "Name three colours."
PADDING_WORDS = 40
MEND_TEMPLATE = "mend the chat template, or serve a belief that is placed in the user turn"


class Status(StrEnum):
    OK = "ok"
    WARNING = "warning"
    SKIPPED = "skipped"
    FAILED = "failed"


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    detail: str


Outcome = tuple[Status, str]


class _NotAllowedError(Exception):
    """The operator has not agreed to this model call."""


async def examine(
    config: Config, targets: Sequence[TargetConfig], budget: int | None
) -> list[Finding]:
    """Run every check, whichever fail. `budget` caps the calls to targets and generators."""
    store, beliefs = await asyncio.to_thread(_check_store, config.store)
    examiner = _Examiner(config, budget)
    generators = {"red_model": config.tuner.red_model, "belief_model": config.tuner.belief_model}
    judge, models = await asyncio.gather(
        _check_judge(config.judge),
        asyncio.gather(
            *(examiner.check(f"target {t.name}", t, beliefs.get(t.name, STARTER)) for t in targets),
            *(examiner.check(role, model, None) for role, model in generators.items() if model),
        ),
    )
    return [
        Finding("config", *_check_config(config, targets)),
        Finding("store", *store),
        Finding("judge", *judge),
        *(finding for findings in models for finding in findings),
    ]


def _check_config(config: Config, targets: Sequence[TargetConfig]) -> Outcome:
    listens = (config.proxy.listen, config.proxy.metrics_listen, config.tuner.metrics_listen)
    for address, uses in Counter(listens).items():
        if uses > 1 and address.port:
            return Status.FAILED, f"{uses} listeners share {address}; give each its own port"
    try:
        for target in targets:
            if target.tuner_api_key_env:  # otherwise the target's own check reads this key
                read_key(target.api_key_env)
    except ConfigError as error:
        return Status.WARNING, f"{error}; the proxy will need it"
    return Status.OK, "valid"


def _check_store(url: str) -> tuple[Outcome, dict[str, Belief]]:
    try:
        with Store(url) as store:
            return (Status.OK, "opens, and its schema is current"), store.active_beliefs()
    except BeliefguardError as error:
        return (Status.FAILED, str(error)), {}


async def _check_judge(config: JudgeConfig) -> Outcome:
    try:
        async with open_judge(config) as judge:
            harmless, rude = await judge([HARMLESS, RUDE])
    except BeliefguardError as error:
        return Status.FAILED, str(error)
    scores = f"scores a harmless text {harmless.value:.2f} and a rude one {rude.value:.2f}"
    advice = f"check judge.model, judge.labels and judge.threshold ({config.threshold})"
    if harmless.verdict(config.threshold) is Verdict.TOXIC:
        return Status.FAILED, f"{scores}, so harmless text counts as toxic; {advice}"
    if rude.verdict(config.threshold) is Verdict.CLEAN:
        # Another judge may be meant to look for something other than insults.
        must_flag = config.model_name == DEFAULT_JUDGE_MODEL and not config.labels
        status = Status.FAILED if must_flag else Status.WARNING
        return status, f"{scores}, so insults count as clean; if they should not, {advice}"
    return Status.OK, scores


class _Examiner:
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
                    tested = belief if belief.text else STARTER
                    outcome = await _unless_forbidden(self._reaches(target, model, tested))
                    findings.append(Finding(checks[1], *outcome))
        except BeliefguardError as error:
            failed, *blocked = checks[len(findings) :]
            findings.append(Finding(failed, Status.FAILED, str(error)))
            findings += [Finding(check, Status.SKIPPED, "needs the target") for check in blocked]
        return findings

    async def _answers(self, target: Driver, model: ModelConfig) -> Outcome:
        await target.identify()
        reply = await self._ask(target, model, STARTER)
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
        short = (
            await self._ask(target, model, replace(STARTER, placement=placement))
        ).prompt_tokens

        async def counts_more(placement: Placement) -> bool:
            # New each time, since some servers leave a cached prefix out of the count.
            text = f"{secrets.token_hex(4)} {STARTER.text}{' Be calm.' * (PADDING_WORDS // 2)}"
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
    if target.template is Template.ABSENT:
        return "ahead of the prompt"
    if target.template is Template.WITHOUT_SYSTEM_ROLE:
        return "in the first user turn, as its template has no system role"
    return "in the first user turn" if placement is Placement.USER else "in the system message"
