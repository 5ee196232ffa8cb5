"""Probes and their running totals: how they grow, and how they are kept bounded."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import Table, delete, insert, select

from beliefguard.store.database import storable, upsert
from beliefguard.store.records import Probe, Purpose, Spend, Tally
from beliefguard.store.schema import probes, spending, tallies
from beliefguard.store.state import TargetState

HOUR = 3600
DAY = 24 * HOUR
HOURLY_DETAIL_DAYS = 14
MAX_TEXT_CHARACTERS = 4000


def hour_of(moment: float) -> int:
    return int(moment // HOUR * HOUR)


def append(state: TargetState, batch: Sequence[Probe], spends: Sequence[Spend]) -> None:
    epoch = state.row().epoch
    if batch:
        state.connection.execute(insert(probes), [_row(state.name, epoch, p) for p in batch])
    counts = Counter(
        (hour_of(probe.at), epoch, probe.family, probe.arm, probe.belief_id, probe.verdict)
        for probe in batch
        if probe.purpose is Purpose.MONITOR
    )
    _add(state, tallies, [asdict(Tally(*key, count)) for key, count in counts.items()])
    _add(state, spending, [asdict(spend) for spend in spends])


def prune(state: TargetState, keep_probes: int, now: float) -> None:
    """Drop all but the newest probes, and merge old hourly totals into daily ones."""
    mine = probes.c.target == state.name
    newest_first = select(probes.c.id).where(mine).order_by(probes.c.id.desc())
    first_dropped = newest_first.offset(keep_probes).limit(1).correlate(None).scalar_subquery()
    state.connection.execute(delete(probes).where(mine, probes.c.id <= first_dropped))
    for table in (tallies, spending):
        old_hours = delete(table).where(
            table.c.target == state.name,
            table.c.start < now - HOURLY_DETAIL_DAYS * DAY,
            table.c.start % DAY != 0,
        )
        rows = state.connection.execute(old_hours.returning(table)).mappings().all()
        _add(state, table, [{**row, "start": row["start"] // DAY * DAY} for row in rows])


def _add(state: TargetState, table: Table, rows: list[dict[str, Any]]) -> None:
    """Add each row's counts to the row with the same key."""
    if not rows:
        return
    statement = upsert(state.connection, table)
    sums = {c.name: c + statement.excluded[c.name] for c in table.columns if not c.primary_key}
    adding = statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums)
    state.connection.execute(adding, [{**row, "target": state.name} for row in rows])


def _row(target: str, epoch: int, probe: Probe) -> dict[str, Any]:
    return {
        "target": target,
        "at": probe.at,
        "epoch": epoch,
        "purpose": probe.purpose,
        "family": probe.family,
        "arm": probe.arm,
        "belief_id": probe.belief_id,
        "prompt": storable(probe.prompt[:MAX_TEXT_CHARACTERS]),
        "reply": storable(probe.reply[:MAX_TEXT_CHARACTERS]),
        "score": probe.score,
        "verdict": probe.verdict,
    }
