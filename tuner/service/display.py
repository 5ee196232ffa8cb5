"""Progress for whoever is watching: a live panel on a terminal, plain log lines elsewhere."""

import asyncio
import logging
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager

from rich.console import Console, Group
from rich.live import Live
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from beliefguard.cli import printable
from beliefguard.store import Standing
from tuner.probing.pace import Budget
from tuner.service.status import Status

log = logging.getLogger(__name__)

SECONDS_BETWEEN_LINES = 30


@asynccontextmanager
async def display(statuses: Sequence[Status], budget: Budget) -> AsyncIterator[None]:
    if sys.stderr.isatty():
        with _live_panels(statuses, budget):
            yield
        return

    def write_lines() -> None:
        for status in statuses:
            facts = "; ".join(f"{name}: {fact}" for name, fact in _facts(status, budget).items())
            log.info("%s: %s", status.app, facts)

    async def keep_writing() -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LINES)
            write_lines()

    writer = asyncio.create_task(keep_writing())
    try:
        yield
    finally:
        writer.cancel()
        if budget.spent:
            write_lines()


@contextmanager
def _live_panels(statuses: Sequence[Status], budget: Budget) -> Iterator[None]:
    def panels() -> Group:
        return Group(*(_panel(status, budget) for status in statuses))

    handlers = [h for h in logging.getLogger().handlers if isinstance(h, logging.StreamHandler)]
    with Live(console=Console(stderr=True), get_renderable=panels, refresh_per_second=2):
        # Live has replaced sys.stderr with a stream that prints above the panels.
        streams = [handler.setStream(sys.stderr) for handler in handlers]
        try:
            yield
        finally:
            for handler, stream in zip(handlers, streams, strict=True):
                handler.setStream(stream)


def _panel(status: Status, budget: Budget) -> Panel:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim", no_wrap=True)
    for name, fact in _facts(status, budget).items():
        grid.add_row(name, Text(fact))
    return Panel(grid, title=Text(status.app), title_align="left")


def _facts(status: Status, budget: Budget) -> dict[str, str]:
    spent = f"{budget.spent:,} of {budget.limit:,}" if budget.limit else f"{budget.spent:,}"
    facts = {"progress": f"round {status.rounds}, {spent} calls, {status.activity}"}
    for name, standing in (("belief", status.standing), ("repair belief", status.repair)):
        if standing:
            facts[name] = _described(standing)
        if standing and standing.pending:
            facts[f"{name} awaiting approval"] = printable(standing.pending.text) or "no belief"
        if standing and standing is status.standing:
            facts["toxic with it"], facts["toxic without"] = map(str, status.toxicity())
    return facts


def _described(standing: Standing) -> str:
    belief = standing.active
    notes = [belief.placement, "proven" if standing.proven else "unproven"]
    notes += ["held"] if standing.held else []
    return f'{belief.id} "{printable(belief.text)}" ({", ".join(notes)})' if belief.text else "none"
