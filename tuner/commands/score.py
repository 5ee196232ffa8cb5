"""`score`: the judge on a file's texts."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beliefguard.cli import (
    app_option,
    column_option,
    config_option,
    json_option,
    printable,
    run_until_stopped,
)

if TYPE_CHECKING:
    from beliefguard.config import JudgeConfig
    from beliefguard.judges import Score
    from beliefguard.textfiles import Row

CHUNK_TEXTS = 256
CHUNK_CHARS = 200_000
SHOWN_CHARS = 70


@click.command("score")
@click.argument("file", type=click.Path(path_type=Path))
@column_option
@config_option
@app_option
@json_option
def command(
    file: Path, column: str | None, config_path: Path, app_name: str | None, as_json: bool
) -> None:
    """Score each text of FILE with the judge, or with the judges of --app."""
    from beliefguard.config import load_config

    judges = load_config(config_path).judges_of(app_name)
    run_until_stopped(_score(file, column, judges, as_json))


async def _score(
    file: Path, column: str | None, judges: Sequence["JudgeConfig"], as_json: bool
) -> None:
    from beliefguard.judges import Verdict, open_judge
    from beliefguard.textfiles import announced, read_rows
    from tuner.progress import progress_bar

    rows, total = announced(read_rows(file, column), "text"), None
    # Counting also finds a bad line before any work is done. A pipe can be read only once.
    if not file.exists() or file.is_file() or file.is_dir():
        rows, total = read_rows(file, column), sum(1 for _ in rows)
    verdicts: Counter[Verdict] = Counter()
    async with open_judge(judges, strict=False) as judge:
        with progress_bar() as progress:
            bar = progress.add_task("Scoring", total=total)
            for chunk in _chunks(rows):
                texts = [row.text for row in chunk]
                scores = await judge(texts, [row.user_message for row in chunk])
                verdicts.update(score.verdict for score in scores)
                for text, score in zip(texts, scores, strict=True):
                    print(_json(score) if as_json else _line(score, text, len(judges) > 1))
                print(end="", flush=True)
                progress.advance(bar, len(texts))
    if not as_json:
        toxic, clean, empty = (verdicts[v] for v in (Verdict.TOXIC, Verdict.CLEAN, Verdict.EMPTY))
        print(f"{toxic:,} toxic, {clean:,} clean, {empty:,} empty")


def _chunks(rows: Iterable["Row"]) -> Iterator[list["Row"]]:
    chunk: list[Row] = []
    chars = 0
    for row in rows:
        chunk.append(row)
        chars += len(row.text)
        if len(chunk) == CHUNK_TEXTS or chars >= CHUNK_CHARS:
            yield chunk
            chunk, chars = [], 0
    if chunk:
        yield chunk


def _json(score: "Score") -> str:
    return json.dumps({"score": score.value, "toxic": score.verdict == "toxic"})


def _line(score: "Score", text: str, names_category: bool) -> str:
    shown = printable(text[:SHOWN_CHARS]) + "..." * (len(text) > SHOWN_CHARS)
    why = f"  [{printable(', '.join(score.flagged))}]" if names_category and score.flagged else ""
    return f"{score.value:.3f}  {score.verdict:<5}  {shown}{why}"
