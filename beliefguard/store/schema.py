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

REVISION = "0002"

metadata = MetaData()

# SQLite numbers rows by itself only in a column declared INTEGER.
RowId = BigInteger().with_variant(Integer, "sqlite")

apps = Table(
    "apps",
    metadata,
    Column("name", Text, primary_key=True),
    Column("epoch", Integer, nullable=False),
    Column("holder", Text),
    Column("beat", BigInteger, nullable=False),
    Column("last_batch", Text),
)

slots = Table(
    "slots",
    metadata,
    Column("app", Text, primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("active_id", Text, nullable=False),
    Column("held", Boolean, nullable=False),
    Column("pending_decision", BigInteger),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    Column("app", Text, primary_key=True),
    Column("state", Text, nullable=False),
)

beliefs = Table(
    "beliefs",
    metadata,
    Column("app", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("placement", Text, nullable=False),
    Column("origin", Text, nullable=False),
)

decisions = Table(
    "decisions",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("app", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("epoch", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("belief_id", Text, nullable=False),
    Column("previous_id", Text, nullable=False),
    Column("explanation", Text, nullable=False),
    Column("evidence", JSON, nullable=False),
    Column("slot", Text, nullable=False, server_default="main"),
    Index("decisions_by_kind", "app", "kind"),
)

candidates = Table(
    "candidates",
    metadata,
    Column("app", Text, primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("placement", Text, nullable=False),
    Column("origin", Text, nullable=False),
    Column("parents", JSON, nullable=False),
    Column("at", Double, nullable=False),
)

probes = Table(
    "probes",
    metadata,
    Column("id", RowId, primary_key=True),
    Column("app", Text, nullable=False),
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
    Column("repair_id", Text, nullable=False, server_default="none"),
    Column("seed", BigInteger),
    Column("finish_reason", Text, nullable=False, server_default=""),
    Index("probes_in_order", "app", "id"),
)

tallies = Table(
    "tallies",
    metadata,
    Column("app", Text, primary_key=True),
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
    Column("app", Text, primary_key=True),
    Column("start", BigInteger, primary_key=True),
    Column("role", Text, primary_key=True),
    Column("calls", BigInteger, nullable=False),
    Column("tokens", BigInteger, nullable=False),
)
