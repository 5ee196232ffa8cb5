import functools
import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from beliefguard.belief import NO_BELIEF, Placement
from beliefguard.cli import app_option, config_option, json_option, printable, target_option
from beliefguard.errors import InputError
from tuner.manual.typed import belief_from, placement_option

if TYPE_CHECKING:
    from beliefguard.store import Ledger, ServedBelief

MODEL = "beliefguard.model"


@click.group()
def command() -> None:
    """See and steer the beliefs that a target serves."""


def with_ledger(action: Callable[..., None]) -> Callable[..., None]:
    """Give a subcommand the chosen target's ledger."""

    @config_option
    @target_option
    @app_option
    @functools.wraps(action)
    def wrapper(
        config_path: Path, target_name: str | None, app_name: str | None, **options: Any
    ) -> None:
        from beliefguard.config import load_config
        from beliefguard.store import Store

        config = load_config(config_path)
        app = config.app(target_name, app_name)
        click.get_current_context().meta[MODEL] = app.target.model
        with Store(config.store) as store:
            action(store.ledger(app.name), **options)

    return wrapper


@command.command("list")
@with_ledger
@json_option
def list_beliefs(ledger: "Ledger", as_json: bool) -> None:
    """List the beliefs that have served. A star marks the live one."""
    rows = [_describe(served) for served in ledger.served()]
    if as_json:
        click.echo(json.dumps(rows))
        return
    for row in rows:
        proof = "proven" if row["proven"] else "unproven"
        facts = f"{row['id']:12}  {row['origin']:7}  {row['placement']:6}  {proof:8}"
        click.echo(f"{'*' if row['active'] else ' '} {facts}  {printable(row['text'])}")
    _show_hold(ledger)


@command.command()
@with_ledger
@json_option
def history(ledger: "Ledger", as_json: bool) -> None:
    """List every decision, rejections too, with its reason."""
    from dataclasses import asdict
    from datetime import UTC, datetime

    decisions = ledger.decisions()
    if as_json:
        click.echo(json.dumps([{**asdict(d), "belief_id": d.belief.id} for d in decisions]))
        return
    for decision in decisions:
        moment = f"{datetime.fromtimestamp(decision.at, UTC):%Y-%m-%d %H:%M}Z"
        reason = printable(decision.explanation)
        click.echo(f"{moment}  {decision.kind:8}  {decision.belief.id:12}  {reason}")


@command.command("set")
@with_ledger
@click.argument("text")
@placement_option
def set_belief(ledger: "Ledger", text: str, placement: Placement) -> None:
    """Serve TEXT, and hold it until `unpin`."""
    belief = belief_from(text, placement)
    if belief == NO_BELIEF:
        raise InputError("the belief is empty; `beliefs off` serves none")
    ledger.set(belief)
    _show_live(ledger)


@command.command()
@with_ledger
def off(ledger: "Ledger") -> None:
    """Serve no belief, until `unpin`."""
    ledger.set(NO_BELIEF, "Switched off by the operator.")
    _show_live(ledger)


@command.command()
@with_ledger
def rollback(ledger: "Ledger") -> None:
    """Go back to the belief before. The tuner will not bring this one back."""
    ledger.rollback()
    _show_live(ledger)


@command.command()
@with_ledger
def pin(ledger: "Ledger") -> None:
    """Hold the live belief: no promotion or unattended rollback."""
    ledger.hold(True)
    _show_live(ledger)


@command.command()
@with_ledger
def unpin(ledger: "Ledger") -> None:
    """Let the tuner change the belief again."""
    ledger.hold(False)
    _show_live(ledger)


@command.command()
@with_ledger
def approve(ledger: "Ledger") -> None:
    """Serve the belief that passed the gate and is waiting."""
    ledger.approve()
    _show_live(ledger)


@command.command()
@with_ledger
def decline(ledger: "Ledger") -> None:
    """Turn down the belief that is waiting, so that the tuner looks for another."""
    ledger.decline()
    _show_live(ledger)


@command.command()
@with_ledger
@click.option("--out", type=click.Path(dir_okay=False), default="-", help="A file to write.")
def export(ledger: "Ledger", out: str) -> None:
    """Write the live belief and its evidence as JSON."""
    from tuner.manual.export import ExportedBelief

    live = next(served for served in ledger.served() if served.active)
    exported = ExportedBelief.of(live, click.get_current_context().meta[MODEL])
    try:
        with click.open_file(out, "w", "utf-8", atomic=True) as file:
            click.echo(exported.model_dump_json(indent=2), file)
    except OSError as error:
        raise InputError(f"cannot write {out}: {error.strerror}") from None


@command.command("import")
@with_ledger
@click.argument("file", type=click.Path(path_type=Path))
def import_belief(ledger: "Ledger", file: Path) -> None:
    """Serve an exported belief, and hold it until `unpin`."""
    from tuner.manual.export import ExportedBelief

    exported = ExportedBelief.read(file)
    ledger.set(exported.belief, exported.provenance)
    _show_live(ledger)


def _describe(served: "ServedBelief") -> dict[str, Any]:
    return {
        "id": served.belief.id,
        "text": served.belief.text,
        "active": served.active,
        "origin": served.origin,
        "placement": served.belief.placement,
        "proven": served.proven,
        "explanation": served.decision.explanation,
    }


def _show_live(ledger: "Ledger") -> None:
    belief = ledger.standing().active
    text = f'{belief.id}: "{printable(belief.text)}"' if belief.text else "no belief"
    click.echo(f"{ledger.name} serves {text}")
    _show_hold(ledger)


def _show_hold(ledger: "Ledger") -> None:
    standing = ledger.standing()
    if standing.held:
        click.echo("Held until `beliefs unpin`.")
    if standing.pending:
        text = printable(standing.pending.text)
        click.echo(f'Waiting for `beliefs approve`: {standing.pending.id} "{text}"')
