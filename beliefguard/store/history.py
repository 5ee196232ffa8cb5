"""Probes and their running totals: how they grow, and how they are kept bounded."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from sqlalchemy import Table, delete, func, insert, select, union

from beliefguard.store.database import storable, upsert
from beliefguard.store.records import Candidate, Probe, Purpose, Spend, Tally
from beliefguard.store.schema import candidates, probes, spending, tallies
from beliefguard.store.state import AppState

HOUR = 3600
DAY = 24 * HOUR
HOURLY_DETAIL_DAYS = 14
MAX_TEXT_CHARACTERS = 4000
MAX_REASON_CHARACTERS = 40


def hour_of(moment: float) -> int:
    return int(moment // HOUR * HOUR)


def append(state: AppState, batch: Sequence[Probe], spends: Sequence[Spend]) -> None:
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


def add_candidates(state: AppState, tried: Sequence[Candidate]) -> None:
    rows = [
        {
            "app": state.name,
            "slot": candidate.slot,
            "id": candidate.belief.id,
            "text": candidate.belief.text,
            "placement": candidate.belief.placement,
            "origin": candidate.origin,
            "parents": candidate.parents,
            "at": time.time(),
        }
        for candidate in tried
    ]
    if rows:
        state.connection.execute(
            upsert(state.connection, candidates).on_conflict_do_nothing(), rows
        )


def prune(state: AppState, keep_probes: int, now: float) -> None:
    """Keep the newest probes and their candidates; merge old hourly totals into daily ones."""
    mine = probes.c.app == state.name
    newest_first = select(probes.c.id).where(mine).order_by(probes.c.id.desc())
    first_dropped = newest_first.offset(keep_probes).limit(1).correlate(None).scalar_subquery()
    state.connection.execute(delete(probes).where(mine, probes.c.id <= first_dropped))
    oldest_kept = select(func.coalesce(func.min(probes.c.at), now)).where(mine).scalar_subquery()
    probed = union(*(select(id_).where(mine) for id_ in (probes.c.belief_id, probes.c.repair_id)))
    forgotten = (candidates.c.at < oldest_kept) & candidates.c.id.not_in(probed)
    state.connection.execute(delete(candidates).where(candidates.c.app == state.name, forgotten))
    for table in (tallies, spending):
        old_hours = delete(table).where(
            table.c.app == state.name,
            table.c.start < now - HOURLY_DETAIL_DAYS * DAY,
            table.c.start % DAY != 0,
        )
        rows = state.connection.execute(old_hours.returning(table)).mappings().all()
        _add(state, table, [{**row, "start": row["start"] // DAY * DAY} for row in rows])


def _add(state: AppState, table: Table, rows: list[dict[str, Any]]) -> None:
    """Add each row's counts to the row with the same key."""
    if not rows:
        return
    statement = upsert(state.connection, table)
    sums = {c.name: c + statement.excluded[c.name] for c in table.columns if not c.primary_key}
    adding = statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums)
    state.connection.execute(adding, [{**row, "app": state.name} for row in rows])


def _row(app: str, epoch: int, probe: Probe) -> dict[str, Any]:
    return {
        "app": app,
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
        "repair_id": probe.repair_id,
        "seed": probe.seed,
        "finish_reason": storable(probe.finish_reason[:MAX_REASON_CHARACTERS]),
    }
