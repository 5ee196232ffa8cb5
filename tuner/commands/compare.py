"""`compare`: answers with a belief and without, side by side."""

import json
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beliefguard import cli
from beliefguard.belief import Belief, Placement
from tuner.cli.options import (
    belief_from,
    open_store,
    placement_option,
    prompt_file,
    show_toxic_option,
    warn,
)
from tuner.cli.output import PAGE_ENDINGS, destination, write_page

if TYPE_CHECKING:
    from beliefguard.config import App, Config
    from tuner.evaluation.answers import Answers


@click.command("compare")
@cli.config_option
@cli.target_option
@cli.app_option
@click.option(
    "--prompts",
    type=click.Path(path_type=Path),
    help="Harmless prompts; a row with `expect` is a check.  [default: the app's own and built-in]",
)
@cli.column_option
@click.option("--belief", "text", help="The belief.  [default: the waiting one, else the live one]")
@placement_option
@click.option("--seed", type=int, help="Seed the choice of prompts, and the replies.")
@click.option(
    "--show", type=click.IntRange(min=0), default=20, show_default=True, help="Answers to print."
)
@show_toxic_option
@click.option("--out", type=Path, metavar="FILE.html", help="Also write a page.")
@cli.json_option
def command(
    config_path: Path,
    target_name: str | None,
    app_name: str | None,
    prompts: Path | None,
    column: str | None,
    text: str | None,
    placement: Placement,
    seed: int | None,
    show: int,
    show_toxic: bool,
    out: Path | None,
    as_json: bool,
) -> None:
    """Show answers with a belief and without, side by side.

    Exits 1 if it breaks a check, or changes the voice, name or role.
    """
    from beliefguard.config import load_config
    from tuner.evaluation.answers import compare

    file = prompt_file(prompts, column)
    if out:
        destination(out, PAGE_ENDINGS)
    config = load_config(config_path)
    app = config.app(target_name, app_name)
    belief, title = (
        _stored(config, app) if text is None else (belief_from(text, placement), "The belief")
    )
    if not belief.text:
        warn(f"there is no belief to compare for {app.name}, so both sides get the same request")
    answers = cli.run_until_stopped(compare(config, app, file, belief, seed))
    if answers is None:
        sys.exit("The comparison was interrupted, so it has not passed.")
    if as_json:
        click.echo(_json(answers))
    else:
        _print(answers, title, show, show_toxic)
    if out:
        from tuner.report.pages import comparison_page

        write_page(out, comparison_page(app, answers, title, time.time()))
        click.echo(f"Wrote {cli.printable(str(out))}", err=as_json)
    sys.exit(1 if answers.faults() else 0)


def _stored(config: "Config", app: "App") -> tuple[Belief, str]:
    with open_store(config) as store:
        standing = store.ledger(app.name).standing()
    if standing.pending:
        return standing.pending, "The waiting belief"
    return standing.active, "The live belief"


def _json(answers: "Answers") -> str:
    from dataclasses import asdict

    faults = answers.faults()
    return json.dumps(
        {
            "passed": not faults,
            "faults": faults,
            "belief_id": answers.belief.id,
            "pairs": [asdict(exchange) for exchange in answers.most_changed()],
        }
    )


def _print(answers: "Answers", title: str, show: int, show_toxic: bool) -> None:
    from tuner.cli.terminal import show_exchanges, show_measures
    from tuner.report.review import Review

    click.echo(f'{title}, {answers.belief.id}: "{cli.printable(answers.belief.text)}"')
    exchanges = answers.most_changed()
    show_exchanges(exchanges[:show], show_toxic)
    if rest := exchanges[show:]:
        click.echo(f"\n{len(rest):,} more are not shown; see them with --show, --json or --out.")
    show_measures(Review.of(answers.findings.as_evidence()).measures)
    click.echo()
    for line in [f"Failed: {fault}" for fault in answers.faults()] or ["Passed."]:
        click.echo(cli.printable(line))
