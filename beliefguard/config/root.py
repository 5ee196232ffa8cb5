"""The whole config."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from beliefguard.config.app import App, Judges, Tunable
from beliefguard.config.judge import JudgeConfig
from beliefguard.config.proxy import ProxyConfig
from beliefguard.config.section import Section, beside_config
from beliefguard.config.target import TargetConfig
from beliefguard.config.tuner import TunerConfig
from beliefguard.errors import InputError

SQLITE = "sqlite:///"
MAX_APPS = 1000

Named = TypeVar("Named", App, TargetConfig)


def _completed(written: Any, info: ValidationInfo) -> Any:
    """An app's entry, with its target looked up and its gaps filled from the other sections."""
    if not isinstance(written, dict) or not {"targets", "judge", "proxy", "tuner"} <= {*info.data}:
        return written  # a fault is reported anyway
    own = {key.lower(): value for key, value in written.items()}
    targets = {target.name: target for target in info.data["targets"]}
    target = own.get("target", next(iter(targets)) if len(targets) == 1 else None)
    if not isinstance(target, str) or target not in targets:
        raise ValueError(f"`target` must be the name of one: {_names(targets.values())}")
    tuner, proxy = info.data["tuner"], info.data["proxy"]
    if isinstance(own.get("sampling"), dict):
        own["sampling"] = tuner.sampling.model_dump() | own["sampling"]
    shared = {name: getattr(tuner, name) for name in Tunable.model_fields}
    shared |= {"guard": proxy.guard, "fallback": proxy.fallback, "judge": info.data["judge"]}
    return shared | own | {"target": targets[target]}


class Config(Section):
    store: str = Field(f"{SQLITE}state/beliefguard.db", validate_default=True, repr=False)
    targets: list[TargetConfig] = Field(min_length=1)
    judge: Judges = Field(default_factory=lambda: (JudgeConfig(),))
    proxy: ProxyConfig = Field(default_factory=ProxyConfig)
    tuner: TunerConfig = Field(default_factory=TunerConfig)
    apps: list[Annotated[App, BeforeValidator(_completed)]] = Field(
        default_factory=list, validate_default=True, max_length=MAX_APPS
    )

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

    @field_validator("apps", mode="before")
    @classmethod
    def _default_to_one_for_each_target(cls, written: Any, info: ValidationInfo) -> Any:
        return written or [{"name": t.name, "target": t.name} for t in info.data.get("targets", ())]

    @field_validator("targets", "apps")
    @classmethod
    def _require_distinct_names(cls, named: list[Named], info: ValidationInfo) -> list[Named]:
        for name, uses in Counter(each.name for each in named).items():
            if uses > 1:
                raise ValueError(
                    f"two {info.field_name} are named '{name}'; give each its own name"
                )
        return named

    def select(self, target: str | None = None, app: str | None = None) -> list[App]:
        """The apps that `--target` and `--app` leave."""
        if target is not None:
            self.target(target)
        on_target = [each for each in self.apps if target in (None, each.target.name)]
        if not on_target:
            raise InputError(f"no app uses the target '{target}'; add one under `apps`")
        if chosen := [each for each in on_target if app in (None, each.name)]:
            return chosen
        where = f" on the target '{target}'" if target else ""
        raise InputError(f"no app{where} is named '{app}'; choose from {_names(on_target)}")

    def app(self, target: str | None = None, app: str | None = None) -> App:
        """The one app that `--target` and `--app` name. A target stands for its namesake."""
        chosen = self.select(target, app)
        if only := [each for each in chosen if len(chosen) == 1 or each.name == target]:
            return only[0]
        raise InputError(f"choose an app with --app: {_names(chosen)}")

    def judges_of(self, app: str | None) -> tuple[JudgeConfig, ...]:
        """Those of the app that `--app` names, or of the only app, or else the shared ones."""
        return self.app(None, app).judges if app or len(self.apps) == 1 else self.judge

    def target(self, name: str | None) -> TargetConfig:
        """The target that `--target` names, or the only one."""
        chosen = [target for target in self.targets if name in (None, target.name)]
        if not chosen:
            raise InputError(f"no target is named '{name}'; choose from {_names(self.targets)}")
        if len(chosen) > 1:
            raise InputError(f"choose a target with --target: {_names(self.targets)}")
        return chosen[0]


def _names(named: Iterable[App | TargetConfig]) -> str:
    return ", ".join(each.name for each in named)
