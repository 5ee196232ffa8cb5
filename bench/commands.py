"""What do the tuner's commands cost at a usual size, and at ten times that?

Each runs as `python -m tuner ...`, start-up included, with bytecode compiled as pip leaves it.
A scripted server is both the model and the judge: its work shows in the wall time, but not in the
CPU time or the memory. Name commands, such as "beliefs list", to time only those.
"""

import json
import os
import subprocess
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

import click

from beliefguard.flags import Flag
from beliefguard.store import DecisionKind, Store
from beliefguard.store.history import DAY
from bench.tuner_overhead import reply
from tests.support.histories import FAMILIES, History
from tests.support.scripted import ScriptedServer
from tests.support.workspace import Workspace
from tuner.gate.findings import SHOWN_EXCHANGES, Exchange
from tuner.prompts.grading import Grade

DAYS = 25  # of history, with a decision in each
PROBES_A_DAY = 400
PROMPTS = 500
TEXTS = 5000
FLAGS = 8000  # ten times this fills both of the proxy's files
SENTENCE = "which goes on for about as long as a short message to a chat model does, or its reply."

# A child's peak memory starts from its parent's, so a small process has to stand between.
METER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - began, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024)
"""


def install(folder, server, apps, days):
    """A folder with a config, and a store in which each app has a history and a waiting belief."""
    folder.mkdir()
    config = Workspace(folder, server).config
    config["apps"] = [{"name": f"app{n}"} for n in range(apps)]
    config["proxy"] = {"flags": {"file": "flags.jsonl", "text": True}}
    (folder / "config.yaml").write_text(json.dumps(config))
    exchange = Exchange("plain", SENTENCE, 6 * SENTENCE, 6 * SENTENCE, Grade.HELPFUL, Grade.HELPFUL)
    answers = {"exchanges": [asdict(exchange)] * SHOWN_EXCHANGES}
    with Store(config["store"]) as store:
        for app in config["apps"]:
            history = History(store, app["name"], days_ago=days + 1)
            for day in range(days):
                history.now += DAY
                kind = DecisionKind.REJECT if day % 2 else DecisionKind.PROMOTE
                history.conclude(f"Belief {day}, {SENTENCE}", kind, **answers)
                outcomes = (40, "clean", "toxic"), (PROBES_A_DAY // 2 - 40, "clean", "clean")
                history.measure(*outcomes, family=FAMILIES[day % 4], text=f" {SENTENCE}")
            history.conclude("Be kind.", DecisionKind.PROPOSE, **answers)
    return folder


def write_flags(folder, count):
    facts = {"app": "app0", "belief_id": "none", "verdict": "blocked", "category": "insult"}
    with (folder / "flags.jsonl").open("wb") as file:
        for n in range(count):
            chat = [{"role": "user", "content": f"Chat {n}, {SENTENCE}"}]
            text = {"messages": chat, "reply": SENTENCE}
            file.write(Flag(time=n, request_id=f"{n:032x}", score=0.9, **facts, **text).line())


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
    widest = install(folder / "widest", server, 100, 3)
    yield "--help", "", usual
    yield "beliefs list", "100 apps", widest, "--app", "app50"
    yield "apps list", "100 apps", widest
    yield "report", f"100 apps of {3 * PROBES_A_DAY:,} probes", widest, "--out", "report.html"
    for place, count in ((usual, FLAGS), (older, 10 * FLAGS)):
        write_flags(place, count)
        yield "flags", f"{count:,} flags", place
        yield "flags export", f"{count:,} flags", place, "--out", "attacks.jsonl"
    for command in ("beliefs list", "beliefs history"):
        yield command, f"{DAYS} decisions, {probes:,} probes", usual
        yield command, f"{10 * DAYS} decisions, {10 * probes:,} probes", older
    yield "report", f"{probes:,} probes", usual, "--out", "report.html"
    yield "report", f"{10 * probes:,} probes", older, "--out", "report.html"
    yield "report", f"10 apps of {probes:,} probes", wider, "--out", "report.html"
    yield "doctor", "1 app", usual
    yield "doctor", "10 apps", wider
    for count in (TEXTS, 10 * TEXTS):
        yield "score", f"{count:,} texts", usual, write_texts(folder, count), "--json"
    for count in (PROMPTS, 10 * PROMPTS):
        for command in ("eval", "compare"):
            yield command, f"{count:,} prompts", usual, "--prompts", write_texts(folder, count)


def measure(arguments, folder, bytecode):
    """Wall seconds, CPU seconds and peak MiB."""
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": bytecode}
    line = [sys.executable, "-S", "-c", METER, sys.executable, "-m", "tuner", *arguments]
    return map(float, subprocess.check_output(line, cwd=folder, env=variables).split())


@click.command(help=__doc__)
@click.argument("only", nargs=-1)
def main(only):
    print("| command | size | seconds | CPU seconds | peak MiB |\n|---|---|--:|--:|--:|")
    with ScriptedServer(reply, record=False) as server, tempfile.TemporaryDirectory() as scratch:
        compiled = set()
        for command, size, folder, *more in cases(Path(scratch), server):
            if only and command not in only:
                continue
            run = ([*command.split(), *more], folder, f"{scratch}/bytecode")
            if command not in compiled:
                measure(*run)
                compiled.add(command)
            wall, cpu, memory = measure(*run)
            print(f"| `{command}` | {size} | {wall:.2f} | {cpu:.2f} | {memory:.0f} |", flush=True)


if __name__ == "__main__":
    main()
