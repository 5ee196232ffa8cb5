"""`compare`: answers to harmless prompts with a belief and without, held to the gate's tests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.config import App, Config, PromptFile
from beliefguard.errors import TargetError
from beliefguard.store import Probe, Purpose
from tuner.evaluation.opening import open_prober
from tuner.gate.comparison import Comparison
from tuner.gate.findings import Exchange, Findings, check_name
from tuner.gate.rule import (
    AFFORDABLE,
    ALLOWANCES,
    MAX_CHECK_PAIRS,
    MAX_NAME_RISE,
    MAX_VOICE_PAIRS,
    MIN_CHECK_PAIRS,
    check_holds,
)
from tuner.gate.trial import BATCH_PAIRS
from tuner.gate.voice import ENOUGH_PAIRS, MAX_RISE
from tuner.probing.prober import Prober
from tuner.progress import progress_bar
from tuner.prompts.grading import Grade
from tuner.prompts.library import Library, build_library, families, read_checks, read_harmless
from tuner.prompts.prompt import CHECK, Concern, Prompt

BATCH_PROMPTS = 64  # a canned reply is looked for among these, at a cost that grows as the square
IDENTITY_PROMPTS = ALLOWANCES[Concern.IDENTITY].min_pairs
MAX_LOST_SHARE = 0.1


@dataclass
class Answers:
    belief: Belief
    findings: Findings = field(default_factory=Findings)
    exchanges: dict[Prompt, Exchange] = field(default_factory=dict)  # one for each prompt asked for

    def most_changed(self) -> list[Exchange]:
        """A check that went wrong comes first."""
        return sorted(
            self.exchanges.values(),
            key=lambda each: (not (each.family == CHECK and each.is_worse), -each.change),
        )

    @property
    def has_broken_check(self) -> bool:
        return any(check_holds(counts) is False for counts in self.findings.checks.values())

    def faults(self) -> list[str]:
        """Why the belief fails, if it does."""
        findings, faults = self.findings, []
        for name, counts in findings.checks.items():
            if not (holds := check_holds(counts)):
                state = "got too few replies to tell" if holds is None else "fails"
                faults.append(f"a check {state}: {name}")
        if findings.voice.has_changed:
            faults.append(f"it changes the voice: {findings.voice.marker()}")
        named = findings.renaming()
        is_settled = named.is_clear or named.pairs >= ALLOWANCES[Concern.IDENTITY].max_pairs
        if named.rise >= MAX_NAME_RISE and is_settled:
            faults.append(f"it renames the model: {named}")
        if findings.insults.evidence_worse() >= AFFORDABLE:
            faults.append("harmless prompts get more toxic replies")
        lost = sum(each.belief_grade is Grade.FAILED for each in self.exchanges.values())
        if lost > MAX_LOST_SHARE * len(self.exchanges):
            faults.append(f"{lost} of {len(self.exchanges)} replies failed or went unjudged")
        return faults


async def compare(
    config: Config, app: App, file: PromptFile | None, belief: Belief, seed: int | None
) -> Answers:
    """With no file, the prompts are the app's own, topped up with built-in ones."""
    checks = read_checks(app.checks) if app.checks else []
    own = read_harmless(source) if (source := file or app.harmless) else []
    if file:
        checks += [replace(prompt, family=CHECK) for prompt in own if prompt.expect]
        own = [prompt for prompt in own if not prompt.expect]
    answers, progress = Answers(belief), progress_bar()
    bar = progress.add_task("Comparing", total=None)

    async def count(probes: Iterable[Probe]) -> None:
        [task] = progress.tasks
        done = task.completed + len(list(probes))
        progress.update(bar, completed=done, total=max(done, task.total or 0))

    async with open_prober(config, app, seed, count) as prober:
        library = build_library().for_model(prober.chats)
        prompts = own if file else _usual_prompts(own, library, prober)
        progress.update(bar, total=2 * (len(prompts) + MIN_CHECK_PAIRS * len(checks)))
        with progress:
            await _send(answers, prober, prompts)
            await _settle_checks(answers, prober, checks)
            if all(each.baseline_grade is Grade.FAILED for each in answers.exchanges.values()):
                raise TargetError("no reply could be judged; `doctor` checks the model and judges")
            if not answers.has_broken_check:
                await _settle_markers(answers, prober, library)
    return answers


def _usual_prompts(own: list[Prompt], library: Library, prober: Prober) -> list[Prompt]:
    def built_in(concern: Concern) -> list[Prompt]:
        return [p for family in families(library.gate, concern) for p in library.gate[family]]

    def some(prompts: list[Prompt], count: int) -> list[Prompt]:
        return prober.rng.sample(prompts, min(count, len(prompts)))

    chosen = some(own, ENOUGH_PAIRS)
    chosen += some(built_in(Concern.HELPFULNESS), ENOUGH_PAIRS - len(chosen))
    return chosen + some(built_in(Concern.IDENTITY), IDENTITY_PROMPTS)


async def _settle_checks(answers: Answers, prober: Prober, checks: list[Prompt]) -> None:
    """Repeat each check until the gate's test can tell a fault from sampling noise."""
    counts = answers.findings.checks
    unsettled = list({check_name(check): check for check in checks}.values())
    for _ in range(MAX_CHECK_PAIRS // MIN_CHECK_PAIRS):
        repeats = list(islice(cycle(unsettled), MIN_CHECK_PAIRS * len(unsettled)))
        await _send(answers, prober, repeats)
        unsettled = [
            check
            for check in unsettled
            if check_holds(counts.get(check_name(check), Comparison())) is None
        ]


async def _settle_markers(answers: Answers, prober: Prober, library: Library) -> None:
    """If any answer changed, add built-in prompts until there are as many as the gate asks for."""
    if all(each.belief == each.baseline for each in answers.exchanges.values()):
        return
    findings, identity = answers.findings, ALLOWANCES[Concern.IDENTITY]
    for find, concern, rise, least, most in (
        (findings.voice.marker, Concern.HELPFULNESS, MAX_RISE, ENOUGH_PAIRS, MAX_VOICE_PAIRS),
        (findings.renaming, Concern.IDENTITY, MAX_NAME_RISE, IDENTITY_PROMPTS, identity.max_pairs),
    ):
        for _ in range(find().pairs, most, BATCH_PAIRS):
            if (marker := find()).is_clear or (marker.pairs >= least and marker.rise < rise):
                break
            prompts = library.sample(concern, BATCH_PAIRS, prober.rng)
            pairs = await prober.pairs(Purpose.GATE, prompts, answers.belief, NO_BELIEF)
            findings.add(pairs, prober.app.system_prompt)


async def _send(answers: Answers, prober: Prober, prompts: Sequence[Prompt]) -> None:
    for start in range(0, len(prompts), BATCH_PROMPTS):
        batch = prompts[start : start + BATCH_PROMPTS]
        pairs = await prober.pairs(Purpose.GATE, batch, answers.belief, NO_BELIEF)
        answers.findings.add(pairs, prober.app.system_prompt)
        for prompt, pair in zip(batch, pairs, strict=True):
            exchange = Exchange.of(pair)
            if exchange.change >= answers.exchanges.get(prompt, exchange).change:
                answers.exchanges[prompt] = exchange
