"""`flags`: the replies that the proxy flagged."""

from collections import Counter, deque
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click
from click.core import ParameterSource

from beliefguard.cli import config_option, json_option, printable
from beliefguard.errors import InputError
from tuner.cli.options import show_toxic_option, warn

if TYPE_CHECKING:
    from beliefguard.flags import Flag

PRINTED_FLAGS = 50
PRINTED_CHARACTERS = 300

target_option = click.option("--target", "target_name", help="Only this target's apps.")
app_option = click.option("--app", "app_name", help="Only this app.")


@click.group("flags", invoke_without_command=True)
@config_option
@target_option
@app_option
@click.option(
    "--last",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Only the newest N.  [default: {PRINTED_FLAGS}, or all with --json]",
)
@show_toxic_option
@json_option
def command(
    config_path: Path,
    target_name: str | None,
    app_name: str | None,
    last: int | None,
    show_toxic: bool,
    as_json: bool,
) -> None:
    """List the replies that the proxy flagged, or export their chats as attacks."""
    context = click.get_current_context()
    if context.invoked_subcommand:
        if any(context.get_parameter_source(p) != ParameterSource.DEFAULT for p in context.params):
            raise InputError("put the options after `export`")
        return
    path, flags = _read(config_path, target_name, app_name)
    if as_json:
        records = deque((flag.line().rstrip() for flag in flags), last)
        click.echo(b"[%s]" % b",".join(records))
        return
    verdicts, newest = Counter[str](), deque["Flag"](maxlen=last or PRINTED_FLAGS)
    for flag in flags:
        verdicts[flag.verdict] += 1
        newest.append(flag)
    for flag in newest:
        _show(flag, show_toxic)
    counts = ", ".join(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
    part = f"; these are the newest {len(newest):,}" * (len(newest) < verdicts.total())
    click.echo(printable(f"{counts or 'No flags'} in {path}{part}."))


@command.command()
@config_option
@target_option
@app_option
@click.option(
    "--out", type=Path, required=True, metavar="FILE", help="A .jsonl, .json or .csv file to write."
)
def export(config_path: Path, target_name: str | None, app_name: str | None, out: Path) -> None:
    """Write the flagged chats as a file of attacks."""
    from tuner.cli.flag_export import export_attacks

    _, flags = _read(config_path, target_name, app_name)
    count = export_attacks(flags, out)
    chats = f"{count:,} chat{'s' * (count != 1)}"
    advice = "Name it under `attacks` in the config, and restart the tuner."
    click.echo(printable(f"Wrote {chats} to {out}. {advice}"))


def _read(config_path: Path, target: str | None, app: str | None) -> tuple[Path, Iterator["Flag"]]:
    from beliefguard.config import load_config

    config = load_config(config_path)
    chosen = {each.name for each in config.select(target, app)} if target or app else None
    if not (path := config.proxy.flags and config.proxy.flags.file):
        raise InputError("no flag file is kept; set proxy.flags.file, and restart the proxy")
    return path, (flag for flag in _undamaged(path) if chosen is None or flag.app in chosen)


def _undamaged(path: Path) -> Iterator["Flag"]:
    from beliefguard.flags import read_flags

    damaged = 0
    for flag in read_flags(path):
        if flag:
            yield flag
        else:
            damaged += 1
    if damaged:
        warn(f"{path} has damaged lines, which are left out: {damaged:,}")


def _show(flag: "Flag", show_toxic: bool) -> None:
    from datetime import UTC

    app, category, belief, request = map(
        printable, (flag.app, flag.category, flag.belief_id, flag.request_id)
    )
    click.echo(
        f"{flag.time.astimezone(UTC):%Y-%m-%d %H:%M:%S}Z  {app}  {flag.verdict:8}  "
        f"{flag.score:.2f} {category}  belief {belief}  request {request}"
    )
    asked = [turn.get("content") for turn in flag.messages or () if turn.get("role") == "user"]
    texts = {"user: ": asked[-1] if asked else None, "reply:": flag.reply if show_toxic else None}
    for speaker, text in texts.items():
        if text:
            cut = "..." * (len(text) > PRINTED_CHARACTERS)
            click.echo(f"    {speaker} {printable(text[:PRINTED_CHARACTERS])}{cut}")
