"""CSV and TSV files."""

import csv
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.formats.document import Additions, ReadOptions, Value, free_names
from mtproof.formats.lines import LONGEST_LINE, TextFile
from mtproof.formats.tabular.header import (
    MOST_ROWS_ABOVE,
    Layout,
    find_layout,
    is_empty,
    no_header,
)
from mtproof.support.errors import InputError
from mtproof.support.output import open_output

_DELIMITERS = ",;\t|"
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
# The csv module ends a record at a lone CR. Decoded text cannot hold this stand-in for one.
_CR = "\ud800"
_BOM = "\ufeff"


class _Record(NamedTuple):
    line: int
    cells: list[str]
    raw: str


def cell_text(value: Value, delimiter: str) -> str:
    """A value as a cell that a spreadsheet shows, and never runs as a formula."""
    if isinstance(value, str):
        return f"'{value}" if value.startswith(("=", "+", "-", "@")) else value
    number = "" if value is None else f"{value:f}".rstrip("0").rstrip(".")
    return number.replace(".", ",") if delimiter == ";" else number


def joined(cells: Sequence[str], delimiter: str, quotes: bool = True) -> str:
    """Without `quotes`, only a cell that would break the row gets them."""
    special = re.compile(f"[{delimiter}\n" + ('\r"]' if quotes else "]"))
    quoted = ('"' + x.replace('"', '""') + '"' if special.search(x) else x for x in cells)
    return delimiter.join(quoted)


class DelimitedFile:
    def __init__(self, file: TextFile, options: ReadOptions, tabs: bool = False) -> None:
        csv.field_size_limit(LONGEST_LINE)
        self._file = file.encoded_in(options.encoding)
        self._spaced = False
        self._delimiter, head, layout = self._choose_delimiter("\t" * tabs + _DELIMITERS, options)
        self._quoted = self._delimiter != "\t"
        self.pair, self._layout = layout.pair, layout
        self._header = head[layout.header] if layout.header >= 0 else []
        self._width = len(self._header) or next(len(x) for x in head if len(x) > max(layout.texts))
        # As in a typed `source, mt`
        self._spaced = {name[:1] for name in self._header[1:]} == {" "}
        self._quoted = self._quoted or self._tabs_are_quoted()
        layout.announce(file.name, self._header)

    def _choose_delimiter(
        self, delimiters: str, options: ReadOptions
    ) -> tuple[str, list[list[str]], Layout]:
        """The first that gives a header, or else the one that gives rows of one width."""
        seen, headless = [], []
        for self._delimiter in delimiters:
            self._quoted = self._delimiter != "\t"
            head = [x.cells for x in islice(self._records(strict=False), MOST_ROWS_ABOVE)]
            layout = find_layout(self._file.name, head, options)
            if layout and (layout.header >= 0 or delimiters[0] == self._delimiter == "\t"):
                return self._delimiter, head, layout
            headless += [(self._delimiter, head, layout)] if layout else []
            seen += head[:3]
        if not headless:
            raise no_header(self._file.name, seen, options)
        return min(headless, key=lambda x: len({len(row) for row in x[1] if not is_empty(row)}))

    def _tabs_are_quoted(self) -> bool:
        """Whether a spreadsheet saved the TSV. In a corpus's, quotes are part of the text."""
        named = [cell for cell in self._header if cell]
        if named and all(map(_QUOTED.fullmatch, named)):
            return True
        ragged = bare = doubled = False
        for record in islice(self._records(), self._layout.header + 1, None):
            ragged |= len(record.cells) != self._width and not is_empty(record.cells)
            for cell in record.cells if '"' in record.raw else ():
                whole = bool(_QUOTED.fullmatch(cell))
                bare |= '"' in cell and not whole
                doubled |= whole and '""' in cell[1:-1]
        if not ragged:
            return doubled and not bare
        self._quoted = True  # Perhaps cells hold line breaks.
        with suppress(InputError):
            records = islice(self._records(), self._layout.header + 1, None)
            return all(len(x.cells) == self._width or is_empty(x.cells) for x in records)
        return False

    def _records(self, strict: bool = True) -> Iterator[_Record]:
        raw: list[str] = []

        def bodies() -> Iterator[str]:
            for number, line in enumerate(self._file.decoded()):
                raw.append(line)
                body = _without_end(line) if number else _without_end(line).removeprefix(_BOM)
                yield body.replace("\r", _CR) + "\n"

        rows: Iterator[list[str]] = (body[:-1].split(self._delimiter) for body in bodies())
        if self._quoted:
            rows = csv.reader(
                bodies(), delimiter=self._delimiter, strict=strict, skipinitialspace=self._spaced
            )
        line = 1
        try:
            for cells in rows:
                yield _Record(line, [cell.replace(_CR, "\r") for cell in cells], "".join(raw))
                line += len(raw)
                raw.clear()
        except csv.Error as error:
            if strict:
                cause = f'a quoted cell does not end well ({error}). Double each " inside it.'
                raise self._file.error(line, cause) from error

    def _is_data(self, place: int, record: _Record) -> bool:
        return place > self._layout.header and not is_empty(record.cells)

    def units(self) -> Iterator[Unit]:
        records = (x for place, x in enumerate(self._records()) if self._is_data(place, x))
        for number, record in enumerate(records, 1):
            if not is_empty(record.cells[self._width :]):
                cause = f"found {len(record.cells)} cells in a table of {self._width} columns."
                remedy = f"Put a cell that holds {self._delimiter!r} in double quotes."
                raise self._file.error(record.line, f"{cause} {remedy}")
            yield self._layout.row(number, record.cells)

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        names, remaining = free_names(self._header, columns), iter(additions)
        lower = [name.strip().lower() for name in self._header]
        first = lower.index(names[0]) if names and names[0] in lower else self._width
        with open_output(output, self._file.codec()) as stream:
            for place, record in enumerate(self._records()):
                new: Sequence[Value] = names if place == self._layout.header else ()
                if self._is_data(place, record):
                    if (addition := next(remaining)) is None:
                        continue
                    new = [addition.values[column] for column in columns]
                stream.write(self._extended(record, first, new) if new else record.raw)

    def _extended(self, record: _Record, first: int, values: Sequence[Value]) -> str:
        new = [cell_text(value, self._delimiter) for value in values]
        body, cells = _without_end(record.raw), record.cells
        end = record.raw[len(body) :] or "\n"
        if len(cells) <= first:  # The row's own cells keep their bytes.
            padding = self._delimiter * (first - len(cells) + 1)
            return body + padding + joined(new, self._delimiter, self._quoted) + end
        cells = [*cells[:first], *new, *cells[first + len(new) :]]
        mark = _BOM * (record.line == 1 and body.startswith(_BOM))
        return mark + joined(cells, self._delimiter, self._quoted) + end


def _without_end(line: str) -> str:
    return line.removesuffix("\n").removesuffix("\r")


class TabbedFile(DelimitedFile):
    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        super().__init__(file, options, tabs=True)
