"""`apps`: what each app serves, and moving a history to a new name."""

import json
from pathlib import Path

import click

from beliefguard.cli import config_option, json_option, printable
from beliefguard.errors import InputError
from tuner.cli.options import open_store, warn


@click.group("apps")
def command() -> None:
    """List the apps, or rename one."""


@command.command("list")
@config_option
@json_option
def list_apps(config_path: Path, as_json: bool) -> None:
    """List each app with its guard and the ids of its beliefs."""
    from beliefguard.config import load_config
    from beliefguard.store import Serving

    config = load_config(config_path)
    with open_store(config) as store:
        serving = store.serving()
    rows = []
    for app in config.apps:
        own = serving.get(app.name, Serving())
        rows.append(
            {
                "app": app.name,
                "target": app.target.name,
                "guard": app.guard,
                "belief": own.belief.id,
                "repair": own.repair.id,
                "waiting": own.waiting.id if own.waiting else None,
            }
        )
    if as_json:
        click.echo(json.dumps(rows))
        return
    table = [list(rows[0]), *([printable(cell or "-") for cell in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for line in table:
        click.echo("  ".join(map(str.ljust, line, widths)).rstrip())


@command.command()
@config_option
@click.argument("old")
@click.argument("new")
def rename(config_path: Path, old: str, new: str) -> None:
    """Move the beliefs and evidence of OLD to NEW, which the config must name."""
    from beliefguard.config import load_config
    from beliefguard.store import Store

    config = load_config(config_path)
    names = [app.name for app in config.apps]
    if new not in names:
        raise InputError(
            f"no app is named '{new}'; rename it in {config_path} first, "
            f"or choose from {', '.join(names)}"
        )
    with Store(config.store) as store:
        store.rename(old, new)
    click.echo(printable(f"Moved the history of {old} to {new}. Restart the proxy and the tuner."))
    if old in names:
        warn(f"the config still names '{old}', which starts again with no belief")
