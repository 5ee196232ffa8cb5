"""All that a tuner must remember to go on after a restart."""

from pydantic import BaseModel, Field

from tuner.gate.monitor import Monitor
from tuner.gate.trial import Trial
from tuner.search.jab import Jab
from tuner.search.race import Race
from tuner.service.drift import Drift


class Checkpoint(BaseModel):
    setup: dict[str, str] = Field(default_factory=dict)  # what the config said of model, judge, app
    drift: Drift = Field(default_factory=Drift)
    rounds: int = 0
    calls: int = 0
    monitor_due_at: int = 0  # in calls, as are the times in `rejected_until`
    monitor: Monitor = Field(default_factory=Monitor)
    follow_ups: int = 0  # batches that the monitor has spent on its present suspicion
    challengers: int = 0  # since the last promotion
    trial: Trial | None = None
    rejected_until: dict[str, int] = Field(default_factory=dict)
    race: Race = Field(default_factory=Race)
    jab: Jab = Field(default_factory=Jab)
