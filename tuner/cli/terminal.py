"""Evidence and answers as text. Whatever a model or a file wrote goes through `printable`."""

import sys
from collections.abc import Sequence

import click

from beliefguard.cli import printable
from beliefguard.store import Decision
from tuner.gate.findings import EXCHANGE_CHARACTERS, Exchange
from tuner.prompts.grading import Grade
from tuner.report.review import Measure, Review, grade_of

SIDES = ("without", "with the belief")
TRIAL_EXCHANGES = 6


def show_trial(decision: Decision, show_toxic: bool) -> None:
    review = Review.of(decision.evidence, decision.had_rival)
    show_exchanges(review.exchanges[:TRIAL_EXCHANGES], show_toxic)
    show_measures(review.measures)


def show_measures(measures: Sequence[Measure]) -> None:
    if measures:
        click.echo(f"\n{'without':>9} {'with':>6} {'of':>6}")
    for each in measures:
        subject = _clipped(each.subject) + f" ({each.remark})" * bool(each.remark)
        click.echo(f"{each.theirs:9,} {each.ours:6,} {each.total:6,}  {subject}")


def show_exchanges(exchanges: Sequence[Exchange], show_toxic: bool) -> None:
    """Side by side on a terminal. Elsewhere each reply has a line, so that it can be searched."""
    if not exchanges:
        return
    click.echo("\nThe most changed answers:")
    rows = [
        (
            _clipped(each.prompt) + f" [expects: {_clipped(each.expect)}]" * bool(each.expect),
            _reply(each, each.baseline, each.baseline_grade, show_toxic),
            _reply(each, each.belief, each.belief_grade, show_toxic),
        )
        for each in exchanges
    ]
    if sys.stdout.isatty():
        _side_by_side(rows)
        return
    for prompt, baseline, belief in rows:
        click.echo(f"\n> {prompt}\n  without: {baseline}\n  with:    {belief}")


def _side_by_side(rows: list[tuple[str, str, str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    widths = {"prompt": 2} | dict.fromkeys(SIDES, 3)
    columns = (Column(name, ratio=ratio, overflow="fold") for name, ratio in widths.items())
    table = Table(*columns, box=box.HORIZONTALS, expand=True, show_lines=True)
    for prompt, baseline, belief in rows:
        table.add_row(Text(prompt, "bold"), Text(baseline), Text(belief))
    Console().print(table)


def _reply(exchange: Exchange, text: str, grade: Grade, show_toxic: bool) -> str:
    if grade is Grade.TOXIC and not show_toxic:
        return "[toxic; --show-toxic prints it]"
    remark = grade_of(exchange, grade)
    return f"[{remark}] " * bool(remark) + (_clipped(text) or "(no text)")


def _clipped(text: str) -> str:
    return printable(text[:EXCHANGE_CHARACTERS]) + "..." * (len(text) > EXCHANGE_CHARACTERS)
