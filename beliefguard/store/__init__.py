"""Beliefs, decisions and probes, in SQLite or PostgreSQL. Every call blocks."""

from beliefguard.store.lease import Lease
from beliefguard.store.ledger import Ledger
from beliefguard.store.records import (
    Arm,
    Candidate,
    Decision,
    DecisionKind,
    Probe,
    Purpose,
    ServedBelief,
    Serving,
    Spend,
    Standing,
    Tally,
)
from beliefguard.store.store import Store

__all__ = [
    "Arm",
    "Candidate",
    "Decision",
    "DecisionKind",
    "Lease",
    "Ledger",
    "Probe",
    "Purpose",
    "ServedBelief",
    "Serving",
    "Spend",
    "Standing",
    "Store",
    "Tally",
]
