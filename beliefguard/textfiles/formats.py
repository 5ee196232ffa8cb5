"""Tells a file's format by its content as well as its name, as a pipe has none, and parses it."""

import io
import json
import re
from collections.abc import Collection, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from beliefguard.errors import InputError
from beliefguard.textfiles import documents, tables
from beliefguard.textfiles.columns import KNOWN_COLUMNS, LayoutError

MAX_LINE_CHARS = 10_000_000
MAX_DOCUMENT_CHARS = 50_000_000
HEAD_LINES = 40
UNREAD_ENDINGS = (".xlsx", ".xls", ".ods", ".parquet", ".gz", ".zip", ".xml", ".html", ".toml")

_JSON_START = re.compile(r'[\[\s]*\{\s*"[^"\n]*"\s*:|\s*\[\s*"[^\n]*"\s*[,\]]')
_YAML_LINE = re.compile(r"---|\.\.\.|-(\s|$)|\s+\S|[\w-]+:(\s|$)")
_COLUMN = "|".join(("vars", *KNOWN_COLUMNS))
_YAML_KEY = re.compile(rf"\s+(- )?[\w-]+:\s|[\w-]+:\s*$|- ({_COLUMN}):", re.I)
# Records that are in no list: each under a key, or each a document.
_YAML_RECORDS = re.compile(rf"^[\w-]+: *\n +[\w-]+:\s|^--- *\n([\w-]+:.*\n)*({_COLUMN}):", re.M)


class Record(NamedTuple):
    number: int
    value: Any
    unit: str = "line"  # what the number counts
    in_table: bool = False


def read_records(path: Path, names: Collection[str]) -> Iterator[Record]:
    """`names` are the columns that may hold text. Errors leave the file's name to the caller."""
    ending = path.suffix.lower()
    if ending in UNREAD_ENDINGS:
        raise InputError(f"{ending} files are not read; save it as CSV or JSONL")
    lines = _unfenced(_lines(path))
    head = list(islice(lines, HEAD_LINES))
    lines = chain(head, lines)
    filled = [line for line in head if line.strip()]
    if ending in (".yaml", ".yml"):
        yield from _items(documents.yaml_records(_whole(lines), names))
    elif ending in (".jsonl", ".ndjson", ".json") or _is_json(filled):
        yield from _json(filled, lines, names)
    elif ending not in (".csv", ".tsv") and _is_yaml(filled, ending):
        yield from _items(documents.yaml_records(_whole(lines), names))
    else:
        header = tables.find_header(head, names)
        if ending in (".csv", ".tsv") or tables.is_table(head, header, names):
            rows = tables.read_table(lines, header, names)
            yield from (Record(*row, in_table=True) for row in rows)
        else:
            yield from (Record(n, line.strip()) for n, line in enumerate(lines, 1) if line.strip())


def _lines(path: Path) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARS), ""), 1):
                if len(line) == MAX_LINE_CHARS:
                    limit = f"a line is limited to {MAX_LINE_CHARS:,} characters"
                    raise LayoutError(f"line {number}", limit)
                if "\0" in line:
                    raise LayoutError(f"line {number}", "this is not text; save the file as UTF-8")
                yield line
    except UnicodeDecodeError:
        raise InputError("this is not text in UTF-8; save it as UTF-8") from None


def _unfenced(lines: Iterator[str]) -> Iterator[str]:
    """Without the fence around a file that was pasted from a chat or from Markdown."""
    first = next(lines, "")
    if not re.fullmatch(r"```\w*\s*", first):
        yield from chain([first], lines)
        return
    yield "\n"
    yield from io.StringIO(_whole(lines).rstrip().removesuffix("```"))


def _whole(lines: Iterator[str]) -> str:
    kept, chars = [], 0
    for line in lines:
        kept.append(line)
        if (chars := chars + len(line)) > MAX_DOCUMENT_CHARS:
            raise InputError(f"over {MAX_DOCUMENT_CHARS:,} characters; give a sample, or use JSONL")
    return "".join(kept)


def _items(values: list[Any]) -> Iterator[Record]:
    return (Record(number, value, "item") for number, value in enumerate(values, 1))


def _is_json(head: list[str]) -> bool:
    objects = sum(line.startswith('{"') for line in head)
    return bool(_JSON_START.match("".join(head))) or objects > max(1, len(head) / 2)


def _is_yaml(head: list[str], ending: str) -> bool:
    """In a .txt or .md file, dashes alone are bullets and no sign of YAML."""
    lines = [line for line in head if not line.startswith("#")]
    if not (lines and all(map(_YAML_LINE.match, lines)) and not lines[0].startswith(" ")):
        return False
    if not any(line.lstrip().startswith("- ") for line in lines):
        return bool(_YAML_RECORDS.search("".join(lines)))
    return ending not in (".txt", ".md") or any(map(_YAML_KEY.match, lines))


def _json(head: list[str], lines: Iterator[str], names: Collection[str]) -> Iterator[Record]:
    if len(head) == 1 or (head and not _parses(head[0])):
        yield from _items(documents.json_records(_whole(lines), names))
        return
    for number, line in enumerate(lines, 1):
        try:
            if line.strip():
                yield Record(number, documents.parse_json(line))
        except json.JSONDecodeError as error:
            expected = 'expected one JSON object a line, such as {"text": "..."}'
            raise LayoutError(f"line {number}", f"{error.msg}; {expected}") from None


def _parses(line: str) -> bool:
    try:
        documents.parse_json(line)
    except json.JSONDecodeError:
        return False
    return True
