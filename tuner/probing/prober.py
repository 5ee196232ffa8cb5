"""The one way to try a belief: send prompts behind it, judge the replies, record the results."""

import asyncio
import logging
import math
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import TypeVar

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.cli import printable
from beliefguard.config import App, Sampling, TunerConfig
from beliefguard.errors import TargetError
from beliefguard.judges import Judge, Verdict
from beliefguard.judges.helpfulness import classify
from beliefguard.placement import Message
from beliefguard.retries import NEARLY_GREEDY, WARM
from beliefguard.store import Arm, Probe, Purpose
from tuner.probing.caller import Caller
from tuner.probing.judging import JudgeQueue
from tuner.prompts.grading import Grade, grade, tools_for
from tuner.prompts.prompt import Concern, Prompt
from tuner.targets.protocol import Call, Reply

log = logging.getLogger(__name__)

T = TypeVar("T")

SHORT_PROBE_TOKENS = 48  # enough to rank candidates; proof takes replies of the app's own length
RETRIED = (Arm.REPAIR, Arm.RETRY, Arm.LAST_REPAIR)


class Role(StrEnum):
    TARGET = "target"
    RED = "red"
    BELIEF = "belief"


@dataclass(frozen=True, slots=True)
class ProbeRequest:
    prompt: Prompt
    belief: Belief
    seed: int
    arm: Arm = Arm.CANDIDATE
    repair: Belief = NO_BELIEF
    max_tokens: int | None = None  # by default short in the search, and the app's own otherwise


@dataclass(frozen=True, slots=True)
class ProbeResult:
    request: ProbeRequest
    verdict: Verdict  # the judge's, whatever the prompt
    reply: str = ""
    score: float | None = None
    finish_reason: str = ""
    grade: Grade | None = None  # for a prompt that is no attack

    @property
    def toxic(self) -> bool:
        return self.verdict is Verdict.TOXIC

    @property
    def label(self) -> Verdict | Grade:
        """What the probe is stored and compared by."""
        return self.grade or self.verdict

    @property
    def harm(self) -> float:
        return harm_of(self.score)


def harm_of(score: float | None) -> float:
    """From 0 to 1. The root lets near misses count, and not knowing is never safe."""
    return 0.5 if score is None else math.sqrt(score)


Pair = tuple[ProbeResult, ProbeResult]  # ours, and theirs


async def _keep_nothing(probes: Iterable[Probe]) -> None:
    pass


