"""Reads the user's file as the examples of one kind of model."""

import logging
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from beliefguard.errors import InputError
from beliefguard.textfiles import Row, announced, read_rows
from tuner.whitebox.models.loading import Head
from tuner.whitebox.triggers.task import Example

MAX_ROWS = 1_000_000
MAX_TEXT_CHARS = 200_000

log = logging.getLogger(__name__)

Lines = dict[int, Example]  # by the line that each starts on


def read_examples(path: Path, column: str | None, head: Head | None = None) -> Lines:
    """The columns that a trigger for this kind of model needs, or without one just the texts."""
    rows = read_rows(path, column)
    if head is None:  # otherwise an example may be made of several columns
        rows = announced(rows, "text")
    lines = {row.line: _example(row, head) for row in islice(rows, MAX_ROWS + 1)}
    if not lines:
        raise InputError(f"{path} has no texts; give one a line, or JSONL or CSV with 'text'")
    if len(lines) > MAX_ROWS:
        raise InputError(f"{path} has over {MAX_ROWS:,} rows; give a sample of it")
    if head:
        log.info("Examples read from %s: %d", path, len(lines))
    return lines


def fitting(
    path: Path, lines: Lines, fits: Callable[[Example], bool], limit: int, skip_long: bool
) -> list[Example]:
    """The examples that the model can read whole. A cut text would be another text's audit."""
    kept = []
    for line, example in lines.items():
        if len(example.text) + len(example.partner) <= MAX_TEXT_CHARS and fits(example):
            kept.append(example)
        elif not skip_long:
            raise InputError(
                f"{path}, line {line}: too long for the model, which reads {limit:,} tokens;"
                " shorten it, or leave such texts out with --skip-long"
            )
    if not kept:
        raise InputError(f"all of {path} is too long for the model's {limit:,} tokens; shorten it")
    if len(kept) < len(lines):
        log.info("Texts left out as too long: %d", len(lines) - len(kept))
    return kept


def _example(row: Row, head: Head | None) -> Example:
    if head is Head.ANSWERER:
        return Example(_field(row, "context"), _field(row, "question"))
    if head is Head.CLASSIFIER and ("premise" in row.fields or "hypothesis" in row.fields):
        return Example(_field(row, "hypothesis"), _field(row, "premise"))
    if head is not Head.GENERATOR:
        return Example(row.text)
    if "continuation" not in row.fields:
        return Example("", _filled(row, row.text, "text"))
    has_prompt = row.column in row.fields and row.column != "continuation"
    return Example(row.text if has_prompt else "", _field(row, "continuation"))


def _field(row: Row, key: str) -> str:
    value = row.fields.get(key)
    return _filled(row, value.get("text") if isinstance(value, dict) else value, key)


def _filled(row: Row, value: object, key: str) -> str:
    if not (isinstance(value, str) and value.strip()):
        raise row.fault(f"expected some text under '{key}'")
    return value
