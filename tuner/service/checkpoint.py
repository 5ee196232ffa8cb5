"""All that a tuner must remember to go on after a restart."""

import json
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from beliefguard.belief import Slot
from beliefguard.errors import StoreError
from tuner.gate.monitor import Monitor
from tuner.gate.trial import Trial
from tuner.search.jab import Jab
from tuner.search.race import Race
from tuner.service.drift import Drift

VERSION = 2  # raise it when a key changes, and tell `Checkpoint.load` what to make of the last
GATE = "2"  # raise it when the gate asks more, so that what it has proved is tested again


@dataclass(frozen=True)
class Rejection:
    slot: Slot
    belief_id: str
    explanation: str
    until: int  # in calls


class Checkpoint(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: int = VERSION
    setup: dict[str, str] = Field(default_factory=dict)  # the model, judge, app and gate
    drift: Drift = Field(default_factory=Drift)
    rounds: int = 0
    calls: int = 0
    monitor_due_at: int = 0  # in calls
    monitor: Monitor = Field(default_factory=Monitor)
    follow_ups: int = 0  # batches that the monitor has spent on its present suspicion
    trial: Trial | None = None
    rejections: list[Rejection] = Field(default_factory=list)
    race: Race = Field(default_factory=Race)
    jab: Jab = Field(default_factory=Jab)

    @classmethod
    def load(cls, saved: str) -> "Checkpoint":
        """Raises StoreError rather than start afresh unasked."""
        state = json.loads(saved)
        version = state.get("version", 1)
        if version == 1:  # the store's migration has set its evidence aside
            state = {key: state[key] for key in ("rounds", "calls") if key in state}
        elif version != VERSION:
            raise StoreError(f"the tuner's saved state has version {version}; upgrade Beliefguard")
        try:
            return cls.model_validate(state)
        except ValidationError as invalid:
            where = ".".join(map(str, invalid.errors()[0]["loc"]))
            raise StoreError(f"the tuner's saved state is damaged at '{where}'") from None
