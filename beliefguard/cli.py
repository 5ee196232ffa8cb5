"""What every command shares: its common options, its log, and how it ends."""

import importlib
import io
import logging
import os
import pkgutil
import signal
import sys
import unicodedata
from collections.abc import Coroutine
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn, TypeVar

import click

from beliefguard.errors import BeliefguardError

T = TypeVar("T")

config_option = click.option(
    "--config",
    "config_path",
    type=click.Path(path_type=Path),
    default="config.yaml",
    show_default=True,
    help="The config file.",
)
target_option = click.option("--target", "target_name", help="Which target, if there are several.")
app_option = click.option("--app", "app_name", help="Which app, if there are several.")
column_option = click.option("--column", help="The column or key that holds the file's text.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")


class ModuleGroup(click.Group):
    """A group with one command for each module of a package, imported when it is asked for."""

    def __init__(self, package: ModuleType, description: str) -> None:
        super().__init__(help=description)
        self._package = package

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(self._package.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        module = importlib.import_module(f"{self._package.__name__}.{cmd_name}")
        command: click.Command = module.command
        return command


def execute(command: click.Command) -> None:
    """Run a program's top command, turning our errors into one line and exit status 2."""
    for library in ("HF_HUB", "ORT"):  # both report to their makers unless told not to
        os.environ.setdefault(f"{library}_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("USE_HUB_KERNELS", "NO")  # or transformers runs code from its hub
    # NumPy's matrices are small here, and its threads wait on each other when cores are busy.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # the locale may lack a text's letters
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    # Only our own loggers: at debug level, libraries print requests, keys and all.
    level = logging.DEBUG if os.environ.get("BELIEFGUARD_DEBUG") else logging.INFO
    for package in ("beliefguard", "proxy", "tuner"):
        logging.getLogger(package).setLevel(level)
    try:
        command()
    except BeliefguardError as error:
        _refuse(str(error))
    except OSError as error:  # even printing can fail, or asking whether a path exists
        if error.strerror is None:
            raise
        _refuse(f"{error.filename}: {error.strerror}" if error.filename else error.strerror)


def _refuse(cause: str) -> NoReturn:
    click.echo(f"Error: {printable(cause)}", err=True)
    sys.exit(2)


def run_until_stopped(job: Coroutine[Any, Any, T]) -> T | None:
    """Run a job on uvloop. SIGTERM and Ctrl-C cancel it once, and the result is then None."""
    import asyncio

    import uvloop

    async def supervise() -> T | None:
        task = asyncio.ensure_future(job)
        for signum in (signal.SIGINT, signal.SIGTERM):
            task.get_loop().add_signal_handler(signum, lambda: task.cancelling() or task.cancel())
        await asyncio.wait([task])
        return None if task.cancelled() else task.result()

    return uvloop.run(supervise())


def printable(text: str) -> str:
    """Put text on one line, with control characters spelt out so that a terminal obeys none."""
    if (line := " ".join(text.split())).isprintable():
        return line
    return "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in ("Cc", "Cf", "Cs") else char
        for char in line
    )
