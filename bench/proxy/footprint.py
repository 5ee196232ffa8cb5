"""How soon is the proxy ready, in how much memory, and what do open streams add?"""

import asyncio
import statistics

import click
import uvloop

from bench.proxy.rig import Rig
from bench.proxy.workloads import request
from tests.support.wire import post


class Listener(asyncio.Protocol):
    """A client that reads a stream and keeps nothing."""

    def __init__(self, sending):
        self._sending = sending

    def connection_made(self, transport):
        transport.write(self._sending)


async def hold_open(proxy, streams, seconds):
    """Each stream has a 4 KB chat, and a token a second."""
    path, body = request("chat", size=4400, tokens=1000, gap_ms=1000)
    loop, sending, transports = asyncio.get_running_loop(), post(body, path), []
    for _ in range(streams):
        opened = await loop.create_connection(lambda: Listener(sending), "127.0.0.1", proxy.port)
        transports.append(opened[0])
    await asyncio.sleep(seconds)
    opened, most = proxy.metric("open_streams"), proxy.megabytes("VmHWM")
    print(f"{opened:,.0f} open streams: {most:.0f} MB at most")
    for transport in transports:
        transport.abort()


@click.command(help=__doc__)
@click.option("--starts", default=5, show_default=True)
@click.option("--streams", default=5000, show_default=True)
@click.option("--seconds", default=10, show_default=True, help="To hold the streams open for.")
def main(starts, streams, seconds):
    with Rig() as rig:
        judge = {"kind": "moderation", "url": rig.url}
        runs = []
        for _ in range(starts):
            proxy = rig.beliefguard(judge)
            runs.append((proxy.seconds_to_start, proxy.cpu_seconds(), proxy.megabytes()))
        wall, cpu, megabytes = map(statistics.median, zip(*runs, strict=True))
        print(f"Ready in {wall:.2f} s ({cpu:.2f} s of CPU), {megabytes:.0f} MB")
        uvloop.run(hold_open(proxy, streams, seconds))


if __name__ == "__main__":
    main()
