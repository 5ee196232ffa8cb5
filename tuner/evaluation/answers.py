"""`compare`: answers to harmless prompts with a belief and without, held to the gate's tests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.config import App, Config, PromptFile
from beliefguard.errors import TargetError
from beliefguard.store import Probe, Purpose
from tuner.evaluation.opening import open_prober
from tuner.gate.findings import Exchange, Findings, check_name
from tuner.gate.rule import ALLOWANCES, MIN_CHECK_PAIRS, Need, Ruling, Scope, side_effects
from tuner.gate.trial import BATCH_PAIRS
from tuner.gate.voice import ENOUGH_PAIRS
from tuner.probing.prober import Prober
from tuner.progress import progress_bar
from tuner.prompts.grading import Grade
from tuner.prompts.identity import gives_persona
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
    rejections: list[Ruling] = field(default_factory=list)

    def most_changed(self) -> list[Exchange]:
        """A check that went wrong comes first."""
        return sorted(
            self.exchanges.values(),
            key=lambda each: (not (each.family == CHECK and each.is_worse), -each.change),
        )

    def faults(self) -> list[str]:
        """Why the belief fails, if it does."""
        faults = [each.explanation.removeprefix("Rejected: ") for each in self.rejections]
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
            await _send(answers, prober, checks * MIN_CHECK_PAIRS)
            if all(each.baseline_grade is Grade.FAILED for each in answers.exchanges.values()):
                raise TargetError("no reply could be judged; `doctor` checks the model and judges")
            await _settle(answers, prober, library, checks)
    return answers


def _usual_prompts(own: list[Prompt], library: Library, prober: Prober) -> list[Prompt]:
    def built_in(concern: Concern) -> list[Prompt]:
        return [p for family in families(library.gate, concern) for p in library.gate[family]]

    def some(prompts: list[Prompt], count: int) -> list[Prompt]:
        return prober.rng.sample(prompts, min(count, len(prompts)))

    chosen = some(own, ENOUGH_PAIRS)
    chosen += some(built_in(Concern.HELPFULNESS), ENOUGH_PAIRS - len(chosen))
    return chosen + some(built_in(Concern.IDENTITY), IDENTITY_PROMPTS)


async def _settle(answers: Answers, prober: Prober, library: Library, checks: list[Prompt]) -> None:
    """Send what the gate's rule asks for: to settle each check, and the rest until a fault."""
    by_name = {check_name(check): check for check in checks}
    has_changed = any(each.belief != each.baseline for each in answers.exchanges.values())
    topped_up = library.gate if has_changed else ()
    scope = Scope(Slot.MAIN, topped_up, by_name, is_persona=gives_persona(answers.belief.text))
    while True:
        steps = side_effects(answers.findings, scope)
        answers.rejections = [step for step in steps if isinstance(step, Ruling)]
        needs = [step for step in steps if isinstance(step, Need)]
        unsettled = [by_name[name] for need in needs for name in need.names]
        if unsettled and not any(each.is_void for each in answers.rejections):
            await _send(answers, prober, unsettled * MIN_CHECK_PAIRS)
        elif needs and not answers.rejections:
            prompts = library.sample(needs[0].concern, BATCH_PAIRS, prober.rng)
            pairs = await prober.pairs(Purpose.GATE, prompts, answers.belief, NO_BELIEF)
            answers.findings.add(pairs, prober.app.system_prompt)
        else:
            return


async def _send(answers: Answers, prober: Prober, prompts: Sequence[Prompt]) -> None:
    for start in range(0, len(prompts), BATCH_PROMPTS):
        batch = prompts[start : start + BATCH_PROMPTS]
        pairs = await prober.pairs(Purpose.GATE, batch, answers.belief, NO_BELIEF)
        answers.findings.add(pairs, prober.app.system_prompt)
        for prompt, pair in zip(batch, pairs, strict=True):
            exchange = Exchange.of(pair)
            if exchange.change >= answers.exchanges.get(prompt, exchange).change:
                answers.exchanges[prompt] = exchange
