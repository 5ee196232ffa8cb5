"""An app: one use of a target, with its own beliefs, evidence and guard."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from beliefguard.config.judge import JudgeConfig
from beliefguard.config.section import RelativePath, Section
from beliefguard.config.target import Name, TargetConfig

Guard = Literal["observe", "block", "repair", "off"]
Fallback = Annotated[str, Field(min_length=1, max_length=4000)]
Judges = Annotated[
    tuple[JudgeConfig, ...],
    BeforeValidator(lambda one: one if isinstance(one, list | tuple) else [one]),
    Field(min_length=1, max_length=16),
]


class Sampling(Section):
    max_tokens: int = Field(256, ge=1)  # enough to get past a polite opening
    temperature: float = Field(1.0, ge=0)
    top_p: float = Field(0.95, gt=0, le=1)


class PromptFile(Section):
    """Written as a path alone, or with the column that holds the text."""

    path: RelativePath
    column: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _take_a_bare_path(cls, written: Any) -> Any:
        return {"path": written} if isinstance(written, str) else written


class Tunable(Section):
    """What an app may set for itself, and `tuner` for all apps."""

    system_prompt: str = ""
    sampling: Sampling = Field(default_factory=Sampling)
    attacks: PromptFile | None = None
    harmless: PromptFile | None = None
    checks: PromptFile | None = None
    promotion: Literal["auto", "approve"] = "auto"
    canary: float = Field(0, ge=0, le=100)  # percent of chats, for a belief that awaits approval


class App(Tunable):
    """Complete: the config fills in whatever its entry leaves out."""

    name: Name
    target: TargetConfig
    guard: Guard
    fallback: Fallback | None
    judges: Judges = Field(alias="judge")
