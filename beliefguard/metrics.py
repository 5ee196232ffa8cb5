"""The Prometheus endpoint that both processes serve."""

from collections.abc import Iterator
from contextlib import contextmanager

from prometheus_client import (
    CollectorRegistry,
    ProcessCollector,
    disable_created_metrics,
    start_http_server,
)

from beliefguard.config import HostPort
from beliefguard.errors import InputError


@contextmanager
def serve_metrics(address: HostPort) -> Iterator[CollectorRegistry]:
    """Serve a fresh registry from a thread, so that a busy event loop never fails a scrape."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    try:
        server, _ = start_http_server(address.port, address.host, registry)
    except OSError as error:
        message = f"cannot serve metrics on {address}: {error.strerror}; change metrics_listen"
        raise InputError(message) from None
    try:
        yield registry
    finally:
        server.shutdown()
        server.server_close()
