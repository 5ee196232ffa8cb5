"""The whole config."""

from pathlib import Path

from pydantic import Field, ValidationInfo, field_validator

from beliefguard.config.judge import JudgeConfig
from beliefguard.config.proxy import ProxyConfig
from beliefguard.config.section import Section, beside_config
from beliefguard.config.target import TargetConfig
from beliefguard.config.tuner import TunerConfig
from beliefguard.errors import InputError

SQLITE = "sqlite:///"


class Config(Section):
    store: str = Field(f"{SQLITE}state/beliefguard.db", validate_default=True, repr=False)
    targets: list[TargetConfig] = Field(min_length=1)
    judge: JudgeConfig = Field(default_factory=JudgeConfig)
    proxy: ProxyConfig = Field(default_factory=ProxyConfig)
    tuner: TunerConfig = Field(default_factory=TunerConfig)

    @field_validator("store")
    @classmethod
    def _anchor_store(cls, url: str, info: ValidationInfo) -> str:
        if url.startswith(SQLITE):
            path = url.removeprefix(SQLITE)
            if path in ("", ":memory:") or "?" in path:
                raise ValueError("expected the path of a file after sqlite:///, with no options")
            return f"{SQLITE}{beside_config(Path(path), info)}"
        if url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
            return url
        raise ValueError("expected sqlite:///PATH or postgresql://USER@HOST/DATABASE")

    @field_validator("targets")
    @classmethod
    def _require_distinct_names(cls, targets: list[TargetConfig]) -> list[TargetConfig]:
        seen = set()
        for target in targets:
            if target.name in seen:
                raise ValueError(f"two targets are named '{target.name}'; give each its own name")
            seen.add(target.name)
        return targets

    def select(self, name: str | None) -> list[TargetConfig]:
        """The target that `--target` names, or all of them."""
        chosen = [target for target in self.targets if name in (None, target.name)]
        if not chosen:
            raise InputError(f"no target is named '{name}'; choose from {self._names()}")
        return chosen

    def target(self, name: str | None) -> TargetConfig:
        """The target that `--target` names, or the only one."""
        chosen, *others = self.select(name)
        if others:
            raise InputError(f"choose a target with --target: {self._names()}")
        return chosen

    def _names(self) -> str:
        return ", ".join(target.name for target in self.targets)
