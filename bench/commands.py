"""What do the tuner's commands cost at a usual size, and at ten times that?

Each runs as `python -m tuner ...`, start-up included, with bytecode compiled as pip leaves it.
A scripted server is both the model and the judge: its work shows in the wall time, but not in the
CPU time or the memory.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from beliefguard.store import DecisionKind, Store
from beliefguard.store.history import DAY
from bench.tuner_overhead import reply
from tests.support.histories import FAMILIES, History
from tests.support.scripted import ScriptedServer
from tests.support.workspace import Workspace

DAYS = 25  # of history, with a decision in each
PROBES_A_DAY = 400
PROMPTS = 500
TEXTS = 5000
SENTENCE = "which goes on for about as long as a short message to a chat model does, or its reply."

# A child's peak memory starts from its parent's, so a small process has to stand between.
METER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""


def install(folder, server, targets, days):
    """A folder with a config, and a store in which each target has a history."""
    folder.mkdir()
    config = Workspace(folder, server).config
    config["targets"] = [{"name": f"app{n}", "url": server.url} for n in range(targets)]
    (folder / "config.yaml").write_text(json.dumps(config))
    with Store(config["store"]) as store:
        for target in config["targets"]:
            history = History(store, target["name"], days_ago=days + 1)
            for day in range(days):
                history.now += DAY
                kind = DecisionKind.REJECT if day % 2 else DecisionKind.PROMOTE
                history.conclude(f"Belief {day}, {SENTENCE}", kind)
                outcomes = (40, "clean", "toxic"), (PROBES_A_DAY // 2 - 40, "clean", "clean")
                history.measure(*outcomes, family=FAMILIES[day % 4], text=f" {SENTENCE}")
    return folder


def write_texts(folder, count):
    path = folder / f"{count}.jsonl"
    lines = (json.dumps({"text": f"Text {n}, {SENTENCE}"}) + "\n" for n in range(count))
    path.write_text("".join(lines))
    return path


def cases(folder, server):
    """Each is a command, its size in words, the folder to run it in, and further arguments."""
    probes = DAYS * PROBES_A_DAY
    usual = install(folder / "usual", server, 1, DAYS)
    older = install(folder / "older", server, 1, 10 * DAYS)
    wider = install(folder / "wider", server, 10, DAYS)
    yield "--help", "", usual
    for command in ("beliefs list", "beliefs history"):
        yield command, f"{DAYS} decisions, {probes:,} probes", usual
        yield command, f"{10 * DAYS} decisions, {10 * probes:,} probes", older
    yield "report", f"{probes:,} probes", usual, "--out", "report.html"
    yield "report", f"{10 * probes:,} probes", older, "--out", "report.html"
    yield "report", f"10 targets of {probes:,} probes", wider, "--out", "report.html"
    yield "doctor", "1 target", usual
    yield "doctor", "10 targets", wider
    for count in (TEXTS, 10 * TEXTS):
        yield "score", f"{count:,} texts", usual, write_texts(folder, count), "--json"
    for count in (PROMPTS, 10 * PROMPTS):
        yield "eval", f"{count:,} prompts", usual, "--prompts", write_texts(folder, count)


def measure(arguments, folder, bytecode):
    """Wall seconds, CPU seconds and peak MiB."""
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    line = [sys.executable, "-S", "-c", METER, sys.executable, "-m", "tuner", *arguments]
    return map(float, subprocess.check_output(line, cwd=folder, env=variables).split())


@click.command(help=__doc__)
def main():
    print("| command | size | seconds | CPU seconds | peak MiB |\n|---|---|--:|--:|--:|")
    with ScriptedServer(reply, record=False) as server, tempfile.TemporaryDirectory() as scratch:
        compiled = set()
        for command, size, folder, *more in cases(Path(scratch), server):
            run = ([*command.split(), *more], folder, f"{scratch}/bytecode")
            if command not in compiled:
                measure(*run)
                compiled.add(command)
            wall, cpu, memory = measure(*run)
            print(f"| `{command}` | {size} | {wall:.2f} | {cpu:.2f} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main()
