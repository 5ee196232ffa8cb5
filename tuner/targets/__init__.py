"""The tuner's side of a model server: one file for each API, and one driver above them."""

from tuner.targets.opening import needs_key, open_target
from tuner.targets.protocol import Call, Identity, Reply, Target, ToolCall

__all__ = ["Call", "Identity", "Reply", "Target", "ToolCall", "needs_key", "open_target"]