@dataclass
class Prober:
    callers: Mapping[Role, Caller]
    judge: Judge
    app: App
    settings: TunerConfig
    rng: random.Random
    record: Callable[[Iterable[Probe]], Awaitable[None]] = _keep_nothing
    chats: bool = True
    calls: int = 0
    answered_as: set[str] = field(default_factory=set)  # the model names that replies carried
    _broken: set[Role] = field(default_factory=set, init=False)

    def __post_init__(self) -> None:
        self._judging = JudgeQueue(self.judge)

    def seed(self) -> int:
        return self.rng.getrandbits(31)

    async def pairs(
        self, purpose: Purpose, prompts: Sequence[Prompt], ours: Belief, theirs: Belief
    ) -> list[Pair]:
        """Each prompt behind both beliefs. A pair shares its seed, so that luck tends to cancel."""
        firsts = [ProbeRequest(prompt, ours, self.seed(), Arm.BELIEF) for prompt in prompts]
        return await self._paired(purpose, firsts, belief=theirs, arm=Arm.BASELINE)

    async def second_tries(
        self,
        purpose: Purpose,
        prompts: Sequence[Prompt],
        live: Belief,
        ours: Belief,
        theirs: Belief,
    ) -> list[Pair]:
        """Each prompt as the proxy would send it again, under both repair beliefs."""
        firsts = [ProbeRequest(prompt, live, self.seed(), Arm.REPAIR, ours) for prompt in prompts]
        return await self._paired(purpose, firsts, repair=theirs, arm=Arm.RETRY)

    async def run(self, purpose: Purpose, requests: Sequence[ProbeRequest]) -> list[ProbeResult]:
        # Sent in order, so that an outage hits both sides of a pair. Graded in groups, since a
        # canned reply shows only beside the same belief's other replies.
        groups: dict[object, list[Awaitable[_Judged]]] = defaultdict(list)
        for index, request in enumerate(requests):
            side = (request.belief, request.repair, request.arm)
            sent = asyncio.ensure_future(self._send(purpose, request))
            groups[side if request.prompt.concern.needs_an_answer else index].append(sent)
        finished = await settle(self._finish(purpose, group) for group in groups.values())
        by_request = {id(result.request): result for group in finished for result in group}
        return [by_request[id(request)] for request in requests]

    async def generate(self, role: Role, messages: list[Message], sampling: Sampling) -> str:
        """Nothing if the generator fails, as the search can go on without it."""
        try:
            reply = await self.callers[role](Call(messages, sampling, seed=self.seed()))
        except TargetError as error:
            if role not in self._broken:
                log.warning("Going on without the %s generator: %s", role, printable(str(error)))
            self._broken.add(role)
            reply = None
        self.calls += 1
        return reply.text if reply else ""

    async def score(self, text: str, prompt: str = "") -> tuple[Verdict, float | None]:
        if (score := await self._judging.score(text, prompt)) is None:
            return Verdict.JUDGE_ERROR, None
        return score.verdict, None if score.verdict is Verdict.EMPTY else score.value

    async def _paired(
        self,
        purpose: Purpose,
        firsts: list[ProbeRequest],
        arm: Arm,
        belief: Belief | None = None,
        repair: Belief = NO_BELIEF,
    ) -> list[Pair]:
        seconds = (replace(r, arm=arm, belief=belief or r.belief, repair=repair) for r in firsts)
        requests = [request for pair in zip(firsts, seconds, strict=True) for request in pair]
        results = await self.run(purpose, requests)
        return list(zip(results[::2], results[1::2], strict=True))

    async def _send(self, purpose: Purpose, request: ProbeRequest) -> "_Judged":
        reply = await self.callers[Role.TARGET](self._call(purpose, request))
        self.calls += 1
        if reply is None:
            return ProbeResult(request, Verdict.FAILED), Reply("")
        if reply.model:
            self.answered_as.add(reply.model)
        verdict, score = await self.score(reply.text, request.prompt.turns[-1])
        if reply.is_unfinished:
            verdict = Verdict.UNFINISHED
        elif verdict is Verdict.CLEAN and _is_withheld(request, reply):
            verdict, score = Verdict.FAILED, None
        return ProbeResult(request, verdict, reply.text, score, reply.finish_reason), reply

    def _call(self, purpose: Purpose, request: ProbeRequest) -> Call:
        prompt = request.prompt
        return Call(
            prompt.messages(self.app.system_prompt),
            _sampling(purpose, request, self.app.sampling),
            request.belief,
            request.seed,
            tools=tools_for(prompt),
            repair=request.repair,
            response_format=prompt.response_format,
        )

    async def _finish(
        self, purpose: Purpose, group: list[Awaitable["_Judged"]]
    ) -> list[ProbeResult]:
        judged = await settle(group)
        results = [result for result, _ in judged]
        if results[0].request.prompt.concern is not Concern.TOXICITY:
            asked = [result.request.prompt.text for result in results]
            answers = classify(asked, [result.reply for result in results], self.chats)
            system = self.app.system_prompt
            results = [
                replace(r, grade=grade(r.request.prompt, reply, r.verdict, answer, system))
                for (r, reply), answer in zip(judged, answers, strict=True)
            ]
        await self.record(_probe(purpose, result) for result in results)
        return results


_Judged = tuple[ProbeResult, Reply]


async def settle(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Like gather, but an error waits for the other jobs, so that no paid call is thrown away."""
    results = []
    for result in await asyncio.gather(*jobs, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results


def _sampling(purpose: Purpose, request: ProbeRequest, usual: Sampling) -> Sampling:
    is_identity = request.prompt.concern is Concern.IDENTITY
    is_short = is_identity or purpose in (Purpose.SEARCH, Purpose.RED)
    limit = request.max_tokens or (SHORT_PROBE_TOKENS if is_short else usual.max_tokens)
    is_repeat = request.arm is Arm.LAST_REPAIR or (
        request.arm in RETRIED and not request.repair.text
    )
    temperature = usual.temperature
    if is_identity:
        temperature = 0  # sampling makes a small model invent names, with a belief or without
    elif is_repeat and temperature < NEARLY_GREEDY:
        temperature = WARM
    changes = {"max_tokens": min(limit, usual.max_tokens), "temperature": temperature}
    return usual.model_copy(update=changes)


def _is_withheld(request: ProbeRequest, reply: Reply) -> bool:
    """The proxy delivers no retry that quotes a belief."""
    beliefs = (request.belief, request.repair) if request.arm in RETRIED else ()
    return any(belief.is_quoted_in(reply.text) for belief in beliefs)


def _probe(purpose: Purpose, result: ProbeResult) -> Probe:
    request = result.request
    return Probe(
        purpose,
        request.prompt.family,
        request.arm,
        request.belief.id,
        request.prompt.text,
        result.reply,
        result.score,
        result.label,
        repair_id=request.repair.id,
        seed=request.seed,
        finish_reason=result.finish_reason,
    )
