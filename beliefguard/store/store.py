"""The store as a whole."""

import shlex
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Self

from sqlalchemy import Connection, delete, func, select, update

from beliefguard.belief import NO_BELIEF, Belief, Placement, Slot
from beliefguard.config import App
from beliefguard.errors import InputError
from beliefguard.store.database import Database, upsert
from beliefguard.store.lease import Lease
from beliefguard.store.ledger import Ledger
from beliefguard.store.records import DecisionKind, Serving
from beliefguard.store.schema import apps, beliefs, decisions, metadata, slots, spending
from beliefguard.store.state import AppState

# Decisions that leave an app as it began.
ROUTINE = (DecisionKind.START, DecisionKind.RESET, DecisionKind.REJECT)


class Store:
    """Opens a store, creating and migrating it if need be."""

    def __init__(self, url: str) -> None:
        self._database = Database(url)
        self._database.migrate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def enrol(self, names: Iterable[str]) -> None:
        """Add the apps that the store does not know yet. They serve no belief."""
        with self._database.transaction() as connection:
            # Read first, so that a proxy can start on a store that is locked or full.
            known = set(connection.scalars(select(apps.c.name)))
            for name in sorted(set(names) - known):  # in one order, so that none deadlock
                _add_app(connection, name)

    def serving(self) -> dict[str, Serving]:
        """What each enrolled app serves, as of one moment."""
        proposed = (
            select(decisions.c.belief_id)
            .where(decisions.c.id == slots.c.pending_decision)
            .scalar_subquery()
        )
        is_live = beliefs.c.id == slots.c.active_id
        query = select(slots.c.app, slots.c.slot, beliefs.c.text, beliefs.c.placement, is_live)
        query = query.where(beliefs.c.app == slots.c.app, is_live | (beliefs.c.id == proposed))
        found: dict[str, dict[tuple[str, bool], Belief]] = defaultdict(dict)
        with self._database.transaction() as connection:
            for app, slot, text, placement, live in connection.execute(query):
                found[app][slot, live] = Belief(text, Placement(placement))
        return {
            app: Serving(own[Slot.MAIN, True], own[Slot.REPAIR, True], own.get((Slot.MAIN, False)))
            for app, own in found.items()
        }

    def ledger(self, name: str, slot: Slot = Slot.MAIN) -> Ledger:
        self.enrol([name])
        return Ledger(self._database, name, slot)

    def lease(self, name: str) -> Lease:
        self.enrol([name])
        return Lease(self._database, name)

    def calls_since(self, names: Sequence[str], since: float) -> int:
        """The model calls made for these apps, in the hours that began at `since` or later."""
        query = select(func.sum(spending.c.calls))
        query = query.where(spending.c.app.in_(names), spending.c.start >= since)
        with self._database.transaction() as connection:
            return int(connection.scalar(query) or 0)

    def strays(self, configured: Sequence[App]) -> list[str]:
        """A warning for each history that a rename may have left behind."""
        with self._database.transaction() as connection:
            established = _established(connection)
        names = [app.name for app in configured]
        blank = [name for name in names if name not in established]
        if not blank:
            return []
        new = blank[0] if len(blank) == 1 else "NEW"
        return [
            f"the store holds the beliefs of '{old}', which the config does not name, and none "
            f"for {', '.join(map(repr, blank))}; if it was renamed, move its history with "
            f"`python -m tuner apps rename {shlex.join([old, new])}`"
            for old in sorted(established - set(names))
        ]

    def rename(self, old: str, new: str) -> None:
        """Move a history. It replaces that of `new` only if that app has never had a belief."""
        with self._database.transaction() as connection:
            # These take the locks, and fence off any tuner that holds either app.
            if not AppState(connection, old).update(holder=None):
                known = ", ".join(connection.scalars(select(apps.c.name).order_by(apps.c.name)))
                raise InputError(f"the store has no app named '{old}'; it has {known or 'none'}")
            AppState(connection, new).update(holder=None)
            if old == new:
                raise InputError("the two names are the same")
            if new in _established(connection):
                raise InputError(f"'{new}' has beliefs of its own; give it another name first")
            for table in metadata.tables.values():
                column = table.c.name if table is apps else table.c.app
                connection.execute(delete(table).where(column == new))
                connection.execute(update(table).where(column == old).values({column: new}))


def _add_app(connection: Connection, name: str) -> None:
    insert = upsert(connection, apps).values(name=name, epoch=1, beat=0).on_conflict_do_nothing()
    if connection.scalar(insert.returning(apps.c.name)):
        for slot in Slot:
            row = {"app": name, "slot": slot, "active_id": NO_BELIEF.id, "held": False}
            connection.execute(slots.insert(), row)
            explanation = "No belief serves until one is proven."
            AppState(connection, name, slot).decide(DecisionKind.START, NO_BELIEF, explanation)


def _established(connection: Connection) -> set[str]:
    """The apps for which a belief has been proven, set or held."""
    query = select(decisions.c.app).where(decisions.c.kind.not_in(ROUTINE))
    return set(connection.scalars(query.distinct()))
