"""One of an app's beliefs and its decisions, as seen inside one transaction."""

import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, insert, select, update

from beliefguard.belief import NO_BELIEF, Belief, Origin, Placement, Slot
from beliefguard.errors import StoreError
from beliefguard.store.database import storable, upsert
from beliefguard.store.records import Decision, DecisionKind, ServedBelief, Standing
from beliefguard.store.schema import apps, beliefs, decisions, slots

LIVE_KINDS = tuple(kind for kind in DecisionKind if kind.goes_live)


class AppState:
    def __init__(self, connection: Connection, name: str, slot: Slot = Slot.MAIN) -> None:
        self.connection = connection
        self.name = name
        self.slot = slot
        self._mine = (slots.c.app == name) & (slots.c.slot == slot)

    def row(self) -> Any:
        query = select(apps, slots).where(apps.c.name == slots.c.app, self._mine)
        if (row := self.connection.execute(query).first()) is None:
            raise StoreError(f"the store no longer holds the app '{self.name}'")
        return row

    def update(self, *conditions: ColumnElement[bool], **values: Any) -> bool:
        """Change the app's row, which also locks it until the transaction ends."""
        change = update(apps).where(apps.c.name == self.name, *conditions).values(values)
        return self.connection.execute(change).rowcount == 1

    def update_slot(self, *conditions: ColumnElement[bool], **values: Any) -> bool:
        change = update(slots).where(self._mine, *conditions).values(values)
        return self.connection.execute(change).rowcount == 1

    def decide(
        self,
        kind: DecisionKind,
        belief: Belief,
        explanation: str,
        evidence: dict[str, Any] | None = None,
        origin: Origin = Origin.TUNED,
    ) -> None:
        """Record a decision and carry it out. Nothing else changes the live belief."""
        row = self.row()
        self.connection.execute(
            upsert(self.connection, beliefs).on_conflict_do_nothing(),
            {
                "app": self.name,
                "id": belief.id,
                "text": belief.text,
                "placement": belief.placement,
                "origin": origin if belief.text else Origin.NONE,
            },
        )
        decision_id = self.connection.scalar(
            insert(decisions).returning(decisions.c.id),
            {
                "app": self.name,
                "at": time.time(),
                "epoch": row.epoch,
                "slot": self.slot,
                "kind": kind,
                "belief_id": belief.id,
                "previous_id": row.active_id,
                "explanation": storable(explanation),
                "evidence": evidence or {},
            },
        )
        if kind.goes_live:
            self.update_slot(active_id=belief.id, pending_decision=None)
        elif kind is DecisionKind.PROPOSE:
            self.update_slot(pending_decision=decision_id)

    def decisions(self, kinds: Iterable[DecisionKind]) -> list[Decision]:
        return self._decisions(decisions.c.kind.in_(list(kinds)))

    def pending(self) -> Decision | None:
        return next(iter(self._decisions(decisions.c.id == self.row().pending_decision)), None)

    def succession(self) -> list[Belief]:
        """The beliefs that rollbacks would return to in turn, ending with the live one."""
        line: list[Belief] = []
        for decision in self.decisions(LIVE_KINDS):
            if decision.kind is DecisionKind.START:
                line = [NO_BELIEF]
                continue
            if decision.kind is DecisionKind.ROLLBACK:
                line.pop()
            if not line or line[-1].id != decision.belief.id:
                line.append(decision.belief)
        return line

    def served(self) -> list[ServedBelief]:
        """Every belief that has been live, in order of first service."""
        history = self.decisions(LIVE_KINDS)
        epoch = self.row().epoch
        query = select(beliefs.c.id, beliefs.c.origin).where(
            beliefs.c.app == self.name, beliefs.c.id.in_({d.belief.id for d in history})
        )
        origins = {row.id: Origin(row.origin) for row in self.connection.execute(query)}
        claims: dict[str, Decision] = {}
        for decision in history:
            if decision.kind is DecisionKind.PROMOTE or decision.belief.id not in claims:
                claims[decision.belief.id] = decision
            if decision.kind is DecisionKind.ROLLBACK and decision.evidence:  # shown to do harm
                withdrawn = claims[decision.previous_id].belief
                claims[withdrawn.id] = replace(decision, belief=withdrawn)
        return [
            ServedBelief(
                claim.belief,
                origins[belief_id],
                active=belief_id == history[-1].belief.id,
                proven=claim.kind is DecisionKind.PROMOTE and claim.epoch == epoch,
                decision=claim,
            )
            for belief_id, claim in claims.items()
        ]

    def standing(self) -> Standing:
        row, pending = self.row(), self.pending()
        live = next(served for served in self.served() if served.active)
        waiting = pending.belief if pending else None
        was_proven = bool(live.belief.text) and live.decision.kind is DecisionKind.PROMOTE
        needs_retest = was_proven and not live.proven
        return Standing(live.belief, live.proven, row.held, waiting, row.epoch, needs_retest)

    def _decisions(self, condition: ColumnElement[bool]) -> list[Decision]:
        query = (
            select(decisions, beliefs.c.text, beliefs.c.placement)
            .where(decisions.c.app == self.name, decisions.c.slot == self.slot, condition)
            .where(beliefs.c.app == self.name, beliefs.c.id == decisions.c.belief_id)
            .order_by(decisions.c.id)
        )
        return [
            Decision(
                row.id,
                row.at,
                row.epoch,
                DecisionKind(row.kind),
                Belief(row.text, Placement(row.placement)),
                row.previous_id,
                row.explanation,
                row.evidence,
            )
            for row in self.connection.execute(query)
        ]
