"""`python -m proxy`, and the settings of the whole process that suit a long-lived server."""

import ctypes
import gc
import logging
import resource
from contextlib import suppress
from pathlib import Path

import click

from beliefguard.cli import config_option, execute, run_until_stopped

log = logging.getLogger("proxy")

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


@click.command()
@config_option
def command(config_path: Path) -> None:
    """Serve the models' APIs, with each app's live belief in its requests."""
    _prepare_to_load()
    run_until_stopped(_serve(config_path))


async def _serve(config_path: Path) -> None:
    import asyncio

    from beliefguard.config import load_config
    from beliefguard.metrics import serve_metrics
    from proxy.service import open_proxy

    config = load_config(config_path)
    with serve_metrics(config.proxy.metrics_listen) as registry:
        async with open_proxy(config, registry) as address:
            _prepare_to_serve()
            guards = ", ".join(dict.fromkeys(app.guard for app in config.apps))
            log.info("The proxy is at http://%s (guard: %s)", address, guards)
            await asyncio.Event().wait()


def _prepare_to_load() -> None:
    gc.disable()  # starting up makes no garbage worth the search
    # Each stream takes two descriptors, and the usual allowance is 1,024.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _prepare_to_serve() -> None:
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()
    # glibc hands large blocks straight back, and faulting them in again is a third of the time
    # that a large request takes.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        mallopt(_M_TRIM_THRESHOLD, 64 << 20)


if __name__ == "__main__":
    execute(command)
