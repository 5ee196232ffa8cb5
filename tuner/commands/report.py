"""`report`: the evidence as one page."""

import time
from pathlib import Path

import click

from beliefguard import cli


@click.command("report")
@cli.config_option
@click.option("--target", "target_name", help="Only this target.  [default: all]")
@click.option("--out", type=Path, required=True, metavar="FILE.html", help="The page to write.")
def command(config_path: Path, target_name: str | None, out: Path) -> None:
    """Write the evidence as one HTML page.

    It reads the store, and calls no model or judge.
    """
    from beliefguard.config import load_config
    from beliefguard.store import Store
    from tuner.report import read_chapter, render, write_page

    config = load_config(config_path)
    apps = config.select(target_name)
    with Store(config.store) as store:
        chapters = [read_chapter(store.ledger(app.name), app.target.model) for app in apps]
    write_page(out, render(chapters, config.judge[0], time.time()))
    for chapter in chapters:
        click.echo(f"{chapter.name}: {chapter.headline.sentence}")
    click.echo(f"Wrote {cli.printable(str(out))}")
