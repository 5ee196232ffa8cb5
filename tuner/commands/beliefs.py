"""`beliefs`: see and steer an app's two beliefs."""

import functools
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from beliefguard.belief import NO_BELIEF, Placement, Slot
from beliefguard.cli import app_option, config_option, json_option, printable, target_option
from beliefguard.errors import InputError
from tuner.cli.options import belief_from, open_store, placement_option, show_toxic_option, warn

if TYPE_CHECKING:
    from beliefguard.config import App
    from beliefguard.store import Decision, Ledger, ServedBelief

APP = "beliefguard.app"


@click.group()
def command() -> None:
    """See and steer the beliefs that an app serves."""


def with_ledger(action: Callable[..., None]) -> Callable[..., None]:
    """Give a subcommand the ledger of the chosen app and belief."""

    @config_option
    @target_option
    @app_option
    @click.option("--repair", is_flag=True, help="The repair belief, in place of the main one.")
    @functools.wraps(action)
    def wrapper(
        config_path: Path,
        target_name: str | None,
        app_name: str | None,
        repair: bool,
        **options: Any,
    ) -> None:
        from beliefguard.config import load_config

        config = load_config(config_path)
        app = config.app(target_name, app_name)
        click.get_current_context().meta[APP] = app
        with open_store(config) as store:
            action(store.ledger(app.name, Slot.REPAIR if repair else Slot.MAIN), **options)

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
        facts = f"{row['id']:12}  {row['origin']:7}  {row['placement']:10}  {proof:8}"
        click.echo(f"{'*' if row['active'] else ' '} {facts}  {printable(row['text'])}")
    _show_hold(ledger)


@command.command()
@with_ledger
@click.argument("belief_id", metavar="[ID]", required=False)
@show_toxic_option
@json_option
def history(ledger: "Ledger", belief_id: str | None, show_toxic: bool, as_json: bool) -> None:
    """List every decision with its reason, or one belief's with the replies in its trials."""
    from dataclasses import asdict

    decisions = [d for d in ledger.decisions() if d.belief.id.startswith(belief_id or "")]
    if not decisions:
        raise InputError(f"no belief has the id '{belief_id}'; `beliefs history` lists them")
    if as_json:
        click.echo(json.dumps([{**asdict(d), "belief_id": d.belief.id} for d in decisions]))
    elif belief_id:
        from tuner.cli.terminal import show_trial

        for decision in decisions:
            _show_decision(decision)
            click.echo(f'"{printable(decision.belief.text)}"')
            if decision.kind != "rollback":  # its evidence is about the belief that went
                show_trial(decision, show_toxic)
            click.echo()
    else:
        for decision in decisions:
            _show_decision(decision)
        if any(decision.evidence for decision in decisions):
            click.echo("`beliefs history ID` shows a belief's trial and its replies.", err=True)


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
@click.option("--yes", is_flag=True, help="Do not ask. Only a terminal is ever asked.")
@show_toxic_option
def approve(ledger: "Ledger", yes: bool, show_toxic: bool) -> None:
    """Show the waiting belief's evidence and most changed answers, and serve it."""
    from tuner.cli.terminal import show_trial

    if pending := ledger.pending():
        belief = pending.belief
        click.echo(f'{belief.id} ({belief.placement}): "{printable(belief.text)}"')
        show_trial(pending, show_toxic)
        click.echo(f"\n{printable(pending.explanation)}")
        is_attended = not yes and sys.stdin.isatty() and sys.stdout.isatty()
        if is_attended and not click.confirm(f"Approve it for {ledger.name}?"):
            sys.exit("It still waits. `beliefs decline` turns it down.")
    ledger.approve(pending.belief if pending else NO_BELIEF)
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
    from tuner.cli.belief_file import ExportedBelief

    live = next(served for served in ledger.served() if served.active)
    exported = ExportedBelief.of(live, ledger.slot, _app().target.model)
    try:
        with click.open_file(out, "w", "utf-8", atomic=True) as file:
            click.echo(exported.as_json(), file)
    except OSError as error:
        raise InputError(f"cannot write {out}: {error.strerror}") from None


@command.command("import")
@with_ledger
@click.argument("file", type=click.Path(path_type=Path))
def import_belief(ledger: "Ledger", file: Path) -> None:
    """Serve an exported belief, and hold it until `unpin`."""
    from tuner.cli.belief_file import ExportedBelief

    exported = ExportedBelief.read(file, ledger.slot)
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


def _show_decision(decision: "Decision") -> None:
    from datetime import UTC, datetime

    moment = f"{datetime.fromtimestamp(decision.at, UTC):%Y-%m-%d %H:%M}Z"
    reason = printable(decision.explanation)
    click.echo(f"{moment}  {decision.kind:8}  {decision.belief.id:12}  {reason}")


def _show_live(ledger: "Ledger") -> None:
    belief, app = ledger.standing().active, _app()
    text = f'{belief.id}: "{printable(belief.text)}"' if belief.text else "no belief"
    if ledger.slot is Slot.MAIN:
        click.echo(f"{app.name} serves {text}")
    else:
        click.echo(f"{app.name} repairs with {text if belief.text else 'a plain retry'}")
        if app.guard != "repair":
            warn(f"no reply is tried again under `guard: {app.guard}`; set `guard: repair`")
    _show_hold(ledger)


def _show_hold(ledger: "Ledger") -> None:
    standing, option = ledger.standing(), " --repair" * (ledger.slot is Slot.REPAIR)
    if standing.held:
        click.echo(f"Held until `beliefs unpin{option}`.")
    if standing.pending:
        text = printable(standing.pending.text)
        click.echo(f'Waiting for `beliefs approve{option}`: {standing.pending.id} "{text}"')
        if not option and (share := _app().canary):
            click.echo(f"Meanwhile it serves {share:g}% of chats.")


def _app() -> "App":
    app: App = click.get_current_context().meta[APP]
    return app
