"""`doctor`: is everything in working order?"""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import click

from beliefguard import cli

COLOURS = {"ok": "green", "warning": "yellow", "failed": "red"}


@click.command("doctor")
@cli.config_option
@cli.target_option
@cli.app_option
@click.option(
    "--budget",
    type=click.IntRange(min=0),
    metavar="CALLS",
    help="Allow this many model calls, also to models that need a key. An app takes about 4.",
)
@cli.json_option
def command(
    config_path: Path,
    target_name: str | None,
    app_name: str | None,
    budget: int | None,
    as_json: bool,
) -> None:
    """Check the config, store, judges and models.

    Also checks that each app's belief reaches its model. Exits 1 if a check fails.
    """
    from beliefguard.config import load_config
    from tuner.doctor import Health, examine

    config = load_config(config_path)
    findings = cli.run_until_stopped(examine(config, config.select(target_name, app_name), budget))
    if findings is None:
        return
    healthy = all(finding.status is not Health.FAILED for finding in findings)
    if as_json:
        click.echo(json.dumps({"ok": healthy, "checks": [asdict(found) for found in findings]}))
    else:
        width = max(len(finding.check) for finding in findings)
        for finding in findings:
            status = click.style(f"{finding.status:7}", fg=COLOURS.get(finding.status))
            click.echo(f"{status}  {finding.check:{width}}  {cli.printable(finding.detail)}")
    sys.exit(0 if healthy else 1)
