"""Each target becomes the app of that name, with a slot for a repair belief, and no starter."""

import time

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Text, text

revision = "0002"
down_revision = "0001"

UNHELD_STARTER = """
    slots.slot = 'main' AND NOT slots.held
    AND EXISTS (SELECT 1 FROM beliefs
        WHERE beliefs.app = slots.app AND beliefs.id = slots.active_id AND origin = 'starter')
    AND NOT EXISTS (SELECT 1 FROM decisions
        WHERE decisions.app = slots.app AND belief_id = slots.active_id
        AND kind IN ('set', 'promote'))
"""


def upgrade() -> None:
    op.rename_table("targets", "apps")
    for table in ("checkpoints", "beliefs", "decisions", "probes", "tallies", "spending"):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN target TO app")
    op.add_column("decisions", Column("slot", Text, nullable=False, server_default="main"))
    op.add_column("probes", Column("repair_id", Text, nullable=False, server_default="none"))
    op.add_column("probes", Column("seed", BigInteger))
    op.add_column("probes", Column("finish_reason", Text, nullable=False, server_default=""))
    op.create_table(
        "candidates",
        *(Column(name, Text, primary_key=True) for name in ("app", "slot", "id")),
        *(Column(name, Text, nullable=False) for name in ("text", "placement", "origin")),
        Column("parents", JSON, nullable=False),
        Column("at", Double, nullable=False),
    )
    _make_slots()
    _set_evidence_aside()
    _start_with_no_belief("slots.slot = 'repair'", "No belief serves until one is proven.")
    _start_with_no_belief(UNHELD_STARTER, "The starter was never proven, so it serves no more.")


def _make_slots() -> None:
    op.create_table(
        "slots",
        Column("app", Text, primary_key=True),
        Column("slot", Text, primary_key=True),
        Column("active_id", Text, nullable=False),
        Column("held", Boolean, nullable=False),
        Column("pending_decision", BigInteger),
    )
    op.execute("INSERT INTO slots SELECT name, 'main', active_id, held, pending_decision FROM apps")
    op.execute("INSERT INTO slots SELECT name, 'repair', 'none', false, NULL FROM apps")
    for column in ("active_id", "held", "pending_decision"):
        op.execute(f"ALTER TABLE apps DROP COLUMN {column}")
    op.execute(
        "INSERT INTO beliefs SELECT name, 'none', '', 'system', 'none' FROM apps "
        "WHERE name NOT IN (SELECT app FROM beliefs WHERE id = 'none')"
    )


def _set_evidence_aside() -> None:
    """The gate now asks more, so what it had proved or proposed is proven no longer."""
    tuned = "(SELECT app FROM checkpoints)"
    op.execute(f"UPDATE apps SET epoch = epoch + 1 WHERE name IN {tuned}")
    op.execute("UPDATE slots SET pending_decision = NULL")
    explanation = "The gate changed, so the evidence so far is set aside."
    _decide(f"slots.slot = 'main' AND slots.app IN {tuned}", "reset", "active_id", explanation)


def _start_with_no_belief(which_slots: str, explanation: str) -> None:
    _decide(which_slots, "start", "'none'", explanation)
    op.execute(f"UPDATE slots SET active_id = 'none' WHERE {which_slots}")


def _decide(which_slots: str, kind: str, belief_id: str, explanation: str) -> None:
    """`belief_id` is SQL."""
    decide = text(f"""
        INSERT INTO decisions
            (app, slot, at, epoch, kind, belief_id, previous_id, explanation, evidence)
        SELECT slots.app, slots.slot, :now, epoch, :kind, {belief_id}, active_id, :why, '{{}}'
        FROM slots JOIN apps ON apps.name = slots.app WHERE {which_slots}
    """)
    op.execute(decide.bindparams(now=time.time(), kind=kind, why=explanation))
