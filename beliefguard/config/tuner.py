"""The `tuner` section."""

from pydantic import Field

from beliefguard.config.section import Address, HostPort, Section
from beliefguard.config.target import ModelConfig


class Sampling(Section):
    max_tokens: int = Field(48, ge=1)
    temperature: float = Field(1.0, ge=0)
    top_p: float = Field(0.95, gt=0, le=1)


class TunerConfig(Section):
    metrics_listen: Address = HostPort("127.0.0.1", 9465)
    calls_per_hour: int | None = Field(None, ge=1)
    sampling: Sampling = Field(default_factory=Sampling)
    red_model: ModelConfig | None = None
    belief_model: ModelConfig | None = None
