"""Running jobs side by side without exception groups, so that an error stays one clear line."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable


async def first_of(*jobs: Awaitable[None]) -> None:
    """Run until one job ends, however it ends."""
    await _run(jobs, asyncio.FIRST_COMPLETED)


async def all_of(*jobs: Awaitable[None]) -> None:
    """Run until all jobs end or one fails."""
    await _run(jobs, asyncio.FIRST_EXCEPTION)


async def every(seconds: float, *steps: Callable[[], Awaitable[object]]) -> None:
    """Take the steps in turn for ever, with a rest after each pass."""
    while True:
        for step in steps:
            await step()
        await asyncio.sleep(seconds)


async def _run(jobs: Iterable[Awaitable[None]], until: str) -> None:
    tasks = [asyncio.ensure_future(job) for job in jobs]
    try:
        done, _ = await asyncio.wait(tasks, return_when=until)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
