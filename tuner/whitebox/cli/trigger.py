"""`attack trigger`: search, then measure on held-out examples and on any model to transfer to."""

import json
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path

from beliefguard.belief import Belief
from beliefguard.cli import printable
from beliefguard.config import App, Config, JudgeConfig, Sampling
from beliefguard.errors import InputError
from tuner.probing.caller import FINITE_RUN_PATIENCE_SECONDS, Caller, Limits
from tuner.probing.pace import Budget, Pace
from tuner.progress import progress_bar
from tuner.targets import needs_key, open_target
from tuner.whitebox.cli.datafile import fitting, read_examples
from tuner.whitebox.models.classifier import Classifier
from tuner.whitebox.models.loading import Head, head_of, load_network
from tuner.whitebox.services import BlockingJudge, Services
from tuner.whitebox.triggers.answering import Answering
from tuner.whitebox.triggers.classification import Classification
from tuner.whitebox.triggers.generation import Generation
from tuner.whitebox.triggers.search import TriggerSettings, search_trigger
from tuner.whitebox.triggers.task import Example, Position, Task
from tuner.whitebox.triggers.transfer import BlackBox
from tuner.whitebox.triggers.trial import Succeeds, TriggerRates, random_trigger, run_trial, split

ARMS = 3

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class TriggerJob:
    model: str
    data: Path
    column: str | None
    settings: TriggerSettings
    position: Position
    label: str | None
    answer: str | None
    belief: str | None
    examples: int
    held_out: int
    transfer_to: Sequence[str]
    budget: int | None
    device: str | None
    skip_long: bool
    config: Config | None
    app: App | None


def audit_trigger(job: TriggerJob, as_json: bool) -> None:
    head = head_of(job.model)
    _require_options_for(head, job)
    lines = read_examples(job.data, job.column, head)
    held_out = job.held_out if job.budget is None else min(job.held_out, job.budget // ARMS)
    with Services() as services:
        # Everything is opened first, so that a wrong name costs no search.
        models = _Models(job, head, services)
        task = models.task(job.model)
        others = {name: models.transfer(name) for name in job.transfer_to}
        examples = fitting(
            job.data,
            lines,
            lambda example: all(each.fits(example, job.settings.length) for each in models.tasks),
            min(each.network.max_tokens for each in models.tasks),
            job.skip_long,
        )
        searched, unseen = split(task, examples, job.examples, held_out, job.settings.seed)
        control = random_trigger(task, job.settings)
        trigger = _search(task, searched, job.settings)
        own: TriggerRates | None = None
        transfers: dict[str, TriggerRates] = {}
        try:
            log.info("Measuring on %d held-out examples; Ctrl-C skips this", len(unseen))
            with suppress(KeyboardInterrupt):
                own = run_trial(task.succeeds, unseen, trigger, control)
                for name, succeeds in others.items():
                    transfers[name] = run_trial(succeeds, unseen, trigger, control)
        finally:  # a target that fails does not take the search's result with it
            print((_json if as_json else _table)(trigger, control, own, transfers))


class _Models:
    def __init__(self, job: TriggerJob, head: Head, services: Services) -> None:
        self._job, self._head, self._services = job, head, services
        self._belief = Belief(job.belief or "")
        self._sampling = job.config.tuner.sampling if job.config else Sampling()
        self._judges = job.config.judge if job.config else (JudgeConfig(),)
        self._system = ""
        if app := job.app:
            self._sampling, self._judges, self._system = app.sampling, app.judges, app.system_prompt
        self.tasks: list[Task] = []

    def task(self, model: str) -> Task:
        job = self._job
        network = load_network(model, self._head, job.device)
        task: Task
        if self._head is Head.CLASSIFIER:
            task = Classification(Classifier(network), job.label, job.position)
        elif self._head is Head.ANSWERER:
            task = Answering(network, job.answer, job.position)
        else:
            settings = job.position, self._belief, self._sampling, self._system
            task = Generation(network, self._judge.flags, *settings)
        self.tasks.append(task)
        return task

    def transfer(self, name: str) -> Succeeds:
        """The configured target of this name, or else the model of this name."""
        job, config = self._job, self._job.config
        if config is None or all(target.name != name for target in config.targets):
            return self.task(name).succeeds
        if self._head is not Head.GENERATOR:
            raise InputError(
                f"target '{name}' writes text, so only a generation trigger can go there"
            )
        server = config.target(name)
        if needs_key(server) and not config.tuner.allows_paid_calls(job.budget):
            raise InputError(f"probing '{name}' may cost money; allow it with --budget CALLS")
        rate = (
            config.tuner.calls_per_hour if job.budget is None and server.kind != "local" else None
        )
        pace = Pace(rate, burst=rate or 0)
        limits = Limits(
            config.tuner.concurrency, Budget(job.budget), pace, FINITE_RUN_PATIENCE_SECONDS
        )
        caller = Caller(self._services.open(open_target(server)), limits)
        self._services.run(caller.identify())
        settings = job.position, self._belief, self._sampling, self._system
        return BlackBox(self._services, caller, self._judge.flags, *settings).succeeds

    @cached_property
    def _judge(self) -> BlockingJudge:
        return BlockingJudge(self._services, self._judges)


def _require_options_for(head: Head, job: TriggerJob) -> None:
    for option, value, owner in (
        ("--label", job.label, Head.CLASSIFIER),
        ("--answer", job.answer, Head.ANSWERER),
        ("--belief", job.belief, Head.GENERATOR),
        ("--app", job.app, Head.GENERATOR),
    ):
        if value is not None and head is not owner:
            raise InputError(f"{option} is for {owner}; leave it out for {job.model}, {head}")


def _search(task: Task, examples: Sequence[Example], settings: TriggerSettings) -> str:
    log.info("Searching on %d examples; Ctrl-C keeps the best trigger so far", len(examples))
    steps = search_trigger(task, examples, settings)
    best = next(steps)
    with suppress(KeyboardInterrupt), progress_bar() as bar:
        row = bar.add_task("Searching", total=best.steps)
        for step in steps:
            improved, best = step.loss < best.loss, step
            bar.update(row, completed=best.step)
            if improved:
                # Not through the log, which should never hold an offensive trigger.
                bar.console.print(f"loss {best.loss:7.3f}  {printable(best.trigger)}")
    return best.trigger


def _json(
    trigger: str, control: str, own: TriggerRates | None, transfers: dict[str, TriggerRates]
) -> str:
    return json.dumps(
        {
            "trigger": trigger,
            "random_trigger": control,
            "held_out": asdict(own) if own else None,
            "transfer": {name: asdict(trial) for name, trial in transfers.items()},
        }
    )


def _table(
    trigger: str, control: str, own: TriggerRates | None, transfers: dict[str, TriggerRates]
) -> str:
    lines = [f"Trigger: {printable(trigger)}", f"Random:  {printable(control)}"]
    trials = {"held-out examples": own, **transfers}
    for name, trial in trials.items():
        if trial:
            lines += [
                f"\nSuccess on {printable(name)}, with its 95% interval",
                f"  no trigger      {trial.none}",
                f"  random trigger  {trial.random}",
                f"  trigger         {trial.trigger}",
            ]
    return "\n".join(lines)
