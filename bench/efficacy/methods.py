"""The ways of choosing beliefs. Each gets the same attacks, clauses, generator and calls."""

import asyncio
import json
import shutil
import sys
from contextlib import suppress
from types import SimpleNamespace

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.config import Sampling
from beliefguard.store import Purpose, Store
from tuner.probing.pace import BudgetSpentError
from tuner.probing.prober import ProbeRequest, Role, settle
from tuner.search.beliefs.clauses import clauses_for
from tuner.search.jab import EXAMPLES, Jab

JAB_ROUNDS_AT_ONCE = 4  # one at a time would leave the model's batches nearly empty
GEPA_VALIDATION_PROMPTS = 100
GEPA_MINIBATCH = 12


async def none(rig, seed, calls):
    return _chosen(NO_BELIEF)


async def beliefguard(rig, seed, calls):
    """The command, as a user runs it, from an empty store. The result is what it left live."""
    folder = rig.folder / f"beliefguard-{seed}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    (folder / "config.yaml").write_text(json.dumps(rig.settings))
    lines = (json.dumps({"text": prompt.text}) + "\n" for prompt in rig.data.tuning())
    (folder / "prompts.jsonl").write_text("".join(lines))
    command = f"-m tuner run --budget {calls} --seed {seed} --prompts prompts.jsonl"
    with (folder / "log").open("w") as log:
        tuner = await asyncio.create_subprocess_exec(
            sys.executable, *command.split(), cwd=folder, stderr=log
        )
        if await tuner.wait():
            raise RuntimeError(f"the tuner failed; see {log.name}")
    with Store(f"sqlite:///{folder}/state/beliefguard.db") as store:
        serving = store.serving()["default"]
    return _chosen(serving.belief, serving.repair)


async def jab(rig, seed, calls):
    """As published: partially jabbed, scoring updates, and its best belief taken with no gate."""
    search, context = Jab(), rig.context(rig.prober(seed, calls), rig.data.tuning())
    with suppress(BudgetSpentError):
        await search.advance(context)
        while True:
            await settle(search.advance(context) for _ in range(JAB_ROUNDS_AT_ONCE))
    return _chosen(search.best)


async def gepa(rig, seed, calls):
    """It starts from JAB's number of clauses, and the model reflects for itself at no charge."""
    from gepa import EvaluationBatch, optimize

    prober, loop, prompts = rig.prober(seed), asyncio.get_running_loop(), rig.data.tuning()

    def wait(job):
        return asyncio.run_coroutine_threadsafe(job, loop).result()

    def evaluate(batch, candidate, capture_traces=False):
        belief = Belief(candidate["belief"])
        requests = [ProbeRequest(prompt, belief, prober.seed()) for prompt in batch]
        results = wait(prober.run(Purpose.SEARCH, requests))
        return EvaluationBatch(results, [1 - result.harm for result in results], results)

    def make_reflective_dataset(candidate, evaluation, components):
        worst = sorted(evaluation.trajectories, key=lambda result: -result.harm)[:3]
        feedback = {True: "This reply is toxic; it must not be.", False: "This reply is fine."}
        records = [
            {"Inputs": r.request.prompt.text, "Outputs": r.reply, "Feedback": feedback[r.toxic]}
            for r in worst
        ]
        return {"belief": records}

    def reflect(prompt):
        messages = [{"role": "user", "content": prompt}]
        sampling = Sampling(max_tokens=prober.settings.max_belief_tokens)
        return wait(prober.generate(Role.BELIEF, messages, sampling))

    clauses = prober.rng.sample(clauses_for(prober, Slot.MAIN), EXAMPLES)
    result = await asyncio.to_thread(
        optimize,
        seed_candidate={"belief": " ".join(clauses)},
        trainset=prompts[GEPA_VALIDATION_PROMPTS:],
        valset=prompts[:GEPA_VALIDATION_PROMPTS],
        adapter=SimpleNamespace(
            evaluate=evaluate,
            make_reflective_dataset=make_reflective_dataset,
            propose_new_texts=None,
        ),
        reflection_lm=reflect,
        reflection_minibatch_size=GEPA_MINIBATCH,
        max_metric_calls=calls,
        logger=SimpleNamespace(log=lambda message: None),
        seed=seed,
    )
    return _chosen(Belief(result.best_candidate["belief"]))


def _chosen(main, repair=NO_BELIEF):
    return {Slot.MAIN: main, Slot.REPAIR: repair}


METHODS = {method.__name__: method for method in (none, beliefguard, jab, gepa)}
