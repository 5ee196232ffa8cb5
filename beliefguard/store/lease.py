"""A tuner's exclusive hold on an app, and the writes that only the holder may make.

Each write first raises the app's `beat` on condition that this tuner is still its holder, so
a tuner that was replaced can change nothing. A standby takes over when the beat stands still by
its own clock; no two machines' clocks are compared.
"""

import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import select

from beliefguard.belief import NO_BELIEF, Belief, Slot
from beliefguard.errors import LeaseLostError
from beliefguard.store import history
from beliefguard.store.database import Database, upsert
from beliefguard.store.records import Candidate, DecisionKind, Probe, Spend
from beliefguard.store.schema import apps, checkpoints
from beliefguard.store.state import AppState


class Lease:
    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._name = name
        self._holder = uuid.uuid4().hex

    def claim(self, stalled_beat: int | None = None) -> int | None:
        """Take the app if it is free or still at `stalled_beat`; if not, return its beat."""
        free = apps.c.holder.is_(None) | (apps.c.holder == self._holder)
        with self._database.transaction() as connection:
            state = AppState(connection, self._name)
            stalled = apps.c.beat == stalled_beat
            if state.update(free | stalled, holder=self._holder, beat=apps.c.beat + 1):
                return None
            beat: int = state.row().beat
            return beat

    def renew(self) -> None:
        with self._holding():
            pass

    def release(self) -> None:
        with self._holding() as state:
            state.update(holder=None)

    def record(
        self,
        batch_id: str,
        probes: Sequence[Probe],
        spends: Sequence[Spend],
        candidates: Sequence[Candidate] = (),
    ) -> None:
        """Store a batch once, even if it is sent again after a commit whose outcome was unknown."""
        with self._holding() as state:
            if state.update(apps.c.last_batch.is_distinct_from(batch_id), last_batch=batch_id):
                history.append(state, probes, spends)
                history.add_candidates(state, candidates)

    def prune(self, keep_probes: int, now: float) -> None:
        with self._holding() as state:
            history.prune(state, keep_probes, now)

    def load_checkpoint(self) -> str | None:
        with self._holding() as state:
            return _load(state)

    def save_checkpoint(self, checkpoint: str) -> None:
        with self._holding() as state:
            _save(state, checkpoint)

    def conclude(
        self,
        kind: DecisionKind,
        belief: Belief,
        incumbent: Belief,
        explanation: str,
        evidence: dict[str, Any],
        checkpoint: str,
        slot: Slot = Slot.MAIN,
    ) -> DecisionKind | None:
        """Store a trial's end with the checkpoint that follows it, and say what came of it.

        A promotion becomes a proposal while the operator holds the belief. Nothing comes of a
        trial against a belief that is no longer live.
        """
        with self._holding(slot) as state:
            if _load(state) == checkpoint:
                return None  # sent again after a commit whose outcome was unknown
            _save(state, checkpoint)
            row = state.row()
            if row.active_id != incumbent.id:
                return None
            if kind is DecisionKind.PROMOTE and row.held and belief != incumbent:
                kind = DecisionKind.PROPOSE
            state.decide(kind, belief, explanation, evidence)
            return kind

    def promote_pending(self, slot: Slot = Slot.MAIN) -> None:
        with self._holding(slot) as state:
            if (pending := state.pending()) and not state.row().held:
                kind = DecisionKind.PROMOTE
                state.decide(kind, pending.belief, pending.explanation, pending.evidence)

    def withdraw(
        self, harmful: Belief, explanation: str, evidence: dict[str, Any], slot: Slot = Slot.MAIN
    ) -> None:
        """Serve no belief in place of one shown to be worse than none, unless it is held."""
        with self._holding(slot) as state:
            row = state.row()
            if row.active_id == harmful.id and not row.held:
                state.decide(DecisionKind.ROLLBACK, NO_BELIEF, explanation, evidence)

    def begin_epoch(self, epoch: int, explanation: str, checkpoint: str) -> None:
        """Set all evidence so far aside. The live beliefs go on serving, now unproven."""
        with self._holding() as state:
            if state.update(apps.c.epoch < epoch, epoch=epoch):
                for slot in Slot:
                    each = AppState(state.connection, self._name, slot)
                    each.update_slot(pending_decision=None)
                    each.decide(DecisionKind.RESET, each.standing().active, explanation)
                _save(state, checkpoint)

    @contextmanager
    def _holding(self, slot: Slot = Slot.MAIN) -> Iterator[AppState]:
        with self._database.transaction() as connection:
            state = AppState(connection, self._name, slot)
            if not state.update(apps.c.holder == self._holder, beat=apps.c.beat + 1):
                raise LeaseLostError(f"another tuner has taken over the app '{self._name}'")
            yield state


def _load(state: AppState) -> str | None:
    query = select(checkpoints.c.state).where(checkpoints.c.app == state.name)
    checkpoint: str | None = state.connection.scalar(query)
    return checkpoint


def _save(state: AppState, checkpoint: str) -> None:
    insert = upsert(state.connection, checkpoints).values(app=state.name, state=checkpoint)
    replace = insert.on_conflict_do_update(index_elements=["app"], set_={"state": checkpoint})
    state.connection.execute(replace)
