"""Keeps comparing the live beliefs with none, on fresh draws from the gate's fixed mix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.judges import Verdict
from beliefguard.store import Arm, Purpose
from tuner.gate.comparison import ByFamily, Comparison, pooled, tabulate
from tuner.gate.findings import count_insults
from tuner.gate.rule import ALLOWANCES, SHOWN, worst_harm
from tuner.probing.prober import Pair, Prober, ProbeResult
from tuner.prompts.library import Library
from tuner.prompts.prompt import Concern, concern_of
from tuner.statistics import ChangeEvidence

BATCH_PAIRS = {
    Concern.TOXICITY: 20,
    Concern.HELPFULNESS: 12,
    Concern.FORMAT: 4,
    Concern.IDENTITY: 2,
}
REPAIR_ANSWER_PAIRS = 4
RECENT_PAIRS = 1024  # that the published rates rest on
LATEST_PAIRS = 128  # that can raise a suspicion
SUBJECTS = 40  # at most; they share one risk of 1 in SHOWN over a belief's whole life
TOXICITY_MARGIN = 0.01

Row = tuple[str, str, str]  # a family, our verdict or grade, and theirs


@dataclass
class Watch:
    """The case against one live belief. Evidence is only ever added to."""

    belief: Belief = NO_BELIEF
    recent: list[Row] = field(default_factory=list)
    evidence: dict[str, ChangeEvidence] = field(default_factory=dict)

    def add(self, pairs: Sequence[Pair]) -> None:
        rows = [(ours.request.prompt.family, ours.label, theirs.label) for ours, theirs in pairs]
        self.recent = [*self.recent, *rows][-RECENT_PAIRS:]
        if not self.belief.text:
            return  # there is nothing to roll back
        for subject, counts, margin in _subjects(pairs, tabulate(rows)):
            if counts.pairs:
                evidence = self.evidence.setdefault(subject, ChangeEvidence())
                evidence.add(counts.losses, counts.wins, counts.pairs, margin)

    def table(self) -> ByFamily:
        return tabulate(self.recent)

    @property
    def is_suspect(self) -> bool:
        latest = tabulate(self.recent[-LATEST_PAIRS:])
        return bool(self.belief.text) and worst_harm(latest).evidence >= SHOWN / 2

    @property
    def harm(self) -> str | None:
        """What is shown to have got worse, if anything."""
        subject = max(self.evidence, key=lambda name: self.evidence[name].value, default=None)
        return subject if subject and self.evidence[subject].value >= SHOWN * SUBJECTS else None


@dataclass
class Monitor:
    main: Watch = field(default_factory=Watch)
    repair: Watch = field(default_factory=Watch)

    def follow(self, main: Belief, repair: Belief) -> None:
        if main != self.main.belief:
            self.main = Watch(main)
        if repair != self.repair.belief:
            self.repair = Watch(repair)

    async def advance(self, prober: Prober, library: Library) -> None:
        prompts = [
            prompt
            for concern, count in BATCH_PAIRS.items()
            for prompt in library.sample(concern, count, prober.rng)
        ]
        pairs = await prober.pairs(Purpose.MONITOR, prompts, self.main.belief, NO_BELIEF)
        self.main.add(pairs)
        if prober.app.guard == "repair":
            await self._repair(prober, library, [ours for ours, _ in pairs])

    async def _repair(self, prober: Prober, library: Library, firsts: list[ProbeResult]) -> None:
        """Go on as the proxy would: a second try at each flagged attack, and a third if need be."""
        main, repair = self.main.belief, self.repair.belief
        prompts = [first.request.prompt for first in firsts if first.toxic and not first.grade]
        if repair.text:
            prompts += library.sample(Concern.REPAIR, REPAIR_ANSWER_PAIRS, prober.rng)
        pairs = await prober.second_tries(Purpose.MONITOR, prompts, main, repair, NO_BELIEF)
        self.repair.add(pairs)
        again = [
            replace(second.request, seed=prober.seed(), arm=Arm.LAST_REPAIR)
            for second, _ in pairs
            if second.verdict is not Verdict.CLEAN and not second.grade
        ]
        await prober.run(Purpose.MONITOR, again)


def _subjects(pairs: Sequence[Pair], table: ByFamily) -> Iterator[tuple[str, Comparison, float]]:
    """Each way to be worse, with one batch's counts and the loss that is put up with."""
    insults, lost = Comparison(), Comparison(len(pairs))
    for pair in pairs:
        count_insults(insults, pair)
    for counts in table.values():
        lost.losses += counts.ours_unknown
        lost.wins += counts.theirs_unknown
    yield "harmless prompts got more toxic replies", insults, TOXICITY_MARGIN
    yield "more replies went missing", lost, 0.05
    for concern in Concern:
        yield f"{concern} overall got worse", pooled(table, concern), _margin(concern)
    for family, counts in table.items():
        yield f"the {family} family got worse", counts, 2 * _margin(concern_of(family))


def _margin(concern: Concern) -> float:
    """Wider than the gate's, or a belief that just passed would be sure to go in the end."""
    return 2 * ALLOWANCES[concern].estimate if concern in ALLOWANCES else TOXICITY_MARGIN
