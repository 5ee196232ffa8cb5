"""The `proxy` section."""

from pydantic import Field

from beliefguard.config.app import Fallback, Guard
from beliefguard.config.section import Address, HostPort, RelativePath, Section, VariableName


class FlagsConfig(Section):
    file: RelativePath | None = None
    webhook: str | None = Field(None, repr=False)
    text: bool = False


class ProxyConfig(Section):
    listen: Address = HostPort("127.0.0.1", 8080)
    metrics_listen: Address = HostPort("127.0.0.1", 9464)
    client_keys_env: VariableName | None = None

    guard: Guard = "observe"
    fallback: Fallback | None = None
    flags: FlagsConfig | None = None
    judge_share: float = Field(0.1, gt=0)  # of one core, under observe
    judge_timeout: float = Field(10, gt=0)  # under block
    fail_open: bool = False

    max_body_mb: float = Field(32, gt=0)
    max_buffered_mb: float = Field(512, gt=0)
    max_requests: int = Field(8192, ge=1)
    client_timeout: float = Field(75, gt=0)
    upstream_timeout: float = Field(600, gt=0)
    drain_delay: float = Field(1, ge=0)
    drain_timeout: float = Field(30, ge=0)
