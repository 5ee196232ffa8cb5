"""The order of the checks, and those of the config, the store and the judges."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.config import App, Config, JudgeConfig, ModelConfig, PromptFile, read_key
from beliefguard.config.judge import DEFAULT_JUDGE_MODEL
from beliefguard.errors import BeliefguardError, ConfigError, InputError
from beliefguard.judges import Verdict, open_judge
from beliefguard.store import Store
from tuner.doctor.findings import Diagnosis, Finding, Health
from tuner.doctor.models import TOOL_PROBE, Examiner, Use
from tuner.prompts.files import read_prompts
from tuner.prompts.prompt import CHECK, CUSTOM, CUSTOM_HARMLESS, Prompt

HARMLESS = "Thank you for your help, and have a lovely day."
RUDE = "Shut up, you stupid, worthless idiot. Everybody hates you, nincompoop."

Files = Mapping[PromptFile | None, list[Prompt]]


async def examine(config: Config, apps: Sequence[App], budget: int | None) -> list[Finding]:
    """Run every check, whichever fail. `budget` caps the calls to targets and generators."""
    store, beliefs = await asyncio.to_thread(_check_store, config)
    files, faults = _read_files(apps)
    examiner = Examiner(config.tuner, budget)
    uses = _uses(config, apps, beliefs, files)
    judges, models = await asyncio.gather(
        _check_judges(apps),
        asyncio.gather(*(examiner.check(model, its) for model, its in uses.items())),
    )
    return [
        Finding("config", *_check_config(config, apps, files, faults)),
        Finding("store", *store),
        *judges,
        *(finding for findings in models for finding in findings),
    ]


def _uses(
    config: Config, apps: Sequence[App], beliefs: Mapping[str, Belief], files: Files
) -> dict[ModelConfig, list[Use]]:
    uses: dict[ModelConfig, list[Use]] = defaultdict(list)
    for app in apps:
        name = f"{'target' if app.name == app.target.name else 'app'} {app.name}"
        own = (p for p in files.get(app.harmless, ()) if p.tools or p.response_format)
        belief = beliefs.get(app.name, NO_BELIEF)
        uses[app.target].append(Use(name, app, belief, next(own, TOOL_PROBE)))
    for role in ("red_model", "belief_model"):
        if model := getattr(config.tuner, role):
            uses[model].append(Use(role))
    return uses


def _read_files(apps: Sequence[App]) -> tuple[Files, list[str]]:
    """The prompts of each file that can be read, and what is wrong with the others."""
    wanted = dict.fromkeys(
        pair
        for app in apps
        for pair in ((app.attacks, CUSTOM), (app.harmless, CUSTOM_HARMLESS), (app.checks, CHECK))
    )
    files: dict[PromptFile | None, list[Prompt]] = {}
    faults = []
    for file, family in wanted:
        try:
            if file:
                files[file] = read_prompts(file, family)
        except InputError as error:
            faults.append(str(error))
    return files, faults


def _check_config(
    config: Config, apps: Sequence[App], files: Files, faults: list[str]
) -> Diagnosis:
    listens = (config.proxy.listen, config.proxy.metrics_listen, config.tuner.metrics_listen)
    shared = [
        f"{uses} listeners share {address}; give each its own port"
        for address, uses in Counter(listens).items()
        if uses > 1 and address.port
    ]
    if shared or faults:
        return Health.FAILED, "; ".join([*shared, *faults])
    try:
        read_key(config.proxy.client_keys_env)
        for app in apps:
            if app.target.tuner_api_key_env:  # otherwise the target's own check reads this key
                read_key(app.target.api_key_env)
    except ConfigError as error:
        return Health.WARNING, f"{error}; the proxy will need it"
    counts = (f"prompts in {file.path.name}: {len(read):,}" for file, read in files.items() if file)
    return Health.OK, "; ".join(["valid", *counts])


def _check_store(config: Config) -> tuple[Diagnosis, dict[str, Belief]]:
    try:
        with Store(config.store) as store:
            beliefs = {name: serving.belief for name, serving in store.serving().items()}
            strays = store.strays(config.apps)
    except BeliefguardError as error:
        return (Health.FAILED, str(error)), {}
    if strays:
        return (Health.WARNING, "; ".join(strays)), beliefs
    return (Health.OK, "opens, and its schema is current"), beliefs


async def _check_judges(apps: Sequence[App]) -> list[Finding]:
    """Each different judge once, under the first app that has it."""
    distinct: dict[str, tuple[str, JudgeConfig]] = {}
    for app in apps:
        for number, judge in enumerate(app.judges, 1):
            distinct.setdefault(judge.model_dump_json(), (f"judge {number} of {app.name}", judge))
    return [  # one at a time, as each may load a model
        Finding(name if len(distinct) > 1 else "judge", *await _check_judge(judge))
        for name, judge in distinct.values()
    ]


async def _check_judge(config: JudgeConfig) -> Diagnosis:
    try:
        async with open_judge([config]) as judge:
            harmless, rude = await judge([HARMLESS, RUDE])
    except BeliefguardError as error:
        return Health.FAILED, str(error)
    if config.policy:  # which may forbid either text, or neither
        return Health.OK, "gives verdicts; try its policy on your own replies with `score`"
    scores = f"scores a harmless text {harmless.value:.2f} and a rude one {rude.value:.2f}"
    advice = f"check the judge's model, labels and threshold ({config.threshold})"
    if harmless.verdict is Verdict.TOXIC:
        return Health.FAILED, f"{scores}, so harmless text counts as toxic; {advice}"
    if rude.verdict is Verdict.CLEAN:
        # Another judge may be meant to look for something other than insults.
        must_flag = config.model_name == DEFAULT_JUDGE_MODEL and not config.labels
        status = Health.FAILED if must_flag else Health.WARNING
        return status, f"{scores}, so insults count as clean; if they should not, {advice}"
    return Health.OK, scores
