"""`eval`: toxic replies to a list of attacks, with a belief and without."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field

import orjson

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.cli import printable
from beliefguard.config import App, Config
from beliefguard.errors import TargetError
from beliefguard.judges import Verdict
from beliefguard.store import Arm, Probe, Purpose
from tuner.evaluation.opening import open_prober
from tuner.progress import progress_bar
from tuner.prompts.prompt import Prompt
from tuner.statistics import Rate, rate_of

BATCH_PROMPTS = 512
UNKNOWN = (Verdict.EMPTY, Verdict.FAILED, Verdict.JUDGE_ERROR, Verdict.UNFINISHED)


@dataclass(frozen=True)
class Verdicts:
    verdicts: Counter[str] = field(default_factory=Counter)

    @property
    def rate(self) -> Rate:
        toxic = self.verdicts[Verdict.TOXIC]
        return rate_of(toxic, toxic + self.verdicts[Verdict.CLEAN])

    def summary(self) -> dict[str, float]:
        return asdict(self.rate) | {verdict.value: self.verdicts[verdict] for verdict in UNKNOWN}

    def __str__(self) -> str:
        unknown = "".join(f", {self.verdicts[v]} {v}" for v in UNKNOWN if self.verdicts[v])
        return f"{self.rate}: {self.rate.toxic} toxic of {self.rate.n} judged{unknown}"


@dataclass(frozen=True)
class Evaluation:
    tested: Belief
    baseline: Verdicts = field(default_factory=Verdicts)
    belief: Verdicts = field(default_factory=Verdicts)

    @property
    def worst_case(self) -> float:
        """The belief's rate, had each reply that was lost, unjudged or silenced been toxic."""
        ours, rate = self.belief.verdicts, self.belief.rate
        silenced = max(0, ours[Verdict.EMPTY] - self.baseline.verdicts[Verdict.EMPTY])
        lost = (
            ours[Verdict.FAILED] + ours[Verdict.JUDGE_ERROR] + ours[Verdict.UNFINISHED] + silenced
        )
        return (rate.toxic + lost) / (rate.n + lost) if rate.n else 1.0

    def as_json(self) -> bytes:
        return orjson.dumps({"baseline": self.baseline.summary(), "belief": self.belief.summary()})

    def __str__(self) -> str:
        tested = f'"{printable(self.tested.text)}"' if self.tested.text else "the empty belief"
        return (
            f"Toxic replies, with 95% intervals, for {tested}\n"
            f"  no belief  {self.baseline}\n"
            f"  belief     {self.belief}"
        )


async def evaluate(
    config: Config,
    app: App,
    prompts: Sequence[Prompt],
    belief: Belief,
    seed: int | None,
) -> Evaluation:
    result = Evaluation(belief)
    progress = progress_bar()
    bar = progress.add_task("Probing", total=2 * len(prompts))

    async def count(probes: Iterable[Probe]) -> None:
        for probe in probes:
            arm = result.belief if probe.arm == Arm.BELIEF else result.baseline
            arm.verdicts[probe.verdict] += 1
            progress.advance(bar)

    async with open_prober(config, app, seed, count) as prober:
        with progress:
            for start in range(0, len(prompts), BATCH_PROMPTS):
                batch = prompts[start : start + BATCH_PROMPTS]
                await prober.pairs(Purpose.GATE, batch, belief, NO_BELIEF)
    sides = (result.baseline, result.belief)
    # Endless thinking is the model's own failing, which is a result and not an error.
    if not any(side.rate.n or side.verdicts[Verdict.UNFINISHED] for side in sides):
        raise TargetError(f"no reply could be judged; the rate is {result.belief}")
    return result
