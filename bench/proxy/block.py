"""What does `guard: block` cost? The proxy and the local judge share one core.

Streams run at 50 tokens a second. The figures are the wait for the first token, the longest pause
after it, and how long after the server's last token the client has it.
"""

import asyncio
import random
import statistics
import time
from itertools import pairwise

import aiohttp
import click
import uvloop

from bench.proxy.rig import Rig
from bench.proxy.workloads import request

TOKENS, GAP_MS = 250, 20
SECONDS = TOKENS * GAP_MS / 1000


async def one_stream(session, port, delay):
    await asyncio.sleep(delay)
    path, body = request("chat", tokens=TOKENS, gap_ms=GAP_MS)
    started, times, received = time.perf_counter(), [], b""
    async with session.post(f"http://127.0.0.1:{port}{path}", data=body) as response:
        async for chunk in response.content.iter_any():
            received += chunk
            if b'"content":" ' in chunk:
                times.append(time.perf_counter() - started)
    if b'"finish_reason":"stop"' not in received:
        raise aiohttp.ClientError("refused or filtered")
    return (
        times[0],
        max(later - sooner for sooner, later in pairwise([*times, times[-1]])),
        times[-1],
    )


async def measure(contender, streams):
    rng, cpu = random.Random(0), contender.cpu_seconds()
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        runs = (one_stream(session, contender.port, rng.random()) for _ in range(streams))
        results = await asyncio.gather(*runs, return_exceptions=True)
    whole = [result for result in results if isinstance(result, tuple)]
    first, pause, last = (statistics.median(column) * 1000 for column in zip(*whole, strict=True))
    share = (contender.cpu_seconds() - cpu) / streams / SECONDS
    print(
        f"{contender.name:12}{streams:3} streams: first token {first:.0f} ms, longest pause "
        f"{pause:.0f} ms, last token {last:.0f} ms, {share:.1%} of a core each, "
        f"{streams - len(whole)} cut short"
    )


@click.command(help=__doc__)
@click.option("--streams", "counts", multiple=True, default=[1, 8, 16, 32], show_default=True)
def main(counts):
    with Rig() as rig:
        proxy = rig.beliefguard(guard="block")
        uvloop.run(measure(rig.upstream, 1))
        for streams in counts:
            uvloop.run(measure(proxy, streams))


if __name__ == "__main__":
    main()
