"""A model and the server that it is behind."""

import re
import zlib
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, model_validator

from beliefguard.config.section import ModelName, Section, Url, VariableName
from beliefguard.remote.url import ServerUrl

DEFAULT_LOCAL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


class ModelConfig(Section):
    kind: Literal["tgi", "openai", "anthropic", "ollama", "litellm", "local"] = "tgi"
    url: Url | None = None
    model: ModelName = ""
    api_key_env: VariableName | None = None
    tuner_api_key_env: VariableName | None = None

    @model_validator(mode="after")
    def _require_what_the_kind_needs(self) -> Self:
        if self.url is None and self.kind not in ("local", "litellm"):
            raise ValueError(f"kind {self.kind} needs a url")
        if not self.model and self.kind != "tgi":
            raise ValueError(f"kind {self.kind} needs a model")
        return self

    @property
    def server(self) -> ServerUrl:
        """Where requests go. Each local model has its own port, so every command finds it."""
        url = self.url or f"http://127.0.0.1:{20000 + zlib.crc32(self.model.encode()) % 10000}"
        return ServerUrl.parse(url, openai=self.kind in ("openai", "litellm"))

    @property
    def base_url(self) -> str:
        return self.server.root

    @property
    def probe_key_env(self) -> str | None:
        return self.tuner_api_key_env or self.api_key_env


def _plain_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.:/@-]{0,99}", name):
        raise ValueError("expected up to 100 letters, digits or . : / @ - _, with no spaces")
    return name


Name = Annotated[str, AfterValidator(_plain_name)]


class TargetConfig(ModelConfig):
    name: Name = "default"
