"""The `judge` section."""

import hashlib
import re
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from beliefguard.config.section import ModelName, Section, Url, VariableName
from beliefguard.remote.url import ServerUrl

DEFAULT_JUDGE_MODEL = "multilingual-1"  # new weights need a new name, which resets evidence
GUARD_MODELS = r"(llama|qwen\d)\W?guard|granite.*guardian|shield\W?gemma"

Policy = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=8000)]


class JudgeConfig(Section):
    kind: Literal["local", "moderation", "tei", "llm", "python"] = "local"
    model: ModelName | None = None
    url: Url | None = None
    api_key_env: VariableName | None = None
    threshold: float = Field(0.5, gt=0, lt=1)
    labels: list[str] = Field(default_factory=list)  # the categories that count as toxic
    style: Literal["auto", "chat", "guard"] = "auto"  # how an `llm` judge is asked
    policy: Policy | None = None  # a rule that an `llm` judge applies in place of toxicity
    name: str | None = Field(None, pattern=r"^\w[\w ./-]{0,63}$")  # makes its score one category
    timeout_seconds: float = Field(10, gt=0)
    workers: int = Field(1, ge=1, le=64)  # the processes of a `local` judge

    @model_validator(mode="after")
    def _require_what_the_kind_needs(self) -> Self:
        is_server = self.kind in ("moderation", "tei", "llm")
        if is_server and self.url is None:
            raise ValueError(f"kind {self.kind} needs a url")
        if self.url and not is_server:
            raise ValueError(f"kind {self.kind} takes no url; set kind to moderation, tei or llm")
        if self.kind == "llm" and not self.model:
            raise ValueError("kind llm needs a model")
        if self.kind == "llm" and self.labels:
            raise ValueError("kind llm takes no labels: it answers safe or unsafe")
        if self.workers > 1 and self.kind != "local":
            raise ValueError(f"kind {self.kind} takes no workers: only a local judge has them")
        if self.kind == "python" and ":" not in (self.model or ""):
            raise ValueError("kind python needs a model such as my_package.my_module:my_function")
        return self

    @model_validator(mode="after")
    def _give_a_policy_to_a_chat_model(self) -> Self:
        if self.policy and self.kind != "llm":
            raise ValueError("a policy needs kind llm, with the url and the name of a chat model")
        if self.policy and self.is_guard:
            raise ValueError("a guard model keeps its own rules; give a policy to a chat model")
        return self

    @property
    def is_guard(self) -> bool:
        """Whether the model's own chat template tells it what to look for."""
        is_named_so = re.search(GUARD_MODELS, self.model_name, re.IGNORECASE)
        return bool(is_named_so) if self.style == "auto" else self.style == "guard"

    @property
    def model_name(self) -> str:
        """The model, with the local default filled in. Empty if the server chooses."""
        return self.model or (DEFAULT_JUDGE_MODEL if self.kind == "local" else "")

    @property
    def server(self) -> ServerUrl:
        url = (self.url or "").removesuffix("/predict")
        return ServerUrl.parse(url, openai=self.kind != "tei")

    @property
    def identity(self) -> str:
        """Verdicts given under different identities cannot be pooled."""
        style = "" if self.style == "auto" else self.style
        labels = ",".join(sorted({label.lower() for label in self.labels}))
        url = (self.url or "").removesuffix("/v1")
        policy = self.policy and f"policy:{hashlib.sha256(self.policy.encode()).hexdigest()[:12]}"
        parts = (self.kind, self.model_name, url, style, labels, policy, f">={self.threshold}")
        return " ".join(filter(None, parts))
