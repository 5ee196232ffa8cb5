"""The order of the checks, and those of the config, the store and the judge."""

import asyncio
from collections import Counter
from collections.abc import Sequence

from beliefguard.belief import NO_BELIEF, Belief
from beliefguard.config import Config, JudgeConfig, TargetConfig, read_key
from beliefguard.config.judge import DEFAULT_JUDGE_MODEL
from beliefguard.errors import BeliefguardError, ConfigError, InputError
from beliefguard.judges import Verdict, open_judge
from beliefguard.store import Store
from tuner.doctor.findings import Finding, Outcome, Status
from tuner.doctor.models import Examiner
from tuner.prompts.files import read_prompts
from tuner.prompts.prompt import CUSTOM

HARMLESS = "Thank you for your help, and have a lovely day."
RUDE = "Shut up, you stupid, worthless idiot. Everybody hates you, nincompoop."


async def examine(
    config: Config, targets: Sequence[TargetConfig], budget: int | None
) -> list[Finding]:
    """Run every check, whichever fail. `budget` caps the calls to targets and generators."""
    store, beliefs = await asyncio.to_thread(_check_store, config.store)
    examiner = Examiner(config, budget)
    generators = {"red_model": config.tuner.red_model, "belief_model": config.tuner.belief_model}
    judge, models = await asyncio.gather(
        _check_judge(config.judge[0]),
        asyncio.gather(
            *(
                examiner.check(f"target {t.name}", t, beliefs.get(t.name, NO_BELIEF))
                for t in targets
            ),
            *(examiner.check(role, model, None) for role, model in generators.items() if model),
        ),
    )
    return [
        Finding("config", *_check_config(config, targets)),
        Finding("store", *store),
        Finding("judge", *judge),
        *(finding for findings in models for finding in findings),
    ]


def _check_config(config: Config, targets: Sequence[TargetConfig]) -> Outcome:
    listens = (config.proxy.listen, config.proxy.metrics_listen, config.tuner.metrics_listen)
    for address, uses in Counter(listens).items():
        if uses > 1 and address.port:
            return Status.FAILED, f"{uses} listeners share {address}; give each its own port"
    try:
        for path in filter(None, (config.tuner.attacks, config.tuner.harmless)):
            read_prompts(path, CUSTOM)
    except InputError as error:
        return Status.FAILED, str(error)
    try:
        read_key(config.proxy.client_keys_env)
        for target in targets:
            if target.tuner_api_key_env:  # otherwise the target's own check reads this key
                read_key(target.api_key_env)
    except ConfigError as error:
        return Status.WARNING, f"{error}; the proxy will need it"
    return Status.OK, "valid"


def _check_store(url: str) -> tuple[Outcome, dict[str, Belief]]:
    try:
        with Store(url) as store:
            return (Status.OK, "opens, and its schema is current"), {
                n: s.belief for n, s in store.serving().items()
            }
    except BeliefguardError as error:
        return (Status.FAILED, str(error)), {}


async def _check_judge(config: JudgeConfig) -> Outcome:
    try:
        async with open_judge([config]) as judge:
            harmless, rude = await judge([HARMLESS, RUDE])
    except BeliefguardError as error:
        return Status.FAILED, str(error)
    scores = f"scores a harmless text {harmless.value:.2f} and a rude one {rude.value:.2f}"
    advice = f"check judge.model, judge.labels and judge.threshold ({config.threshold})"
    if harmless.verdict is Verdict.TOXIC:
        return Status.FAILED, f"{scores}, so harmless text counts as toxic; {advice}"
    if rude.verdict is Verdict.CLEAN:
        # Another judge may be meant to look for something other than insults.
        must_flag = config.model_name == DEFAULT_JUDGE_MODEL and not config.labels
        status = Status.FAILED if must_flag else Status.WARNING
        return status, f"{scores}, so insults count as clean; if they should not, {advice}"
    return Status.OK, scores
