"""The store as a whole."""

from typing import Self

from sqlalchemy import select

from beliefguard.belief import STARTER, Belief, Origin, Placement
from beliefguard.store.database import Database, upsert
from beliefguard.store.ledger import Ledger
from beliefguard.store.records import DecisionKind
from beliefguard.store.schema import beliefs, targets
from beliefguard.store.state import TargetState
from beliefguard.store.tenure import Tenure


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

    def enrol(self, name: str) -> None:
        """Give a target the starter belief, unless the store knows it already."""
        with self._database.transaction() as connection:
            # Read first, so that a proxy can start on a store that is locked or full.
            if connection.scalar(select(targets.c.name).where(targets.c.name == name)):
                return
            row = {"name": name, "active_id": "none", "held": False, "epoch": 1, "beat": 0}
            insert = upsert(connection, targets).values(row).on_conflict_do_nothing()
            if connection.scalar(insert.returning(targets.c.name)):
                explanation = "The starter belief serves until one is proven."
                state = TargetState(connection, name)
                state.decide(DecisionKind.START, STARTER, explanation, origin=Origin.STARTER)

    def active_beliefs(self) -> dict[str, Belief]:
        """Each enrolled target's live belief."""
        query = select(targets.c.name, beliefs.c.text, beliefs.c.placement).where(
            beliefs.c.target == targets.c.name, beliefs.c.id == targets.c.active_id
        )
        with self._database.transaction() as connection:
            rows = connection.execute(query)
            return {row.name: Belief(row.text, Placement(row.placement)) for row in rows}

    def ledger(self, name: str) -> Ledger:
        self.enrol(name)
        return Ledger(self._database, name)

    def tenure(self, name: str) -> Tenure:
        self.enrol(name)
        return Tenure(self._database, name)
