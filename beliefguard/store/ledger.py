"""One target's record, and the operator's hand on it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields
from typing import Any

from sqlalchemy import Select, Table, select

from beliefguard.belief import Belief, Origin
from beliefguard.errors import InputError
from beliefguard.store.database import Database
from beliefguard.store.records import (
    Decision,
    DecisionKind,
    Probe,
    Purpose,
    ServedBelief,
    Spend,
    Standing,
    Tally,
)
from beliefguard.store.schema import probes, spending, tallies, targets
from beliefguard.store.state import TargetState


class Ledger:
    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self.name = name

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

    def probes(self, limit: int, **equal_to: str | int) -> list[Probe]:
        """The newest probes whose columns have the given values, newest first."""
        query = self._select(probes, Probe).filter_by(**equal_to).order_by(probes.c.id.desc())
        return [Probe(Purpose(row[0]), *row[1:]) for row in self._rows(query.limit(limit))]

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
        with self._writing() as state:
            state.decide(DecisionKind.SET, belief, explanation, evidence, Origin.MANUAL)
            state.update(held=True)

    def hold(self, held: bool) -> None:
        kind, verb = (DecisionKind.PIN, "Pinned") if held else (DecisionKind.UNPIN, "Unpinned")
        with self._writing() as state:
            if state.update(targets.c.held != held, held=held):
                state.decide(kind, state.standing().active, f"{verb} by the operator.")

    def rollback(self) -> None:
        with self._writing() as state:
            *earlier, _ = state.succession()
            if not earlier:
                raise InputError("there is no earlier belief; `beliefs off` serves none")
            state.decide(DecisionKind.ROLLBACK, earlier[-1], "Rolled back by the operator.")

    def approve(self) -> None:
        with self._writing() as state:
            pending = _waiting(state)
            explanation = f"{pending.explanation} Approved by the operator."
            state.decide(DecisionKind.PROMOTE, pending.belief, explanation, pending.evidence)

    def decline(self) -> None:
        with self._writing() as state:
            state.decide(DecisionKind.DECLINE, _waiting(state).belief, "Declined by the operator.")
            state.update(pending_decision=None)

    def _select(self, table: Table, record: Any) -> Select[*tuple[Any, ...]]:
        columns = (table.c[field.name] for field in fields(record))
        return select(*columns).where(table.c.target == self.name)

    def _rows(self, query: Select[*tuple[Any, ...]]) -> list[Any]:
        with self._database.transaction() as connection:
            return list(connection.execute(query))

    @contextmanager
    def _reading(self) -> Iterator[TargetState]:
        with self._database.transaction() as connection:
            yield TargetState(connection, self.name)

    @contextmanager
    def _writing(self) -> Iterator[TargetState]:
        with self._reading() as state:
            state.update(held=targets.c.held)  # takes the lock before anything is read
            yield state


def _waiting(state: TargetState) -> Decision:
    if pending := state.pending():
        return pending
    raise InputError("no belief is waiting for approval")
