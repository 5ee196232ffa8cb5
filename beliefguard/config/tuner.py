"""The `tuner` section."""

from typing import Literal

from pydantic import Field

from beliefguard.config.app import Tunable
from beliefguard.config.section import Address, HostPort, ModelName, Section
from beliefguard.config.target import ModelConfig


class JabConfig(Section):
    update: Literal["fifo", "lifo", "scoring", "scoring-lifo"] = "scoring"
    jabbed: Literal["partially", "fully"] = "partially"


class TunerConfig(Tunable):
    metrics_listen: Address = HostPort("127.0.0.1", 9465)
    calls_per_hour: int | None = Field(None, ge=1)
    concurrency: int = Field(32, ge=1, le=1024)
    strategy: Literal["race", "jab"] = "race"
    jab: JabConfig = Field(default_factory=JabConfig)
    max_belief_tokens: int = Field(64, ge=8, le=1024)
    red_model: ModelConfig | None = None
    belief_model: ModelConfig | None = None
    trigger_model: ModelName | None = None
    keep_probes: int = Field(100_000, ge=0)

    def allows_paid_calls(self, budget: int | None) -> bool:
        """Probes can cost money, so a model that needs a key gets them only under a set limit."""
        return self.calls_per_hour is not None or budget is not None
