"""A belief as a file, to be reviewed and carried from one store to another."""

import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from beliefguard.belief import Belief, Placement, Slot
from beliefguard.errors import InputError
from beliefguard.store import ServedBelief
from tuner.cli.options import belief_from

MAX_FILE_BYTES = 1_000_000


class ExportedBelief(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1, 2]  # 2 has `slot`
    slot: Slot = Slot.MAIN
    text: str
    placement: Placement
    id: str = ""
    model: str = ""
    proven: bool = False
    explanation: str = ""
    evidence: dict[str, Any] = {}

    @classmethod
    def of(cls, served: ServedBelief, slot: Slot, model: str) -> "ExportedBelief":
        return cls(
            format=1 if slot is Slot.MAIN else 2,
            slot=slot,
            text=served.belief.text,
            placement=served.belief.placement,
            id=served.belief.id,
            model=model,
            proven=served.proven,
            explanation=served.decision.explanation,
            evidence=served.decision.evidence,
        )

    @classmethod
    def read(cls, path: Path, slot: Slot) -> "ExportedBelief":
        """A repair belief is too strong for every request, so neither may pass for the other."""
        try:
            with path.open("rb") as file:
                content = file.read(MAX_FILE_BYTES + 1)
            if len(content) > MAX_FILE_BYTES:
                raise InputError(f"{path} is over 1 MB, so it is no exported belief")
            exported = cls.model_validate(json.loads(content))
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from None
        except ValidationError as invalid:
            fault = invalid.errors()[0]
            where = "".join(f"{step}: " for step in fault["loc"])
            raise InputError(f"{path} is no exported belief: {where}{fault['msg']}") from None
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path} is not JSON: {error}") from None
        if exported.slot is not slot:
            how = "with" if exported.slot is Slot.REPAIR else "without"
            raise InputError(f"{path} holds a {exported.slot} belief; import it {how} --repair")
        return exported

    def as_json(self) -> str:
        return self.model_dump_json(indent=2, exclude={"slot"} if self.format == 1 else None)

    @property
    def belief(self) -> Belief:
        return belief_from(self.text, self.placement)

    @property
    def provenance(self) -> str:
        """Evidence belongs to the exact words and placement that earned it."""
        if self.id != self.belief.id:
            return "Imported, with edits made after its export."
        where = f"Imported from a store for {self.model}" if self.model else "Imported from a store"
        return f"{where}, which said: {self.explanation}"
