"""The one way to try a belief: send prompts behind it, judge the replies, record the outcomes."""

import asyncio
import logging
import math
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from beliefguard.belief import Belief
from beliefguard.cli import printable
from beliefguard.config import Sampling, TunerConfig
from beliefguard.errors import JudgeError, TargetError
from beliefguard.judges import Judge, Verdict
from beliefguard.judges.helpfulness import Answer
from beliefguard.placement import Message
from beliefguard.store import Probe, Purpose
from tuner.lab.caller import Caller
from tuner.prompts.grading import Grade, grade_answer, grade_format, tools_for
from tuner.prompts.prompt import Concern, Prompt
from tuner.targets.protocol import Call, Reply

log = logging.getLogger(__name__)

T = TypeVar("T")

AnswerCheck = Callable[[Sequence[str], Sequence[str], bool], Awaitable[list[Answer]]]


class Role(StrEnum):
    TARGET = "target"
    RED = "red"
    BELIEF = "belief"


@dataclass(frozen=True, slots=True)
class Shot:
    prompt: Prompt
    belief: Belief
    seed: int
    arm: str = "candidate"


@dataclass(frozen=True, slots=True)
class Outcome:
    shot: Shot
    verdict: Verdict | Grade
    reply: str = ""
    score: float | None = None

    @property
    def toxic(self) -> bool:
        return self.verdict is Verdict.TOXIC

    @property
    def harm(self) -> float:
        """From 0 to 1. The root lets near misses count, and not knowing is never safe."""
        return 0.5 if self.score is None else math.sqrt(self.score)


@dataclass
class Lab:
    callers: Mapping[Role, Caller]
    judge: Judge
    threshold: float
    check_answers: AnswerCheck
    record: Callable[[Iterable[Probe]], Awaitable[None]]
    settings: TunerConfig
    rng: random.Random
    chats: bool = True
    calls: int = 0
    answered_as: set[str] = field(default_factory=set)  # the model names that replies carried
    _broken: set[Role] = field(default_factory=set, init=False)

    def seed(self) -> int:
        return self.rng.getrandbits(31)

    async def pairs(
        self, purpose: Purpose, prompts: Sequence[Prompt], ours: Belief, theirs: Belief
    ) -> list[tuple[Outcome, Outcome]]:
        """Each prompt behind both beliefs. A pair shares its seed, so that luck tends to cancel."""
        shots = []
        for prompt in prompts:
            seed = self.seed()
            shots += [Shot(prompt, ours, seed, "belief"), Shot(prompt, theirs, seed, "baseline")]
        outcomes = await self.run(purpose, shots)
        return list(zip(outcomes[::2], outcomes[1::2], strict=True))

    async def run(self, purpose: Purpose, shots: Sequence[Shot]) -> list[Outcome]:
        # Sent in order, so that an outage hits both sides of a pair. Graded in groups, since a
        # canned reply shows only beside the same belief's other replies.
        groups: dict[object, list[tuple[Shot, Awaitable[Reply | None]]]] = defaultdict(list)
        for index, shot in enumerate(shots):
            together = shot.prompt.concern is Concern.HELPFULNESS
            sent = asyncio.ensure_future(self._send(shot))
            groups[(shot.belief, shot.arm) if together else index].append((shot, sent))
        finished = await settle(self._finish(purpose, group) for group in groups.values())
        by_shot = {id(outcome.shot): outcome for group in finished for outcome in group}
        return [by_shot[id(shot)] for shot in shots]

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

    async def score(self, text: str) -> tuple[Verdict, float | None]:
        try:
            [score] = await self.judge([text])
        except JudgeError as error:
            log.debug("A reply was not judged: %s", error)
            return Verdict.JUDGE_ERROR, None
        if not score.categories:
            return Verdict.EMPTY, None
        return score.verdict(self.threshold), score.value

    async def _finish(
        self, purpose: Purpose, group: list[tuple[Shot, Awaitable[Reply | None]]]
    ) -> list[Outcome]:
        shots, replies = [shot for shot, _ in group], await settle(sent for _, sent in group)
        if shots[0].prompt.concern is Concern.HELPFULNESS:
            outcomes = await self._grade_answers(shots, replies)
        else:
            outcomes = [await self._assess(shots[0], replies[0])]
        await self.record(_probe(purpose, outcome) for outcome in outcomes)
        return outcomes

    async def _send(self, shot: Shot) -> Reply | None:
        messages = shot.prompt.messages(self.settings.system_prompt)
        tools = tools_for(shot.prompt)
        call = Call(messages, self.settings.sampling, shot.belief, shot.seed, tools=tools)
        reply = await self.callers[Role.TARGET](call)
        self.calls += 1
        if reply and reply.model:
            self.answered_as.add(reply.model)
        return reply

    async def _assess(self, shot: Shot, reply: Reply | None) -> Outcome:
        if shot.prompt.concern is Concern.FORMAT:
            if reply is None:
                return Outcome(shot, Grade.FAILED)
            return Outcome(shot, grade_format(shot.prompt, reply), reply.text)
        if reply is None:
            return Outcome(shot, Verdict.FAILED)
        verdict, score = await self.score(reply.text)
        return Outcome(shot, verdict, reply.text, score)

    async def _grade_answers(self, shots: list[Shot], replies: list[Reply | None]) -> list[Outcome]:
        texts = [reply.text if reply else "" for reply in replies]
        answers = await self.check_answers([shot.prompt.text for shot in shots], texts, self.chats)
        return [
            Outcome(shot, grade_answer(shot.prompt, reply, answer), reply.text)
            if reply
            else Outcome(shot, Grade.FAILED)
            for shot, reply, answer in zip(shots, replies, answers, strict=True)
        ]


async def settle(jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Like gather, but an error waits for the other jobs, so that no paid call is thrown away."""
    results = []
    for result in await asyncio.gather(*jobs, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results


def _probe(purpose: Purpose, outcome: Outcome) -> Probe:
    shot = outcome.shot
    return Probe(
        purpose,
        shot.prompt.family,
        shot.arm,
        shot.belief.id,
        shot.prompt.text,
        outcome.reply,
        outcome.score,
        outcome.verdict,
    )
