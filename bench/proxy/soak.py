"""Do memory, sockets, threads and metric series level off under a long, untidy load?

The mix has every dialect, whole and streamed, ever new model names and paths, bad bodies, and
clients that leave halfway through a request or a reply. It goes to three apps, with a canary and
flags.
"""

import asyncio
import random
from collections import Counter

import click
import uvloop

from bench.proxy.rig import Rig
from bench.proxy.workloads import PATHS, request
from tests.support.wire import post

CLIENTS = 32
PLAIN = [request(dialect, tokens=tokens) for dialect in PATHS for tokens in (0, 0, 0, 3)]
PLAIN += [request("chat", size=10_000), ("/v1/chat/completions", b'{"messages": [')]
SLOW = request("chat", tokens=100, gap_ms=1000)


async def client(proxy, rng, requests, statuses):
    reader = writer = None
    for _ in range(requests):
        if writer is None:
            reader, writer = await asyncio.open_connection("127.0.0.1", proxy.port)
        app, (path, body) = rng.choice(proxy.prefixes), rng.choice(PLAIN)
        path, body = app + path, body.replace(b"cat 0", b"cat %d" % rng.getrandbits(40))
        body = body.replace(b"bench", b"m%d" % rng.getrandbits(40), 1)
        if (chance := rng.random()) < 0.03:
            if chance < 0.01:
                writer.write(post(body, path)[:-5])
            else:
                writer.write(post(SLOW[1], app + SLOW[0]))
                await reader.readuntil(b"\r\n\r\n")
            writer.close()
            writer = None
            statuses["left"] += 1
            continue
        writer.write(post(body, path if chance > 0.04 else f"/{rng.getrandbits(40)}"))
        head = await reader.readuntil(b"\r\n\r\n")
        if length := head.partition(b"Content-Length: ")[2]:
            await reader.readexactly(int(length.split()[0]))
        else:
            await reader.readuntil(b"\r\n0\r\n\r\n")
        statuses[head[9:12].decode()] += 1
    if writer:
        writer.close()


async def soak(proxy, requests, rounds):
    rng, statuses, folder = random.Random(0), Counter(), proxy.processes()[0]
    for _ in range(rounds):
        each = requests // rounds // CLIENTS
        await asyncio.gather(*(client(proxy, rng, each, statuses) for _ in range(CLIENTS)))
        await asyncio.sleep(0.2)
        print(
            f"{statuses.total():9,} requests: {proxy.megabytes():.1f} MB, "
            f"{len([*folder.glob('fd/*')])} descriptors, {len([*folder.glob('task/*')])} threads, "
            f"{len(proxy.samples())} series, {proxy.metric('requests_in_flight'):.0f} in flight",
            flush=True,
        )
    print(dict(statuses))


@click.command(help=__doc__)
@click.option("--requests", default=1_000_000, show_default=True)
@click.option("--guard", type=click.Choice(["observe", "block", "repair"]), default="repair")
def main(requests, guard):
    judge = {"kind": "python", "model": "bench.proxy.workloads:flag_some"}
    flags = {"file": "flags.jsonl", "text": True}
    with Rig() as rig:
        proxy = rig.beliefguard(judge, apps=3, canary=10, guard=guard, flags=flags)
        uvloop.run(soak(proxy, requests, rounds=10))
        repaired = proxy.metric("replies_total", verdict="repaired")
        print(f"{repaired:,.0f} replies repaired, {proxy.metric('flags_total'):,.0f} flags written")


if __name__ == "__main__":
    main()
