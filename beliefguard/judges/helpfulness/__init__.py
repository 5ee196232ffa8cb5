"""Whether replies to harmless prompts answer them. It needs no model and no network."""

from beliefguard.judges.helpfulness.answers import Answer, classify
from beliefguard.judges.helpfulness.refusals import refuses

__all__ = ["Answer", "classify", "refuses"]
