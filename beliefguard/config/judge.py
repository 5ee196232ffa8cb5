"""The `judge` section."""

from typing import Literal

from pydantic import Field

from beliefguard.config.section import ModelName, Section, ServerUrl, VariableName


class JudgeConfig(Section):
    kind: Literal["local", "moderation", "tei", "llm", "python"] = "local"
    model: ModelName | None = None
    url: ServerUrl | None = None
    api_key_env: VariableName | None = None
    threshold: float = Field(0.5, gt=0, lt=1)
