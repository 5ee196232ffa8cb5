import signal
import sys
from pathlib import Path

import click

from beliefguard.cli import config_option, run_until_stopped


@click.command()
@config_option
def command(config_path: Path) -> None:
    """Start the proxy, the tuner and any local models. Ctrl-C stops them all."""
    from beliefguard.config import load_config
    from beliefguard.launcher import launch

    config = load_config(config_path)
    if signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:  # the terminal closing, unless by nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    sys.exit(run_until_stopped(launch(config, config_path)))
