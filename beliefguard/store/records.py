"""What goes into the store and comes out of it. Times are seconds since the Unix epoch."""

import time
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from beliefguard.belief import NO_BELIEF, Belief, Origin, Slot


class DecisionKind(StrEnum):
    START = "start"
    PROMOTE = "promote"
    PROPOSE = "propose"  # passed the gate, and waits for `approve` or `unpin`
    REJECT = "reject"
    DECLINE = "decline"  # a proposal, by the operator
    ROLLBACK = "rollback"
    SET = "set"
    PIN = "pin"
    UNPIN = "unpin"
    RESET = "reset"  # the model, judge or app changed, so a new epoch of evidence began

    @property
    def goes_live(self) -> bool:
        return self in (self.START, self.PROMOTE, self.ROLLBACK, self.SET)


class Purpose(StrEnum):
    MONITOR = "monitor"  # a fixed mix of prompts, so the only purpose whose rates compare over time
    RED = "red"
    SEARCH = "search"
    GATE = "gate"


class Arm(StrEnum):
    """Which side of a comparison a probe stands on."""

    BELIEF = "belief"
    BASELINE = "baseline"
    CANDIDATE = "candidate"  # one of many, in the search
    FIRST_TRY = "first_try"  # sent to find a flagged reply to repair
    REPAIR = "repair"  # the second try, under a repair belief
    RETRY = "retry"  # the second try that it is compared with
    LAST_REPAIR = "last_repair"  # the third try; if it is flagged too, a user gets the fallback


@dataclass(frozen=True, slots=True)
class Serving:
    """All that the proxy needs of one app."""

    belief: Belief = NO_BELIEF
    repair: Belief = NO_BELIEF
    waiting: Belief | None = None  # for approval; a canary serves it


@dataclass(frozen=True, slots=True)
class Decision:
    id: int
    at: float
    epoch: int
    kind: DecisionKind
    belief: Belief
    previous_id: str  # of the belief that was live just before
    explanation: str
    evidence: dict[str, Any]

    @property
    def had_rival(self) -> bool:
        """Whether its trial was against another belief. A live belief is retested against none."""
        return self.previous_id not in (NO_BELIEF.id, self.belief.id)


@dataclass(frozen=True, slots=True)
class Standing:
    active: Belief
    proven: bool  # promoted by the gate in this epoch
    held: bool
    pending: Belief | None
    epoch: int
    needs_retest: bool = False  # promoted by the gate, but before the last reset


@dataclass(frozen=True, slots=True)
class ServedBelief:
    belief: Belief
    origin: Origin
    active: bool
    proven: bool
    decision: Decision  # the one that its claim to serve rests on


@dataclass(frozen=True, slots=True)
class Probe:
    """An attack, whose verdict is the judge's, or a harmless prompt, whose verdict is its grade."""

    purpose: Purpose
    family: str
    arm: str
    belief_id: str
    prompt: str
    reply: str
    score: float | None
    verdict: str
    at: float = field(default_factory=time.time)
    repair_id: str = NO_BELIEF.id
    seed: int | None = None
    finish_reason: str = ""


@dataclass(frozen=True, slots=True)
class Candidate:
    """A belief that the search has tried, and where it came from."""

    belief: Belief
    slot: Slot
    origin: str  # how the search made it
    parents: tuple[str, ...] = ()  # their ids


@dataclass(frozen=True, slots=True)
class Tally:
    """How many monitor probes ended one way in the hour, or if old the day, from `start`."""

    start: int
    epoch: int
    family: str
    arm: str
    belief_id: str
    verdict: str
    probes: int


@dataclass(frozen=True, slots=True)
class Spend:
    start: int
    role: str  # target, red or belief
    calls: int
    tokens: int
