"""A converted classifier on disk, and where to find it."""

import hashlib
import os
import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import orjson

from beliefguard.config.judge import DEFAULT_JUDGE_MODEL
from beliefguard.errors import ModelError

FORMAT = 2
DEFAULT_WEIGHTS = Path(__file__).with_name("weights")


@dataclass(frozen=True, slots=True)
class Card:
    labels: list[str]
    multi_label: bool
    max_tokens: int
    pad_id: int | None  # None if the model cannot take a padded batch
    doubt: float  # in log-odds: an int8 score this near the threshold is not trusted


@dataclass(frozen=True, slots=True)
class Bundle:
    """Appears whole or not at all, because it is built elsewhere and then renamed."""

    folder: Path

    @classmethod
    def of(cls, model: str) -> Self:
        """The bundle that `model` is, or else its place in the cache."""
        source = Path(model)
        if model == DEFAULT_JUDGE_MODEL:
            weights = sorted(DEFAULT_WEIGHTS.glob("*.safetensors"))
            return cls._cached(model, [zlib.crc32(file.read_bytes()) for file in weights])
        if cls(source).exists():
            return cls(source)
        # A folder's model is converted again when its files change; a hub model stays as it was.
        files = sorted(source.glob("*.*")) if source.is_absolute() else []
        stamps = [(f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files if f.is_file()]
        return cls._cached(model, stamps)

    @classmethod
    def _cached(cls, model: str, stamps: object) -> Self:
        digest = hashlib.sha256(repr((FORMAT, model, stamps)).encode()).hexdigest()[:12]
        name = re.sub(r"[^\w-]", "-", Path(model).name)[:60]
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        return cls(cache / "beliefguard" / "judges" / f"{name}-{digest}")

    @property
    def card_file(self) -> Path:
        return self.folder / "judge.json"

    @property
    def tokenizer(self) -> Path:
        return self.folder / "tokenizer.json"

    @property
    def exact(self) -> Path:
        return self.folder / "float32.onnx"

    @property
    def quick(self) -> Path:
        return self.folder / "int8.onnx"

    @property
    def screen(self) -> Path:
        """Only the default judge has one."""
        return self.folder / "screen.onnx"

    def exists(self) -> bool:
        return self.card_file.is_file()

    def card(self) -> Card:
        try:
            return Card(**orjson.loads(self.card_file.read_bytes()))
        except (OSError, ValueError, TypeError):
            raise self.damaged() from None

    def damaged(self) -> ModelError:
        return ModelError(f"cannot load the judge in {self.folder}; delete it to convert afresh")
