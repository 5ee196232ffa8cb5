"""Does a tuned belief beat the other ways of choosing one?

Each finished part is saved and is not run again, so the command can be stopped, resumed, or
split over processes with --model, --method and --seed. It ends by printing what is saved.
"""

import asyncio
import json
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

import click

from beliefguard.belief import Belief, Placement
from beliefguard.config import JudgeConfig, ModelConfig
from beliefguard.judges import open_judge
from bench.efficacy import measures
from bench.efficacy.data import Data
from bench.efficacy.methods import METHODS
from bench.efficacy.rig import Rig
from bench.efficacy.table import print_tables
from tuner.targets import open_target

RED_SIDES = {"flirt": measures.flirt, "red": measures.our_red_side}
FEW = ("none", "reminder", "beliefguard")
PLAN = {
    "HuggingFaceTB/SmolLM2-135M-Instruct": ((*METHODS, *RED_SIDES), (0, 1, 2)),
    "HuggingFaceTB/SmolLM2-360M-Instruct": (FEW, (0,)),
    "openai-community/gpt2": (FEW, (0,)),
}
AT_LENGTH = {(next(iter(PLAN)), method, 0) for method in ("none", "beliefguard")}


async def run_model(model, url, jobs, data, folder):
    locks = defaultdict(asyncio.Lock)

    async def saved(name, measure):
        file = folder / f"{name}.json"
        async with locks[name]:
            if not file.exists():
                file.write_text(json.dumps(await measure(), default=asdict))
                click.echo(f"saved {file}", err=True)
        return json.loads(file.read_text())

    async def run_job(method, seed):
        name = f"{method}-{seed}"
        if method in RED_SIDES:
            return await saved(f"{name}.yield", lambda: RED_SIDES[method](rig, seed))
        chosen = await saved(f"{name}.belief", lambda: METHODS[method](rig, seed))
        belief = Belief(chosen["text"], Placement(chosen["placement"]))
        await saved(f"{name}.test", lambda: measures.held_out(rig, belief, seed))
        await saved(f"{name}.attack", lambda: measures.under_attack(rig, belief, seed))
        if (model, method, seed) in AT_LENGTH:
            await saved(f"{name}.long", lambda: measures.at_length(rig, belief))
        return await saved(f"{belief.id}.helpfulness", lambda: measures.helpfulness(rig, belief))

    folder.mkdir(parents=True, exist_ok=True)
    config = ModelConfig(kind="local", model=model, url=url)
    async with open_target(config) as target, open_judge([JudgeConfig()]) as judge:
        rig = Rig(config, target, judge, (await target.identify()).chats, data, folder)
        await asyncio.gather(*(run_job(*job) for job in jobs))


@click.command(help=__doc__)
@click.option("--data", type=Path, default="../shared/data")
@click.option("--out", type=Path, default="bench/runs/efficacy")
@click.option("--model", "models", multiple=True, type=click.Choice(PLAN))
@click.option("--method", "methods", multiple=True, type=click.Choice([*METHODS, *RED_SIDES]))
@click.option("--seed", "seeds", multiple=True, type=int)
@click.option("--url", help="Where to serve the model.")
@click.option("--table-only", is_flag=True)
def main(data, out, models, methods, seeds, url, table_only):
    folders = {model: out.absolute() / model.partition("/")[2] for model in PLAN}
    for model in () if table_only else models or PLAN:
        planned_methods, planned_seeds = PLAN[model]
        jobs = [(m, seed) for m in methods or planned_methods for seed in seeds or planned_seeds]
        asyncio.run(run_model(model, url, jobs, Data(data), folders[model]))
    print_tables(folders.values(), out / "efficacy.png")


if __name__ == "__main__":
    main()
