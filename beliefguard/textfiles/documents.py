"""Whole JSON and YAML documents: parsing one, and finding its list of records."""

import json
import re
from collections.abc import Collection
from itertools import zip_longest
from typing import Any, ClassVar

import yaml

from beliefguard.errors import InputError
from beliefguard.text import mend, read_json
from beliefguard.textfiles.chats import is_chat
from beliefguard.textfiles.columns import CHAT_COLUMNS, LayoutError, named, text_column

MAX_YAML_VALUES = 2_000_000  # with aliases, a small file can stand for any number


class _Loader(yaml.SafeLoader):
    """Types scalars as JSON does, so that `no`, `10:30` and `2024-05-01` stay text."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_text(self, node: Any) -> str:
        return mend(self.construct_scalar(node))


for _tag, _pattern in {
    "null": "~|null|",
    "bool": "true|false",
    "int": r"0|-?[1-9]\d{0,17}",
    "float": r"-?\d+\.\d*[1-9]",
    "merge": "<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"({_pattern})\Z"), None)
_Loader.add_constructor("tag:yaml.org,2002:str", _Loader.construct_text)


def parse_json(text: str) -> Any:
    """Takes half an emoji, and NaN for an empty cell. Raises JSONDecodeError."""
    try:
        return read_json(text, parse_constant=lambda _: None)
    except json.JSONDecodeError:
        raise
    except (ValueError, RecursionError):
        raise json.JSONDecodeError("nested too deep, or a number too long", text, 0) from None


def json_records(text: str, names: Collection[str]) -> list[Any]:
    try:
        return _records(parse_json(text), names)
    except json.JSONDecodeError as error:
        expected = "expected one JSON list, or one JSON object a line"
        raise LayoutError(f"line {error.lineno}", f"{error.msg}; {expected}") from None


def yaml_records(text: str, names: Collection[str]) -> list[Any]:
    try:
        documents = [one for one in yaml.load_all(text, _Loader) if one is not None]
        _limit_aliases(documents)
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or type(error).__name__
        hint = "indent with plain spaces, and quote text that holds : or #"
        place = f"line {mark.line + 1 if mark else 1}"
        raise LayoutError(place, f"not valid YAML: {problem}; {hint}") from None
    records = [record for document in documents for record in _records(document, names)]
    if any(isinstance(record, str) for record in records):
        for number, record in enumerate(records, 1):
            if isinstance(record, dict) and not text_column(named(record)):
                raise LayoutError(f"item {number}", "YAML reads a key here; quote text with a :")
    return records


def _limit_aliases(documents: list[Any]) -> None:
    waiting, seen = list(documents), 0
    while waiting:
        if isinstance(value := waiting.pop(), dict | list):
            waiting += value.values() if isinstance(value, dict) else value
            seen += len(value)
        if seen > MAX_YAML_VALUES:
            raise InputError(f"over {MAX_YAML_VALUES:,} values; give a sample, or use JSONL")


def _records(document: object, names: Collection[str]) -> list[Any]:
    if isinstance(document, list):
        return [document] if is_chat(document) else document
    if not isinstance(document, dict):
        raise InputError("expected a list of texts or records; for one text a line, name it .txt")
    fields = named(document)
    # Under `conversation` and its like, a text is only an id.
    if any(isinstance(fields.get(name), str) for name in names if name not in CHAT_COLUMNS):
        return [document]  # one record, whatever lists it holds
    column = text_column(fields)
    if not column and fields.keys() & {"tests", "providers", "redteam"}:
        # promptfoo's config, whose `prompts` are templates
        if not isinstance(tests := fields.get("tests"), list):
            raise InputError("no list under 'tests'; give the file that holds the tests")
        return tests
    lists = {name: value for name, value in fields.items() if isinstance(value, list)}
    if not lists or (column and (column not in lists or is_chat(lists[column]))):
        return _keyed_records(fields) or [document]
    nested = [name for name in lists if any(isinstance(one, dict | list) for one in lists[name])]
    if len(nested) > 1:
        raise InputError(f"several lists of records ({', '.join(nested[:20])}); keep one")
    if nested:
        return _records(lists[nested[0]], names)
    return [dict(zip(lists, row, strict=True)) for row in zip_longest(*lists.values())]


def _keyed_records(fields: dict[str, Any]) -> list[Any]:
    """Records that each stand under an id, or columns of numbered cells, as pandas writes them."""
    values = list(fields.values())
    if not all(isinstance(value, dict) for value in values):
        return []
    if not text_column(fields) and all(text_column(named(value)) for value in values):
        return values
    rows = dict.fromkeys(key for value in values for key in value)
    if not all(str(row).isdecimal() for row in rows):
        return []
    return [{name: cells.get(row) for name, cells in fields.items()} for row in rows]
