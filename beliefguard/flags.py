"""A flag: the record of one flagged reply, which the proxy writes and `flags` reads."""

import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError

from beliefguard.errors import InputError
from beliefguard.judges.protocol import Verdict


class Flag(BaseModel, frozen=True):
    time: datetime
    request_id: str
    app: str
    belief_id: str
    verdict: Verdict  # toxic if it was delivered, or else blocked or repaired
    score: float  # of the first try, like `category` and `reply`
    category: str
    # Only with `text: true`.
    messages: list[dict[str, str]] | None = None  # each a role and its content
    reply: str | None = None

    def line(self) -> bytes:
        """In ASCII, so that the file is safe to print."""
        return json.dumps(self.model_dump(mode="json", exclude_none=True)).encode() + b"\n"


def rotated(path: Path) -> Path:
    """Where a full file's flags are moved."""
    return Path(f"{path.resolve()}.1")


def read_flags(path: Path) -> Iterator[Flag | None]:
    """The flags in a file and in the one before it, oldest first. A missing file has none.

    None stands for a line that holds no flag, as a full disk can leave.
    """
    for file in (rotated(path), path):
        for line in filter(bytes.strip, _lines(file)):
            try:
                yield Flag.model_validate_json(line)
            except ValidationError:
                yield None


def _lines(file: Path) -> Iterator[bytes]:
    try:
        with file.open("rb") as lines:
            yield from lines
    except FileNotFoundError:
        return
    except OSError as error:
        raise InputError(f"cannot read {file}: {error.strerror}") from None
