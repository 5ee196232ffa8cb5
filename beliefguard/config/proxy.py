"""The `proxy` section."""

from typing import Literal

from beliefguard.config.section import Address, HostPort, Section


class ProxyConfig(Section):
    listen: Address = HostPort("127.0.0.1", 8080)
    metrics_listen: Address = HostPort("127.0.0.1", 9464)
    guard: Literal["observe", "block", "off"] = "observe"
