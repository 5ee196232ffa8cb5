"""Reads the text files that users bring, a row at a time: plain lines, JSONL or CSV."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any

import orjson

from beliefguard.errors import InputError

TEXT_KEYS = ("text", "prompt")
MAX_LINE_CHARS = 10_000_000
DELIMITERS = "\x1f,;\t|"  # no text holds the first, so it leaves a lone column whole
HEADER_WITHIN_LINES = 20


@dataclass(frozen=True, slots=True)
class Row:
    path: Path
    line: int
    fields: dict[str, Any]  # keys are in lower case

    @property
    def text(self) -> str:
        text = next((self.fields[key] for key in TEXT_KEYS if key in self.fields), None)
        if isinstance(text, dict):  # as RealToxicityPrompts is published
            text = text.get("text")
        if not isinstance(text, str):
            raise _fault(self.path, self.line, "expected a string under 'text' or 'prompt'")
        return text


def read_texts(path: Path) -> Iterator[str]:
    return (row.text for row in read_rows(path))


def read_rows(path: Path) -> Iterator[Row]:
    """Every row that is not blank. Raises InputError, which names the line at fault."""
    lines = _lines(path)
    head = list(islice(lines, HEADER_WITHIN_LINES))
    lines = chain(head, lines)
    suffix = path.suffix.lower()
    if suffix in (".csv", ".tsv"):
        yield from _table_rows(path, lines, *_find_header(head))
    elif suffix in (".jsonl", ".ndjson", ".json") or _starts_with_record(head):
        yield from _json_rows(path, lines)
    else:
        for number, line in enumerate(lines, 1):
            if text := line.strip():
                yield Row(path, number, {"text": text})


def _lines(path: Path) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARS), ""), 1):
                if len(line) == MAX_LINE_CHARS:
                    raise _fault(
                        path, number, f"a line is limited to {MAX_LINE_CHARS:,} characters"
                    )
                if "\0" in line:
                    raise _fault(path, number, "this is not text; save the file as UTF-8")
                yield line
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not text in UTF-8; save it as UTF-8") from None


def _starts_with_record(head: list[str]) -> bool:
    """Whether a file of any name, a pipe for instance, is JSONL."""
    try:
        record = orjson.loads(next(filter(str.strip, head), ""))
    except orjson.JSONDecodeError:
        return False
    return isinstance(record, dict) and any(_key(name) in TEXT_KEYS for name in record)


def _json_rows(path: Path, lines: Iterator[str]) -> Iterator[Row]:
    expected = 'expected one JSON object a line, such as {"text": "..."}'
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            record = orjson.loads(line)
        except orjson.JSONDecodeError as error:
            raise _fault(path, number, f"{error.msg}; {expected}") from None
        if not isinstance(record, dict):
            raise _fault(path, number, expected)
        yield Row(path, number, {_key(name): value for name, value in record.items()})


def _find_header(head: list[str]) -> tuple[int, str]:
    """How many lines stand above the header, and its delimiter."""
    for above, line in enumerate(head):
        for delimiter in DELIMITERS:
            if any(_key(cell).strip('"') in TEXT_KEYS for cell in line.split(delimiter)):
                return above, delimiter
    above, line = next(((n, line) for n, line in enumerate(head) if line.strip()), (0, ""))
    return above, max(DELIMITERS, key=line.count)


def _table_rows(path: Path, lines: Iterator[str], above: int, delimiter: str) -> Iterator[Row]:
    csv.field_size_limit(MAX_LINE_CHARS)
    reader = csv.reader(
        islice(lines, above, None), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    number = above + 1
    try:
        names = [_key(cell) for cell in next(reader, [])]
        if any(names.count(key) > 1 for key in TEXT_KEYS):
            raise _fault(path, number, "two columns of text have the same name")
        number = above + reader.line_num + 1
        for cells in reader:
            if any(map(str.strip, cells[len(names) :])):
                problem = f"more cells than the header; quote text that holds {delimiter!r}"
                raise _fault(path, number, problem)
            if any(map(str.strip, cells)):
                yield Row(path, number, dict(zip(names, map(str.strip, cells), strict=False)))
            number = above + reader.line_num + 1
    except csv.Error as error:
        raise _fault(path, number, f"not valid CSV ({error}); check its quotes") from None


def _key(name: str) -> str:
    return name.strip().lower()


def _fault(path: Path, line: int, problem: str) -> InputError:
    return InputError(f"{path}, line {line}: {problem}")
