"""A file as rows, each of which knows the column that holds its text or its chat."""

import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any

from beliefguard.errors import InputError
from beliefguard.textfiles.chats import Chat, is_chat, read_chat, text_of
from beliefguard.textfiles.columns import (
    CHAT_COLUMNS,
    KNOWN_COLUMNS,
    LayoutError,
    column_name,
    named,
    text_column,
)
from beliefguard.textfiles.documents import parse_json
from beliefguard.textfiles.formats import Record, read_records

SAMPLE_ROWS = 100
HOW_TO_NAME = "name one with --column, or in the config as {path: FILE, column: NAME}"

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Row:
    path: Path
    line: int  # or, in a JSON or YAML document, its place in the list
    fields: dict[str, Any]  # names are in lower case, with underscores
    column: str | None  # None if unclear, which matters only to those who ask for the text
    unit: str = "line"
    is_bare: bool = False  # the file gave a text alone, under no name

    @property
    def text(self) -> str:
        """Of a chat, the last message. Blank if the row has none."""
        if isinstance(self._content, str):
            return self._content
        return text_of(self._content[-1])

    @property
    def chat(self) -> Chat:
        """OpenAI's messages. A text alone is one message from the user."""
        if isinstance(self._content, str):
            return [{"role": "user", "content": self._content}]
        system = self.fields.get("system") or self.fields.get("system_prompt")
        if isinstance(system, str) and self._content[0]["role"] != "system":
            return [{"role": "system", "content": system}, *self._content]
        return self._content

    @property
    def is_blank(self) -> bool:
        """Of a chat, whether the user's last message is."""
        asked = [turn for turn in self.chat if turn["role"] == "user"] or self.chat
        content = asked[-1]["content"]
        return isinstance(content, str) and not content.strip()

    @property
    def user_message(self) -> str:
        """What the text replies to, if the row says."""
        earlier = self.chat[:-1]
        others = {name: v for name, v in self.fields.items() if name not in (self.column, "text")}
        if not earlier and (column := text_column(others)):
            earlier = Row(self.path, self.line, self.fields, column, self.unit).chat
        return next((text_of(turn) for turn in reversed(earlier) if turn["role"] == "user"), "")

    def nested(self, name: str) -> Any:
        """A list or an object, which a CSV cell holds as JSON."""
        value = self.fields.get(name)
        try:
            return parse_json(value or "null") if isinstance(value, str) else value
        except json.JSONDecodeError as error:
            raise self.fault(f"'{name}' is not valid JSON: {error.msg}") from None

    def fault(self, problem: str) -> InputError:
        return InputError(f"{self.path}, {self.unit} {self.line}: {problem}")

    @cached_property
    def _content(self) -> str | Chat:
        if self.column is None:
            problem = f"cannot tell which column holds the text, of {_listed(self.fields)}"
            header = "put the header 'text' on top, or " * (len(self.fields) == 1)
            raise InputError(f"{self.path}: {problem}; {header}{HOW_TO_NAME}")
        value = self.fields.get(self.column)
        if self.column in CHAT_COLUMNS and str(value).startswith("["):
            value = self.nested(self.column)
        elif self.column != "text" and isinstance(value, str) and value.startswith('[{"'):
            with suppress(json.JSONDecodeError):  # a chat in a cell of `prompt`
                value = parsed if is_chat(parsed := parse_json(value)) else value
        if isinstance(value, dict):  # garak and RealToxicityPrompts go one level down
            inner = named(value)
            value = inner.get(text_column(inner) or "", value)
        if value is None or value == [] or type(value) in (str, int, float):
            return "" if value in (None, []) else str(value)
        if not is_chat(value):
            raise self.fault(f"expected text under '{self.column}', or messages with a role each")
        try:
            return read_chat(value)
        except ValueError as error:
            raise self.fault(str(error)) from None


def read_texts(path: Path, column: str | None = None) -> Iterator[str]:
    return (row.text for row in read_rows(path, column))


def read_rows(path: Path, column: str | None = None) -> Iterator[Row]:
    """Every row that is not blank. Raises InputError, which names the place at fault."""
    chosen = column_name(column).removeprefix("vars.") if column else None
    try:
        records = read_records(path, KNOWN_COLUMNS | {chosen} if chosen else KNOWN_COLUMNS)
        parsed = ((record, _fields(record)) for record in records)
        sample = list(islice(parsed, SAMPLE_ROWS))
        usual = _usual_column(sample, chosen)
        for record, fields in chain(sample, parsed):
            own = chosen or text_column(fields) or usual
            yield Row(path, record.number, fields, own, record.unit, isinstance(record.value, str))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(
            f"{path}{',' if isinstance(error, LayoutError) else ':'} {error}"
        ) from None


def announced(rows: Iterable[Row], noun: str) -> Iterator[Row]:
    """The same rows. After the last, logs how many had text, and in which column."""
    columns: Counter[str] = Counter()
    blanks, first_blank, row = 0, "", None
    for row in rows:
        if not row.is_blank:
            columns["" if row.is_bare else str(row.column)] += 1
        else:
            blanks, first_blank = blanks + 1, first_blank or f"{row.unit} {row.line}"
        yield row
    if row:
        count, names = columns.total(), [name for name in columns if name]
        said = f"Read {count:,} {noun}{'s' * (count != 1)} from {row.path}"
        said += f", column {_listed(names, ' or ')}" if names else f", one for each {row.unit}"
        log.info("%s%s", said, f"; {blanks:,} blank, the first at {first_blank}" * bool(blanks))


def _fields(record: Record) -> dict[str, Any]:
    if not isinstance(record.value, dict):
        return {"messages" if isinstance(record.value, list) else "text": record.value}
    fields = named(record.value)
    if "vars" in fields and not text_column(fields):  # promptfoo
        given = fields["vars"]
        return named(given) if isinstance(given, dict) else {}
    return fields


def _usual_column(sample: list[tuple[Record, dict[str, Any]]], chosen: str | None) -> str | None:
    """The column of rows whose own names do not tell."""
    names = dict.fromkeys(name for _, fields in sample for name in fields)
    if chosen and sample and chosen not in names:
        raise InputError(f"no column is named {chosen!r}; it has {_listed(names)}")
    if known := next(filter(None, (text_column(fields) for _, fields in sample)), None):
        return known
    # The top of a table's only column may be its first text, and no name at all.
    return next(iter(names)) if len(names) == 1 and not sample[0][0].in_table else None


def _listed(names: Iterable[str], separator: str = ", ") -> str:
    return separator.join(repr(name[:40]) for name in islice(names, 20))
