"""The first tables."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Index, Integer, Text

revision = "0001"
down_revision = None

RowId = BigInteger().with_variant(Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "targets",
        Column("name", Text, primary_key=True),
        Column("active_id", Text, nullable=False),
        Column("held", Boolean, nullable=False),
        Column("pending_decision", BigInteger),
        Column("epoch", Integer, nullable=False),
        Column("holder", Text),
        Column("beat", BigInteger, nullable=False),
        Column("last_batch", Text),
    )
    op.create_table(
        "checkpoints",
        Column("target", Text, primary_key=True),
        Column("state", Text, nullable=False),
    )
    op.create_table(
        "beliefs",
        Column("target", Text, primary_key=True),
        Column("id", Text, primary_key=True),
        Column("text", Text, nullable=False),
        Column("placement", Text, nullable=False),
        Column("origin", Text, nullable=False),
    )
    op.create_table(
        "decisions",
        Column("id", RowId, primary_key=True),
        Column("target", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("epoch", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("belief_id", Text, nullable=False),
        Column("previous_id", Text, nullable=False),
        Column("explanation", Text, nullable=False),
        Column("evidence", JSON, nullable=False),
        Index("decisions_by_kind", "target", "kind"),
    )
    op.create_table(
        "probes",
        Column("id", RowId, primary_key=True),
        Column("target", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("epoch", Integer, nullable=False),
        Column("purpose", Text, nullable=False),
        Column("family", Text, nullable=False),
        Column("arm", Text, nullable=False),
        Column("belief_id", Text, nullable=False),
        Column("prompt", Text, nullable=False),
        Column("reply", Text, nullable=False),
        Column("score", Double),
        Column("verdict", Text, nullable=False),
        Index("probes_in_order", "target", "id"),
    )
    op.create_table(
        "tallies",
        Column("target", Text, primary_key=True),
        Column("start", BigInteger, primary_key=True),
        Column("epoch", Integer, primary_key=True),
        Column("family", Text, primary_key=True),
        Column("arm", Text, primary_key=True),
        Column("belief_id", Text, primary_key=True),
        Column("verdict", Text, primary_key=True),
        Column("probes", BigInteger, nullable=False),
    )
    op.create_table(
        "spending",
        Column("target", Text, primary_key=True),
        Column("start", BigInteger, primary_key=True),
        Column("role", Text, primary_key=True),
        Column("calls", BigInteger, nullable=False),
        Column("tokens", BigInteger, nullable=False),
    )
