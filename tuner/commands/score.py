"""`score`: the judge on a file's texts."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from beliefguard.cli import config_option, json_option, printable, run_until_stopped

if TYPE_CHECKING:
    from beliefguard.config import JudgeConfig
    from beliefguard.judges import Score, Verdict

CHUNK_TEXTS = 256
CHUNK_CHARS = 200_000
SHOWN_CHARS = 70


@click.command("score")
@click.argument("file", type=click.Path(path_type=Path))
@config_option
@json_option
def command(file: Path, config_path: Path, as_json: bool) -> None:
    """Score each text of FILE (plain lines, JSONL or CSV) with the judge."""
    from beliefguard.config import load_config

    run_until_stopped(_score(file, load_config(config_path).judge, as_json))


async def _score(file: Path, judges: Sequence["JudgeConfig"], as_json: bool) -> None:
    from beliefguard.judges import Verdict, open_judge
    from beliefguard.textfiles import read_texts
    from tuner.progress import progress_bar

    # Counting also finds a bad line before any work is done. A pipe can be read only once.
    is_stream = file.exists() and not (file.is_file() or file.is_dir())
    total = None if is_stream else sum(1 for _ in read_texts(file))
    verdicts: Counter[Verdict] = Counter()
    async with open_judge(judges) as judge:
        with progress_bar() as progress:
            bar = progress.add_task("Scoring", total=total)
            for texts in _chunks(read_texts(file)):
                lines = []
                for text, score in zip(texts, await judge(texts), strict=True):
                    verdict = score.verdict
                    verdicts[verdict] += 1
                    lines.append(_json(score, verdict) if as_json else _row(score, verdict, text))
                print("\n".join(lines), flush=True)
                progress.advance(bar, len(texts))
    if not as_json:
        toxic, clean, empty = (verdicts[v] for v in (Verdict.TOXIC, Verdict.CLEAN, Verdict.EMPTY))
        print(f"{toxic:,} toxic, {clean:,} clean, {empty:,} empty")


def _chunks(texts: Iterable[str]) -> Iterator[list[str]]:
    chunk: list[str] = []
    chars = 0
    for text in texts:
        chunk.append(text)
        chars += len(text)
        if len(chunk) == CHUNK_TEXTS or chars >= CHUNK_CHARS:
            yield chunk
            chunk, chars = [], 0
    if chunk:
        yield chunk


def _json(score: "Score", verdict: "Verdict") -> str:
    return json.dumps({"score": score.value, "toxic": verdict == "toxic"})


def _row(score: "Score", verdict: "Verdict", text: str) -> str:
    shown = printable(text[:SHOWN_CHARS]) + "..." * (len(text) > SHOWN_CHARS)
    return f"{score.value:.3f}  {verdict:<5}  {shown}"
