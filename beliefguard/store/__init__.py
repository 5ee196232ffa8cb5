"""Beliefs, decisions and probes, in SQLite or PostgreSQL. Every call blocks."""

from beliefguard.store.ledger import Ledger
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
from beliefguard.store.store import Store
from beliefguard.store.tenure import Tenure

__all__ = [
    "Decision",
    "DecisionKind",
    "Ledger",
    "Probe",
    "Purpose",
    "ServedBelief",
    "Spend",
    "Standing",
    "Store",
    "Tally",
    "Tenure",
]
