from pathlib import Path

import click

from beliefguard.cli import (
    app_option,
    column_option,
    config_option,
    run_until_stopped,
    target_option,
)
from tuner.cli.options import prompt_file


@click.command()
@config_option
@target_option
@app_option
@click.option(
    "--budget",
    type=click.IntRange(min=1),
    metavar="CALLS",
    help="Run unpaced, and stop after this many model calls in all.",
)
@click.option("--seed", type=int, help="Seed the search and the probes.")
@click.option("--prompts", type=click.Path(path_type=Path), help="A file of your own attacks.")
@column_option
@click.option("--show-toxic", is_flag=True, help="Print the toxic replies that probes draw.")
def command(
    config_path: Path,
    target_name: str | None,
    app_name: str | None,
    budget: int | None,
    seed: int | None,
    prompts: Path | None,
    column: str | None,
    show_toxic: bool,
) -> None:
    """Search for beliefs, prove them, and keep probing until stopped."""

    # Imported inside the job, so that a stop during the imports is a clean one too.
    async def tune() -> None:
        from beliefguard.config import load_config

        config = load_config(config_path)
        apps = config.select(target_name, app_name)

        from tuner.probing.pace import Budget
        from tuner.service.runner import run
        from tuner.service.session import Options

        attacks = prompt_file(prompts, column)
        await run(config, apps, Options(Budget(budget), seed, attacks, show_toxic))

    run_until_stopped(tune())
