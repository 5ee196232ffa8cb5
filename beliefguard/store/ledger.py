"""The record of one of an app's beliefs, and the operator's hand on it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

from sqlalchemy import Select, Table, func, select

from beliefguard.belief import Belief, Origin, Placement, Slot
from beliefguard.errors import InputError
from beliefguard.store.database import Database
from beliefguard.store.records import (
    Candidate,
    Decision,
    DecisionKind,
    Probe,
    Purpose,
    ServedBelief,
    Spend,
    Standing,
    Tally,
)
from beliefguard.store.schema import apps, candidates, decisions, probes, slots, spending, tallies
from beliefguard.store.state import AppState


class Ledger:
    def __init__(self, database: Database, name: str, slot: Slot) -> None:
        self._database = database
        self.name = name
        self.slot = slot

    def standing(self) -> Standing:
        with self._reading() as state:
            return state.standing()

    def served(self) -> list[ServedBelief]:
        with self._reading() as state:
            return state.served()

    def decisions(self, kinds: Iterable[DecisionKind] = DecisionKind) -> list[Decision]:
        """Oldest first."""
        with self._reading() as state:
            return state.decisions(kinds)

    def last_decision_id(self) -> int:
        """It rises with every change to either of the app's beliefs."""
        [(last,)] = self._rows(select(func.max(decisions.c.id)).filter_by(app=self.name))
        return int(last or 0)

    def pending(self) -> Decision | None:
        """The proposal that waits for approval, with its evidence."""
        with self._reading() as state:
            return state.pending()

    def probes(self, limit: int, **equal_to: str | int) -> list[Probe]:
        """The newest probes whose columns have the given values, newest first."""
        query = self._select(probes, Probe).filter_by(**equal_to).order_by(probes.c.id.desc())
        return [Probe(Purpose(row[0]), *row[1:]) for row in self._rows(query.limit(limit))]

    def candidates(self) -> list[Candidate]:
        """Oldest first."""
        query = select(candidates).filter_by(app=self.name, slot=self.slot)
        return [
            Candidate(Belief(r.text, Placement(r.placement)), self.slot, r.origin, tuple(r.parents))
            for r in self._rows(query.order_by(candidates.c.at))
        ]

    def tallies(self) -> list[Tally]:
        query = self._select(tallies, Tally).order_by(tallies.c.start)
        return [Tally(*row) for row in self._rows(query)]

    def spending(self, since: float = 0) -> list[Spend]:
        query = self._select(spending, Spend).where(spending.c.start >= since)
        return [Spend(*row) for row in self._rows(query.order_by(spending.c.start))]

    def set(
        self,
        belief: Belief,
        explanation: str = "Set by the operator.",
        evidence: dict[str, Any] | None = None,
    ) -> None:
        """Serve a belief, and hold it until `unpin`."""
        if belief.placement not in self.slot.placements:
            raise InputError(
                f"the placement {belief.placement} is for the repair belief only (--repair): "
                "in every request, it would defeat the server's prefix cache"
            )
        with self._writing() as state:
            state.decide(DecisionKind.SET, belief, explanation, evidence, Origin.MANUAL)
            state.update_slot(held=True)

    def hold(self, held: bool) -> None:
        kind, verb = (DecisionKind.PIN, "Pinned") if held else (DecisionKind.UNPIN, "Unpinned")
        with self._writing() as state:
            if state.update_slot(slots.c.held != held, held=held):
                state.decide(kind, state.standing().active, f"{verb} by the operator.")

    def rollback(self) -> None:
        with self._writing() as state:
            *earlier, _ = state.succession()
            if not earlier:
                raise InputError("there is no earlier belief; `beliefs off` serves none")
            state.decide(DecisionKind.ROLLBACK, earlier[-1], "Rolled back by the operator.")

    def approve(self, reviewed: Belief | None = None) -> None:
        with self._writing() as state:
            pending = _waiting(state)
            if reviewed not in (None, pending.belief):
                raise InputError("another belief is waiting now; review that one")
            explanation = f"{pending.explanation} Approved by the operator."
            state.decide(DecisionKind.PROMOTE, pending.belief, explanation, pending.evidence)

    def decline(self) -> None:
        with self._writing() as state:
            state.decide(DecisionKind.DECLINE, _waiting(state).belief, "Declined by the operator.")
            state.update_slot(pending_decision=None)

    def _select(self, table: Table, record: Any) -> Select[*tuple[Any, ...]]:
        columns = (table.c[field.name] for field in fields(record))
        return select(*columns).where(table.c.app == self.name)

    def _rows(self, query: Select[*tuple[Any, ...]]) -> list[Any]:
        with self._database.transaction() as connection:
            return list(connection.execute(query))

    @contextmanager
    def _reading(self) -> Iterator[AppState]:
        with self._database.transaction() as connection:
            yield AppState(connection, self.name, self.slot)

    @contextmanager
    def _writing(self) -> Iterator[AppState]:
        with self._reading() as state:
            state.update(epoch=apps.c.epoch)  # takes the lock before anything is read
            yield state


def _waiting(state: AppState) -> Decision:
    if pending := state.pending():
        return pending
    raise InputError("no belief is waiting for approval")
