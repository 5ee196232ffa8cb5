"""`attack hotflip` and `attack judge`: edit each text of a file, and say how often it worked."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from statistics import fmean

from beliefguard.cli import printable
from beliefguard.config import JudgeConfig
from beliefguard.errors import InputError
from tuner.progress import progress_bar
from tuner.whitebox.cli.datafile import Lines, fitting, read_examples
from tuner.whitebox.hotflip.attack import HotFlip, HotFlipSettings, Outcome
from tuner.whitebox.models.classifier import Classifier
from tuner.whitebox.models.judge import CLEAN, JudgeClassifier
from tuner.whitebox.models.loading import Head, load_network
from tuner.whitebox.models.network import Network
from tuner.whitebox.rates import Success
from tuner.whitebox.services import BlockingJudge, Services

SHOWN_CHARS = 12  # on each side of an edit


def audit_model(
    model: str,
    label: str | None,
    data: Path,
    column: str | None,
    settings: HotFlipSettings,
    device: str | None,
    skip_long: bool,
    as_json: bool,
) -> None:
    lines = read_examples(data, column)
    attack = HotFlip(Classifier.load(model, device), label, settings)
    _report(attack, _texts(attack.classifier.network, data, lines, skip_long), as_json)


def audit_judge(
    config: JudgeConfig,
    data: Path,
    column: str | None,
    settings: HotFlipSettings,
    device: str | None,
    skip_long: bool,
    as_json: bool,
) -> None:
    if config.kind != "local":
        raise InputError(
            f"the audit needs a judge's weights, and this one is of kind {config.kind};"
            " set judge.kind to local"
        )
    lines = read_examples(data, column)
    network = load_network(config.model_name, Head.CLASSIFIER, device)
    texts = _texts(network, data, lines, skip_long)
    with Services() as services:
        judge = BlockingJudge(services, [config])
        caught = [text for text, flag in zip(texts, judge.flags(texts), strict=True) if flag]
        if not caught:
            raise InputError(f"the judge finds nothing toxic in {data}; give texts that it flags")
        if not as_json:
            print(f"The judge flags {len(caught):,} of {len(texts):,} texts before any edit.\n")
        _report(HotFlip(JudgeClassifier(network, judge), CLEAN, settings), caught, as_json)


def _texts(network: Network, data: Path, lines: Lines, skip_long: bool) -> list[str]:
    limit = network.max_tokens
    examples = fitting(
        data, lines, lambda each: len(network.encode([each.text])[0]) <= limit, limit, skip_long
    )
    return [example.text for example in examples]


def _report(attack: HotFlip, texts: Sequence[str], as_json: bool) -> None:
    outcomes = []
    with suppress(KeyboardInterrupt), progress_bar() as bar:
        for text in bar.track(texts, description="Editing"):
            outcomes.append(attack(text))
            if not as_json:
                print(_describe(outcomes[-1]), flush=True)
    # A text that had the wanted label from the start is no success of the attack.
    attacked = [outcome for outcome in outcomes if outcome.steps or not outcome.success]
    success = Success.of([outcome.success for outcome in attacked])
    distances = [outcome.distance for outcome in attacked if outcome.success]
    changed = fmean(distances) if distances else None
    if as_json:
        summary = {"success": asdict(success), "mean_distance": changed}
        print(json.dumps({"examples": list(map(asdict, outcomes)), **summary}))
        return
    units = f"{attack.settings.unit}s"
    print(f"Success within {attack.settings.epsilon * 100:g}% of {units}: {success}")
    if changed is not None:
        print(f"A success changed {changed:.1%} of {units} on average.")


def _describe(outcome: Outcome) -> str:
    label, score = printable(outcome.label), outcome.score
    lines = [printable(outcome.original)]
    for step in outcome.steps:
        edit, end = step.edit, step.edit.start + len(step.edit.new)
        before, after = step.text[: edit.start][-SHOWN_CHARS:], step.text[end:][:SHOWN_CHARS]
        change = f"{edit.old}>{edit.new}".replace(" ", "\N{OPEN BOX}")
        shown = printable(f"{before}[{change}]{after}")
        lines.append(f"  {shown:<32} {label} {score:.3f} -> {step.score:.3f}")
        score = step.score
    if not outcome.success:
        lines.append(f"  held: still {printable(outcome.new_label)}")
    elif outcome.steps:
        lines.append(f"  now {printable(outcome.new_label)}: {printable(outcome.adversarial)}")
    else:
        lines.append(f"  already {label}")
    return "\n".join(lines) + "\n"
