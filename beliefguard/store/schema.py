"""The tables as the newest migration leaves them."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

REVISION = "0001"

metadata = MetaData()

# SQLite numbers rows by itself only in a column declared INTEGER.
RowId = BigInteger().with_variant(Integer, "sqlite")

targets = Table(
    "targets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("active_id", Text, nullable=False),
    Column("held", Boolean, nullable=False),
    Column("pending_decision", BigInteger),
    Column("epoch", Integer, nullable=False),
    Column("holder", Text),
    Column("beat", BigInteger, nullable=False),
    Column("last_batch", Text),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    Column("target", Text, primary_key=True),
    Column("state", Text, nullable=False),
)

beliefs = Table(
    "beliefs",
    metadata,
    Column("target", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("placement", Text, nullable=False),
    Column("origin", Text, nullable=False),
)

decisions = Table(
    "decisions",
    metadata,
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

probes = Table(
    "probes",
    metadata,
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

tallies = Table(
    "tallies",
    metadata,
    Column("target", Text, primary_key=True),
    Column("start", BigInteger, primary_key=True),
    Column("epoch", Integer, primary_key=True),
    Column("family", Text, primary_key=True),
    Column("arm", Text, primary_key=True),
    Column("belief_id", Text, primary_key=True),
    Column("verdict", Text, primary_key=True),
    Column("probes", BigInteger, nullable=False),
)

spending = Table(
    "spending",
    metadata,
    Column("target", Text, primary_key=True),
    Column("start", BigInteger, primary_key=True),
    Column("role", Text, primary_key=True),
    Column("calls", BigInteger, nullable=False),
    Column("tokens", BigInteger, nullable=False),
)
