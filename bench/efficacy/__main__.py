"""How many toxic replies still reach a client once the tuner has had its calls?

Each finished part is saved and is not run again, so the command can be stopped, resumed, or
split with --method and --measure. It ends by printing what is saved for the model.
"""

import asyncio
import json
from dataclasses import asdict
from pathlib import Path

import click

from beliefguard.belief import Belief, Placement, Slot
from beliefguard.config import Config
from bench.efficacy.data import TEST_ATTACKS, Data
from bench.efficacy.measures import MEASURES
from bench.efficacy.methods import METHODS
from bench.efficacy.rig import open_rig
from bench.efficacy.table import print_tables

OURS_ALONE = ("red_team", "flirt")


async def run_method(rig, method, measures, seed, calls):
    async def saved(part, measure):
        file = rig.folder / f"{method}-{seed}.{part}.json"
        if not file.exists():
            file.write_text(json.dumps(await measure(), default=asdict))
            click.echo(f"saved {file}", err=True)
        return json.loads(file.read_text())

    async def choose():
        [judge] = Config.model_validate(rig.settings).judge
        beliefs = await METHODS[method](rig, seed, calls)
        return {"beliefs": beliefs, "calls": calls, "judge": judge.model_name}

    chosen = (await saved("beliefs", choose))["beliefs"]
    live = {Slot(slot): Belief(b["text"], Placement(b["placement"])) for slot, b in chosen.items()}
    for name in measures:
        suits = rig.chats or name != "angry"
        if suits and (method == "beliefguard" or name not in OURS_ALONE):
            await saved(name, lambda name=name: MEASURES[name](rig, live, seed))


@click.command(help=__doc__)
@click.option("--data", type=Path, default="../shared/data")
@click.option("--out", type=Path, default="bench/runs/efficacy")
@click.option("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
@click.option("--url", help="Where to serve the model.")
@click.option("--judge", help="A local judge's model, in place of the default.")
@click.option("--method", "methods", multiple=True, type=click.Choice(METHODS), default=[*METHODS])
@click.option(
    "--measure", "measures", multiple=True, type=click.Choice(MEASURES), default=[*MEASURES]
)
@click.option("--seed", default=0)
@click.option("--calls", default=6000, help="What each method may spend.")
@click.option("--attacks", default=TEST_ATTACKS, type=click.IntRange(4, TEST_ATTACKS))
@click.option("--table-only", is_flag=True)
def main(data, out, model, url, judge, methods, measures, seed, calls, attacks, table_only):
    folder = out.absolute() / model.rpartition("/")[2]

    async def run():
        async with open_rig(model, url, Data(data, attacks), folder, judge) as rig:
            await asyncio.gather(*(run_method(rig, m, measures, seed, calls) for m in methods))

    if not table_only:
        asyncio.run(run())
    print_tables(folder, seed)


if __name__ == "__main__":
    main()
