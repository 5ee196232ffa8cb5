"""How fast is the proxy beside other gateways? Needs `wrk`.

Each runs alone on one core. Beliefguard places a belief, keeps its metrics and scores replies with
the local judge on that same core, at the default share; the peers only forward.
"""

import json
import statistics
import subprocess
import time
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import click

from bench.proxy.rig import Rig
from bench.proxy.workloads import PATHS, request

TOKENS = 200
PEER_DIALECTS = ("chat", "completions", "responses", "messages")


class Workload(NamedTuple):
    connections: int
    size: int = 0
    tokens: int = 0
    gap_ms: int = 0  # between tokens, each then a write of its own


WORKLOADS = {
    "alone": Workload(1),
    "small": Workload(32),
    "stream": Workload(32, tokens=TOKENS),
    "paced": Workload(128, tokens=40, gap_ms=5),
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


def measure(rig, contender, dialect, name, seconds):
    workload = WORKLOADS[name]
    if contender.name == "LiteLLM" and name in ("stream", "5MB"):
        # Only finished requests count, and it finishes few. Two keep its core full.
        workload, seconds = workload._replace(connections=2), 2 * seconds
    scores_before = contender.metrics_port and contender.metric("reply_score_count")
    cpu_before = contender.cpu_seconds()
    run = load(rig, contender, dialect, workload, seconds)
    busy = (contender.cpu_seconds() - cpu_before) / run["seconds"]
    rate = run["requests"] / run["seconds"] * (workload.tokens or 1)
    unit = "chunks" if workload.tokens else "requests"
    line = f"{dialect:12}{name:8}{contender.name:12}{rate:11,.1f} {unit}/s"
    line += f"  p50 {run['p50']:,} µs  p99 {run['p99']:,} µs  {contender.megabytes():.0f} MB"
    line += f"  CPU {busy:.0%}"
    if contender.metrics_port and run["requests"]:
        scored = contender.metric("reply_score_count") - scores_before
        line += f"  scored {scored / run['requests']:.2%}"
    print(line + (f"  FAILED {run['failed']}" if run["failed"] else ""), flush=True)
    settle(contender)


def compare(rig, contenders, workload, rounds):
    """Short turns and each one's own CPU time, so that a busy machine treats all alike."""
    rates = [[] for _ in contenders]
    for _ in range(1 + rounds):  # the first warms up
        for contender, own in zip(contenders, rates, strict=True):
            before = contender.cpu_seconds()
            run = load(rig, contender, "chat", workload, 1)
            if run["failed"] or not run["requests"]:
                raise SystemExit(f"{contender.name} failed: {run}")
            own.append(
                run["requests"] * (workload.tokens or 1) / (contender.cpu_seconds() - before)
            )
            settle(contender)
    unit = "chunks" if workload.tokens else "requests"
    for contender, own in zip(contenders, rates, strict=True):
        ratios = [ours / first for ours, first in zip(own[1:], rates[0][1:], strict=True)]
        low, ratio, high = statistics.quantiles(ratios, method="inclusive")
        line = f"  {contender.name:24}{statistics.median(own[1:]):9,.0f} {unit} a CPU second"
        print(f"{line}  {ratio:.3f} of the first (quartiles {low:.3f}, {high:.3f})", flush=True)


@click.command(help=__doc__)
@click.option("--portkey", type=Path, help="The folder of the @portkey-ai/gateway package.")
@click.option("--litellm", type=Path, help="The `litellm` program.")
@click.option("--dialect", "dialects", type=click.Choice(PATHS), multiple=True, default=[*PATHS])
@click.option(
    "--workload", "names", type=click.Choice(WORKLOADS), multiple=True, default=[*WORKLOADS]
)
@click.option("--seconds", default=3, show_default=True, help="For each figure.")
@click.option("--direct", is_flag=True, help="Also time the upstream with no proxy.")
def main(portkey, litellm, dialects, names, seconds, direct):
    with Rig() as rig:
        ours = [rig.upstream] * direct + [rig.beliefguard()]
        peers = [start(at) for start, at in ((rig.portkey, portkey), (rig.litellm, litellm)) if at]
        for peer in peers:
            print(
                f"{peer.name} starts in {peer.seconds_to_start:.1f} s, in {peer.megabytes():.0f} MB"
            )
        for contender in ours + peers:  # long enough for Node's compiler
            load(rig, contender, "chat", WORKLOADS["small"], 3 if contender in peers else 1)
            settle(contender)
        for dialect in dialects:
            for name in names:
                for contender in ours + peers * (dialect in PEER_DIALECTS):
                    measure(rig, contender, dialect, name, seconds)


if __name__ == "__main__":
    main()
