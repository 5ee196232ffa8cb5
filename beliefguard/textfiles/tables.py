"""CSV and TSV: finding the header under any title, and reading the rows below it."""

import csv
import re
from collections.abc import Collection, Iterator
from itertools import islice
from typing import NamedTuple

from beliefguard.textfiles.columns import LayoutError, column_name

WHOLE_LINE = "\x1f"  # no text holds it, so it leaves a lone column whole
DELIMITERS = WHOLE_LINE + ",;\t|"
MAX_CELL_CHARS = 10_000_000

_NAME = re.compile(r"#|_*[^\W\d_][\w ./()#-]{0,39}|Unnamed: \d+")


class Header(NamedTuple):
    above: int  # lines
    delimiter: str
    cells: list[str]

    @property
    def width(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)

    @property
    def is_all_names(self) -> bool:
        return all(_NAME.fullmatch(cell.strip()) for cell in self.cells if cell.strip())

    def holds(self, names: Collection[str]) -> bool:
        return any(column_name(cell) in names for cell in self.cells)


def find_header(head: list[str], names: Collection[str]) -> Header:
    """The first line that holds one of `names`, unless it is a row under another header."""
    titles: list[Header] = []
    for above, line in enumerate(head):
        splits = [Header(above, delimiter, _cells(line, delimiter)) for delimiter in DELIMITERS]
        if header := next((split for split in splits if split.holds(names)), None):
            rivals = (title for title in titles if title.width >= max(2, header.width))
            return next((rival for rival in rivals if rival.is_all_names), header)
        titles.append(max(splits, key=lambda split: split.width))
    named = [title for title in titles if title.width and title.is_all_names]
    first = next((title for title in titles if title.width), Header(0, WHOLE_LINE, []))
    return max(named, key=lambda title: title.width, default=first)


def is_table(head: list[str], header: Header, names: Collection[str]) -> bool:
    """Whether a file whose name does not say so is a table, and not one text a line."""
    is_first = not any(map(str.strip, head[: header.above]))
    if header.delimiter == WHOLE_LINE:
        return is_first and header.holds(names)
    if not header.is_all_names:
        return False
    is_tight = not any(cell.startswith(" ") for cell in head[header.above].split(header.delimiter))
    if is_first and header.holds(names) and is_tight:  # in prose, a space follows a comma
        return True
    below = csv.reader(head[header.above + 1 :], delimiter=header.delimiter, skipinitialspace=True)
    fits = [len(cells) == len(header.cells) for cells in below if cells]
    return (header.holds(names) or is_tight) and sum(fits) > len(fits) * 0.8


def read_table(
    lines: Iterator[str], header: Header, names: Collection[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row that is not blank, with the line that it starts on."""
    above, delimiter, _ = header
    reader = csv.reader(
        islice(lines, above, None), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    number = above + 1
    try:
        columns = [column_name(cell) for cell in next(reader, [])]
        if any(columns.count(name) > 1 for name in names):
            raise LayoutError(f"line {number}", "two columns of text have the same name")
        number = above + reader.line_num + 1
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells[len(columns) :]):
                problem = f"more cells than the header; quote text that holds {delimiter!r}"
                raise LayoutError(f"line {number}", problem)
            if any(cells) and list(map(column_name, cells)) != columns:  # as in joined files
                cells += [""] * (len(columns) - len(cells))
                yield number, dict(zip(columns, cells, strict=False))
            number = above + reader.line_num + 1
    except csv.Error as error:
        raise LayoutError(f"line {number}", f"not valid CSV ({error}); check its quotes") from None


def _cells(line: str, delimiter: str) -> list[str]:
    csv.field_size_limit(MAX_CELL_CHARS)
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
