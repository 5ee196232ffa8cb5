"""Checks each part of an installation, and says what to mend."""

from tuner.doctor.examination import examine
from tuner.doctor.findings import Finding, Health

__all__ = ["Finding", "Health", "examine"]
