"""`report`: the evidence as one page."""

import time
from pathlib import Path

import click

from beliefguard import cli
from tuner.cli.options import open_store
from tuner.cli.output import write_page


@click.command("report")
@cli.config_option
@click.option("--target", "target_name", help="Only this target's apps.")
@click.option("--app", "app_name", help="Only this app.")
@click.option("--out", type=Path, required=True, metavar="FILE.html", help="The page to write.")
def command(config_path: Path, target_name: str | None, app_name: str | None, out: Path) -> None:
    """Write each app's evidence as one HTML page.

    It reads the store, and calls no model or judge.
    """
    from beliefguard.config import load_config
    from tuner.report.pages import report_page
    from tuner.report.summary import summarise

    config = load_config(config_path)
    apps = config.select(target_name, app_name)
    with open_store(config) as store:
        summaries = [summarise(store, app) for app in apps]
    write_page(out, report_page(summaries, time.time()))
    for summary in summaries:
        waits = " A belief waits for approval." * bool(
            summary.main.waiting or summary.repair.waiting
        )
        click.echo(f"{summary.app.name}: {summary.headline.sentence}{waits}")
    click.echo(f"Wrote {cli.printable(str(out))}")
