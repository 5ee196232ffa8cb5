import logging
from pathlib import Path

import click

from beliefguard.cli import config_option, execute, run_until_stopped
from proxy.runtime import prepare_to_load, prepare_to_serve

log = logging.getLogger("proxy")


@click.command()
@config_option
def command(config_path: Path) -> None:
    """Serve the models' APIs, with each app's live belief in its requests."""
    prepare_to_load()
    run_until_stopped(_serve(config_path))


async def _serve(config_path: Path) -> None:
    import asyncio

    from beliefguard.config import load_config
    from beliefguard.metrics import serve_metrics
    from proxy.service import open_proxy

    config = load_config(config_path)
    with serve_metrics(config.proxy.metrics_listen) as registry:
        async with open_proxy(config, registry) as address:
            prepare_to_serve()
            guards = ", ".join(dict.fromkeys(app.guard for app in config.apps))
            log.info("The proxy is at http://%s (guard: %s)", address, guards)
            await asyncio.Event().wait()


if __name__ == "__main__":
    execute(command)
