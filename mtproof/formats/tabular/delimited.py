"""CSV and TSV files."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mtproof.formats.document import Additions, ReadOptions, Value
from mtproof.formats.lines import BOM, LONGEST_LINE, TextFile, without_end
from mtproof.formats.tabular.base import Table
from mtproof.formats.tabular.header import MOST_ROWS_ABOVE, Layout, find_layout, is_empty, no_header
from mtproof.formats.tabular.rows import MOST_COLUMNS, Row
from mtproof.support.errors import InputError
from mtproof.support.output import open_output

_DELIMITERS = ",;\t|"
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
# The csv module ends a record at a lone CR. Decoded text cannot hold this stand-in for one.
_CR = "\ud800"
_SAMPLE = 2**16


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


def quoted(cell: str, delimiter: str) -> str:
    """As spreadsheets do it, which in a TSV is also for a comma or a semicolon."""
    special = delimiter + '"\r\n' + ",;" * (delimiter == "\t")
    return '"' + cell.replace('"', '""') + '"' if any(x in cell for x in special) else cell


class DelimitedFile(Table):
    def __init__(self, file: TextFile, options: ReadOptions, delimiters: str = _DELIMITERS) -> None:
        csv.field_size_limit(LONGEST_LINE)
        self._file, self._spaced = file.encoded_in(options.encoding), False
        self._newline = self._find_newline()
        self._delimiter, head, self._layout = self._choose_delimiter(delimiters, options)
        self._quoted = self._delimiter != "\t"
        header = head[self._layout.header] if self._layout.header >= 0 else []
        self._width = len(header) or next(len(x) for x in head if len(x) > max(self._layout.texts))
        self._spaced = "".join(header[1:2]).startswith(" ")  # As in a typed `source, mt`
        if any(header) and all(map(_QUOTED.fullmatch, filter(None, header))):
            self._quoted, header = True, [name[1:-1].replace('""', '"') for name in header]
        self._quoted = self._quoted or (not options.corpus and self._tabs_are_quoted())
        super().__init__(file.name, header, self._width, self._layout, options)

    def _find_newline(self) -> str:
        """Excel for Mac ends a row with CR, and a line inside a cell with LF."""
        with self._file.reading() as stream:
            sample = stream.read(_SAMPLE)
        text = sample.decode(self._file.codec(), "ignore")
        outside = re.sub(r'"[^"]*(?:"|\Z)', "", text)
        return "\r" if "\n" not in outside and re.search("\r.", outside) else "\n"

    def _choose_delimiter(
        self, delimiters: str, options: ReadOptions
    ) -> tuple[str, list[list[str]], Layout]:
        """The first that gives a header by its names, or else that gives rows of one width."""
        seen, unnamed = [], []
        for self._delimiter in delimiters[: 1 if options.corpus else None]:
            self._quoted = self._delimiter != "\t"
            head = [x.cells for x in islice(self._records(strict=False), MOST_ROWS_ABOVE)]
            layout = find_layout(self._file.name, head, options)
            named = layout and layout.header >= 0 and not options.header
            if layout and (named or delimiters[0] == self._delimiter == "\t"):
                return self._delimiter, head, layout
            unnamed += [(self._delimiter, head, layout)] if layout else []
            seen += head[:3]
        if not unnamed:
            raise no_header(self._file.name, seen, options)
        return min(unnamed, key=lambda x: len({len(row) for row in x[1] if not is_empty(row)}))

    def _tabs_are_quoted(self) -> bool:
        """Whether a spreadsheet saved the TSV. In a corpus's, quotes are part of the text."""
        if not any('"' in line for line in self._file.decoded(self._newline)):
            return False
        ragged = bare = doubled = needless = False
        inside, outside = set[str](), set[str]()
        for record in islice(self._records(), self._layout.header + 1, None):
            ragged |= len(record.cells) != self._width and not is_empty(record.cells)
            for cell in record.cells if '"' in record.raw else [record.raw]:
                whole = cell.startswith('"') and bool(_QUOTED.fullmatch(cell))
                separators = {x for x in ",;" if x in cell}
                (inside if whole else outside).update(separators)
                bare |= '"' in cell and not whole
                doubled |= whole and '""' in cell[1:-1]
                needless |= whole and not separators
        if ragged:  # Perhaps cells hold line breaks.
            self._quoted = True
            with suppress(InputError):
                records = islice(self._records(), self._layout.header + 1, None)
                if all(len(x.cells) == self._width or is_empty(x.cells) for x in records):
                    return True
        # Excel quotes every cell that has its list separator, and no plain one.
        return not bare and (doubled or (not needless and bool(inside - outside)))

    def _records(self, strict: bool = True) -> Iterator[_Record]:
        raw: list[str] = []

        def bodies() -> Iterator[str]:
            for number, line in enumerate(self._file.decoded(self._newline)):
                raw.append(line if number else line.removeprefix(BOM))
                yield without_end(raw[-1]).replace("\r", _CR) + "\n"

        rows: Iterator[list[str]] = (x[:-1].split(self._delimiter, MOST_COLUMNS) for x in bodies())
        if self._quoted:
            rows = csv.reader(
                bodies(), delimiter=self._delimiter, strict=strict, skipinitialspace=self._spaced
            )
        line = 1
        try:
            for cells in rows:
                if len(cells) > MOST_COLUMNS:
                    cause = f"it has over {MOST_COLUMNS:,} columns, which is the limit."
                    raise self._file.error(line, f"{cause} Delete those that are not needed.")
                yield _Record(line, [cell.replace(_CR, "\r") for cell in cells], "".join(raw))
                line += len(raw)
                raw.clear()
        except csv.Error as error:
            if strict:
                cause = f'a quoted cell does not end well ({error}). Double each " inside it.'
                raise self._file.error(line, cause) from error

    def _is_data(self, place: int, record: _Record) -> bool:
        return place > self._layout.header and not is_empty(record.cells)

    def rows(self) -> Iterator[Row]:
        corpus, needed = self._options.corpus, max(self._layout.texts) + 1
        for place, record in enumerate(self._records()):
            if not self._is_data(place, record):
                continue
            row, count = Row(record.line, record.cells), len(record.cells)
            if corpus and count < needed:
                cause = f"found {count} columns, so column {needed} is missing."
                raise self.error(row, f"{cause} They count from 1, and none holds a line break.")
            if (self.header or not corpus) and not is_empty(record.cells[self._width :]):
                cause = f"found {count} cells in a table of {self._width} columns."
                remedy = f"Put a cell that holds {self._delimiter!r} in double quotes."
                raise self.error(row, f"{cause} {'Take out the tab.' if corpus else remedy}")
            yield row

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        (places, names), remaining = self._own.places(columns), iter(additions)
        codec, end = self._file.codec(), "\n"
        with open_output(output, codec) as stream:
            stream.write(BOM * next(self._file.decoded(self._newline)).startswith(BOM))
            for place, record in enumerate(self._records()):
                new: dict[int, Value] = {**names} if place == self._layout.header else {}
                if self._is_data(place, record):
                    row = Row(record.line, record.cells)
                    if (addition := self._or_dropped(row, next(remaining))) is None:
                        continue
                    new = self._changes(row, places, addition)
                    if isinstance(message := new.get(places.get("errors", -1)), str):
                        new[places["errors"]] = message.encode(codec, "replace").decode(codec)
                body = without_end(record.raw)
                end = record.raw[len(body) :] or end
                stream.write(self._changed(record, body, new) + end if new else record.raw)

    def _changed(self, record: _Record, body: str, new: Mapping[int, Value]) -> str:
        """The row's other cells keep their bytes."""
        delimiter = self._delimiter
        opening = f"(?:{' *' * self._spaced}{_QUOTED.pattern})?" * self._quoted
        cells = re.findall(f"({opening}[^{delimiter}]*)[{delimiter}]", body + delimiter)
        cells += [""] * (max(new) + 1 - len(cells))
        row = Row(record.line, record.cells)
        for column, value in new.items():
            text = cell_text(value, delimiter)
            if column == self._texts[1] and isinstance(value, str):
                # A translation is the file's own text, and may start as its source or MT does.
                text = value if value[:1] in (row.cell(x)[:1] for x in self._texts) else text
                if not self._quoted and re.search("[\t\n]", text):
                    cause = "the new translation has a tab or a line break, which this TSV cannot"
                    raise self.error(row, f"{cause} hold. Take it out.")
            cells[column] = quoted(text, delimiter) if self._quoted else re.sub("[\t\n]", " ", text)
        return delimiter.join(cells)


class TabbedFile(DelimitedFile):
    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        super().__init__(file, options, "\t" + _DELIMITERS)
