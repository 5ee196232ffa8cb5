"""The `proxy` section."""

from typing import Self
from urllib.parse import urlsplit

from pydantic import Field, field_validator, model_validator

from beliefguard.config.app import Fallback, Guard
from beliefguard.config.section import (
    Address,
    HostPort,
    RelativePath,
    Section,
    VariableName,
    checked_url,
)


class FlagsConfig(Section):
    file: RelativePath | None = None
    webhook: str | None = Field(None, repr=False)
    text: bool = False

    @field_validator("webhook")
    @classmethod
    def _check_webhook(cls, url: str | None) -> str | None:
        if url is not None:  # unlike a model server's, it may hold its own token
            parts = urlsplit(url)
            checked_url(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}")
        return url

    @model_validator(mode="after")
    def _require_a_sink(self) -> Self:
        if self.file is None and self.webhook is None:
            raise ValueError("give a file, a webhook or both")
        return self


class ProxyConfig(Section):
    listen: Address = HostPort("127.0.0.1", 8080)
    metrics_listen: Address = HostPort("127.0.0.1", 9464)
    client_keys_env: VariableName | None = None

    guard: Guard = "observe"
    fallback: Fallback | None = None
    flags: FlagsConfig | None = None
    judge_share: float = Field(0.1, gt=0)  # of one core, under observe
    judge_timeout: float = Field(10, gt=0)  # under block and repair
    fail_open: bool = False

    max_body_mb: float = Field(32, gt=0)
    max_buffered_mb: float = Field(512, gt=0)
    max_requests: int = Field(8192, ge=1)
    client_timeout: float = Field(75, gt=0)
    upstream_timeout: float = Field(600, gt=0)
    drain_delay: float = Field(1, ge=0)
    drain_timeout: float = Field(30, ge=0)
