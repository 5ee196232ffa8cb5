import os
import signal
import socket
import sys
import threading
from importlib.util import find_spec
from pathlib import Path

import click

from beliefguard.cli import config_option, target_option
from beliefguard.errors import InputError, MissingExtraError


@click.command()
@config_option
@target_option
@click.option("--model", help="Serve this model, by name or folder, and read no config.")
@click.option("--url", help="Where to serve --model.  [default: the model's own loopback port]")
@click.option("--socket", "descriptor", type=int, hidden=True)
def command(
    config_path: Path,
    target_name: str | None,
    model: str | None,
    url: str | None,
    descriptor: int | None,
) -> None:
    """Serve a local model, and keep it loaded between commands."""
    if not (find_spec("torch") and find_spec("transformers")):
        raise MissingExtraError("a local model")
    # Set before torch loads: its threads would spin on cores that the judge and the proxy need.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

    import uvloop

    from beliefguard.commands import describe_model
    from beliefguard.config import load_config
    from beliefguard.local.api.server import serve
    from beliefguard.local.supervisor import claim_port

    if url and not model:
        raise InputError("--url goes with --model; a target's url is in the config")
    config = (
        describe_model(kind="local", model=model, url=url)
        if model
        else load_config(config_path).target(target_name)
    )
    if config.kind != "local":
        raise InputError(f"the target's kind is {config.kind}; only kind local is served here")
    if descriptor is None:
        listener = claim_port(config)
    else:
        listener = socket.socket(fileno=descriptor)
        threading.Thread(target=_exit_with_starter, daemon=True).start()
    # There is nothing to save, and a download could not be cancelled.
    for signum in (signal.SIGINT, signal.SIGTERM):
        signal.signal(signum, lambda *_: os._exit(0))
    uvloop.run(serve(config.model, listener))


def _exit_with_starter() -> None:
    """The starter holds the other end of standard input, which closes however it ends."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
