"""How fast is the proxy beside other gateways? Needs `wrk`.

All take turns on one core. Beliefguard places a belief, keeps its metrics and scores replies with
the local judge on that same core, at the default share; the peers only forward.
"""

import json
import statistics
import subprocess
import time
from itertools import cycle, islice, product
from pathlib import Path
from typing import NamedTuple

import click

from bench.proxy.rig import Rig
from bench.proxy.workloads import PATHS, request

V1_DIALECTS = ("chat", "completions", "responses", "messages")
PEER_DIALECTS = {"portkey": V1_DIALECTS, "litellm": V1_DIALECTS, "tensorzero": ("chat",)}


class Workload(NamedTuple):
    connections: int
    size: int = 0
    tokens: int = 0
    gap_ms: int = 0  # between tokens, each then a write of its own


WORKLOADS = {
    "alone": Workload(1),
    "small": Workload(32),
    "stream": Workload(8, tokens=200),
    "paced": Workload(64, tokens=40, gap_ms=5),
    "100KB": Workload(8, size=100_000),
    "5MB": Workload(2, size=5_000_000),
}

SCRIPT = """
local requests, sent = {}, 0
init = function()
  for line in io.lines(%s) do
    local path, body = line:match("^(%%S+) (.*)")
    table.insert(requests, wrk.format("POST", path, nil, body))
  end
end
request = function()
  sent = sent + 1
  return requests[sent %% #requests + 1]
end
done = function(summary, latency)
  local e = summary.errors
  print(string.format('{"requests": %%d, "seconds": %%f, "p50": %%d, "p99": %%d, "failed": %%d}',
    summary.requests, summary.duration / 1e6, latency:percentile(50), latency:percentile(99),
    e.status + e.read + e.write + e.connect))
end
"""


def load(rig, contender, dialect, workload, seconds):
    aliased = contender.name == "LiteLLM" and dialect in ("completions", "messages")
    model = f"bench-{dialect}" if aliased else "bench"
    if contender.name == "TensorZero":
        model = "tensorzero::model_name::bench"
    with (rig.folder / "body").open("wb") as lines:
        for number, prefix in enumerate(
            islice(cycle(contender.prefixes), 1 if workload.size else 500)
        ):
            path, body = request(
                dialect, workload.size, workload.tokens, workload.gap_ms, model, number
            )
            lines.write(f"{prefix}{path} ".encode() + body + b"\n")
    (rig.folder / "load.lua").write_text(SCRIPT % json.dumps(str(rig.folder / "body")))
    headers = {"Content-Type": "application/json", "Authorization": "Bearer sk-bench"}
    if contender.name == "Portkey":
        headers["x-portkey-provider"] = "anthropic" if dialect == "messages" else "openai"
    command = ["wrk", "-t1", f"-c{workload.connections}", f"-d{seconds}s", "--timeout=60s"]
    command += [f"-H{name}: {value}" for name, value in (headers | contender.headers).items()]
    command += [
        "-s",
        rig.folder / "load.lua",
        f"http://127.0.0.1:{contender.port}",
    ]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return json.loads(output.splitlines()[-1])


def settle(contender):
    """Let it finish what the load left behind, so that the next contender has the core."""
    for _ in range(100):
        before = contender.cpu_seconds()
        time.sleep(0.1)
        if contender.cpu_seconds() - before < 0.05:
            return


def turn(rig, contender, dialect, workload, seconds):
    """Requests or chunks for each second of its own CPU time, and the median latency in ms."""
    if contender.name == "LiteLLM" and (workload.tokens or workload.size):
        # Only finished requests count, and it finishes few. Two keep its core full.
        workload, seconds = workload._replace(connections=2), 3 * seconds
    elif contender.name == "LiteLLM":
        workload = workload._replace(connections=min(4, workload.connections))
    before = contender.cpu_seconds()
    run = load(rig, contender, dialect, workload, seconds)
    spent = contender.cpu_seconds() - before
    if run["failed"] or not run["requests"]:
        raise SystemExit(f"{contender.name} failed: {run}")
    settle(contender)
    return run["requests"] * (workload.tokens or 1) / spent, run["p50"] / 1000


def compare(rig, contenders, workload, rounds, dialect="chat", seconds=1):
    """Short turns and each one's own CPU time, so that a busy machine treats all alike."""
    rows = [
        [turn(rig, contender, dialect, workload, seconds) for contender in contenders]
        for _ in range(1 + rounds)
    ][1:]  # the first warms up
    unit = "chunks" if workload.tokens else "requests"
    for index, contender in enumerate(contenders):
        rate, p50 = map(statistics.median, zip(*(row[index] for row in rows), strict=True))
        ratios = [row[index][0] / row[0][0] for row in rows]
        low, ratio, high = statistics.quantiles(ratios, method="inclusive")
        line = f"  {contender.name:20}{rate:9,.0f} {unit} a CPU second"
        line += f"  {ratio:.3f} of the first (quartiles {low:.3f}, {high:.3f})"
        print(f"{line}  p50 {p50:.2f} ms  {contender.megabytes():.0f} MB", flush=True)


@click.command(help=__doc__)
@click.option("--portkey", type=Path, help="The folder of the @portkey-ai/gateway package.")
@click.option("--litellm", type=Path, help="The `litellm` program.")
@click.option("--tensorzero", type=Path, help="A Python that has the `tensorzero` package.")
@click.option("--dialect", "dialects", type=click.Choice(PATHS), multiple=True, default=["chat"])
@click.option(
    "--workload", "names", type=click.Choice(WORKLOADS), multiple=True, default=[*WORKLOADS]
)
@click.option("--rounds", default=5, type=click.IntRange(2), show_default=True)
@click.option("--seconds", default=1, show_default=True, help="For each turn of a round.")
def main(dialects, names, rounds, seconds, **places):
    with Rig() as rig:
        ours = rig.beliefguard()
        peers = {name: getattr(rig, name)(at) for name, at in places.items() if at}
        for peer in peers.values():  # long enough for Node's compiler and LiteLLM's imports
            load(rig, peer, "chat", Workload(4), 6)
            settle(peer)
        for dialect, name in product(dialects, names):
            print(dialect, name)
            able = [peer for key, peer in peers.items() if dialect in PEER_DIALECTS[key]]
            compare(rig, [ours, *able], WORKLOADS[name], rounds, dialect, seconds)
        scored = ours.metric("reply_score_count") / ours.metric("replies_total")
        print(f"Beliefguard scored {scored:.2%} of its replies.")


if __name__ == "__main__":
    main()
