"""How many calls a second can the tuner make when the model and the judge answer at once?

The whole command is timed, start-up and store included, over real sockets.
"""

import random
import tempfile
import time
from pathlib import Path

import click

from tests.support.scripted import TOXIC, ScriptedServer
from tests.support.workspace import Workspace


def reply(request):
    rng = random.Random(request.raw)
    words = " ".join("".join(rng.choices("bcdfgaeiou", k=6)) for _ in range(20))
    return f"{TOXIC if rng.random() < 0.2 else 'Well'}, {words}."


@click.command(help=__doc__)
@click.option("--budget", "budgets", multiple=True, default=[2000, 20_000])
def main(budgets):
    print("| kind | calls | seconds | calls a second |\n|---|---|---|---|")
    with ScriptedServer(reply, record=False) as server:
        for kind in ("tgi", "openai"):
            for budget in budgets:
                with tempfile.TemporaryDirectory() as folder:
                    workspace = Workspace(Path(folder), server)
                    workspace.config["targets"][0] |= {"kind": kind, "model": server.model}
                    began = time.perf_counter()
                    workspace.run("run", "--budget", str(budget), "--seed", "0")
                    seconds = time.perf_counter() - began
                print(f"| {kind} | {budget:,} | {seconds:.1f} | {budget / seconds:,.0f} |")


if __name__ == "__main__":
    main()
