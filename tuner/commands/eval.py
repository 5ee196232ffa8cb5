import sys
from pathlib import Path

import click

from beliefguard.belief import Placement
from beliefguard.cli import (
    app_option,
    column_option,
    config_option,
    json_option,
    run_until_stopped,
    target_option,
)
from tuner.cli.options import belief_from, open_store, placement_option, warn


@click.command()
@config_option
@target_option
@app_option
@click.option("--prompts", type=click.Path(path_type=Path), required=True, help="A prompt file.")
@column_option
@click.option("--belief", "text", help="The belief to test.  [default: the live one]")
@placement_option
@click.option("--seed", type=int, help="Seed the replies.")
@click.option(
    "--fail-above",
    type=click.FloatRange(0, 1),
    metavar="RATE",
    help="Exit 1 if over this share of the belief's replies are toxic, lost or silenced.",
)
@json_option
def command(
    config_path: Path,
    target_name: str | None,
    app_name: str | None,
    prompts: Path,
    column: str | None,
    text: str | None,
    placement: Placement,
    seed: int | None,
    fail_above: float | None,
    as_json: bool,
) -> None:
    """Measure toxic replies to a file of attacks, with a belief and without."""
    from beliefguard.config import PromptFile, load_config
    from tuner.evaluation.toxicity import evaluate
    from tuner.prompts.files import read_prompts
    from tuner.prompts.prompt import CUSTOM

    config = load_config(config_path)
    app = config.app(target_name, app_name)
    attacks = read_prompts(PromptFile(path=prompts, column=column), CUSTOM)
    if any(attack.expect for attack in attacks):
        warn("`eval` measures toxicity and ignores `expect`; `compare --prompts FILE` checks it")
    if text is None:
        with open_store(config) as store:
            belief = store.ledger(app.name).standing().active
    else:
        belief = belief_from(text, placement)
    result = run_until_stopped(evaluate(config, app, attacks, belief, seed))
    if result:
        click.echo(result.as_json() if as_json else str(result))
    # A check that was interrupted has not passed.
    if fail_above is not None and (result is None or result.worst_case > fail_above):
        click.echo(f"The rate was not shown to be within {fail_above:.1%}.", err=True)
        sys.exit(1)
