"""Excel workbooks."""

import io
import warnings
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

import openpyxl
from lxml import etree
from openpyxl.utils.escape import unescape

from mtproof.corpus.unit import Unit
from mtproof.formats.document import Additions, ReadOptions, Value, free_names
from mtproof.formats.lines import TextFile
from mtproof.formats.tabular import sheet_xml
from mtproof.formats.tabular.header import MOST_ROWS_ABOVE, find_layout, is_empty, no_header
from mtproof.formats.tabular.plain_table import write_workbook
from mtproof.formats.xml_tree import MOST_MEGABYTES, check_size, read_tree
from mtproof.support.errors import InputError
from mtproof.support.output import open_binary_output

_MOST_ROWS = 2**20
_MOST_COLUMNS = 1000
# Excel's own files unpack to about ten times their size.
_MOST_EXPANSION = 200


class WorkbookFile:
    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        self._name = file.name
        try:
            with file.reading() as stream:
                self._bytes = stream.read(MOST_MEGABYTES * 10**6)
            self._check_size()
            with warnings.catch_warnings(action="ignore"):  # Of features that it cannot save
                self._read(options)
        except InputError:
            raise
        # openpyxl lets through whatever its parts raise.
        except (BadZipFile, LookupError, ValueError, TypeError, SyntaxError, OSError) as error:
            cause = f"{file.name} is not a readable workbook ({error})."
            raise InputError(f"{cause} Save it again as .xlsx, without a password.") from error

    def _check_size(self) -> None:
        archive = ZipFile(io.BytesIO(self._bytes))
        unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked > min(MOST_MEGABYTES * 10**6, 10**7 + _MOST_EXPANSION * len(self._bytes)):
            raise InputError(
                f"{self._name} unpacks to {unpacked / 10**6:,.0f} MB, which is over "
                f"{MOST_MEGABYTES} MB or {_MOST_EXPANSION} times its size. Save the sheet as CSV."
            )
        for part in archive.namelist():
            if part.endswith(".xml"):
                check_size(TextFile(self._name, partial(archive.open, part)))

    def _read(self, options: ReadOptions) -> None:
        book: Any = openpyxl.load_workbook(io.BytesIO(self._bytes), read_only=True, data_only=True)
        wanted = (options.sheet or "").casefold()
        sheets = [x for x in book.worksheets if wanted in ("", x.title.casefold())]
        if not sheets:
            raise InputError(f"{self._name} has no sheet {options.sheet}, only {book.sheetnames}.")
        heads = {sheet: list(islice(_cells(sheet), MOST_ROWS_ABOVE)) for sheet in sheets}
        layouts = {x: find_layout(f"{self._name}, {x.title}", heads[x], options) for x in sheets}
        usable = {sheet: layout for sheet, layout in layouts.items() if layout}
        if not usable:
            raise no_header(self._name, (x for head in heads.values() for x in head[:3]), options)
        if len(usable) > 1:
            titles = ", ".join(sheet.title for sheet in usable)
            raise InputError(f"{self._name} has segments in {titles}. Choose one with --sheet.")
        ((sheet, self._layout),) = usable.items()
        self.pair, self._part = self._layout.pair, sheet._worksheet_path
        self._rows = {n: x for n, x in enumerate(_cells(sheet), 1) if not is_empty(x)}
        self._header = self._rows.get(self._layout.header + 1, [])
        self._layout.announce(f"{self._name}, {sheet.title},", self._header)

    def _data(self) -> Iterator[tuple[int, list[str]]]:
        return ((n, cells) for n, cells in self._rows.items() if n > self._layout.header + 1)

    def units(self) -> Iterator[Unit]:
        return (self._layout.row(n, cells) for n, (_, cells) in enumerate(self._data(), 1))

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        """The sheet's XML is edited, since saving through a library drops what it does not know."""
        pairs = zip(self._data(), additions, strict=True)
        if not columns:  # Formulas would not survive the loss of rows.
            kept = (cells for (_, cells), addition in pairs if addition)
            return write_workbook(output, [*filter(None, [self._header]), *kept])
        names, lower = free_names(self._header, columns), [x.strip().lower() for x in self._header]
        width = max(map(len, self._rows.values()))
        new: dict[int, Sequence[Value]] = {self._layout.header + 1: names}
        new |= {n: [x.values[column] for column in columns] for (n, _), x in pairs if x}
        archive = ZipFile(io.BytesIO(self._bytes))
        sheet = read_tree(TextFile(self._name, partial(archive.open, self._part)))
        sheet_xml.set_cells(sheet, lower.index(names[0]) if names[0] in lower else width, new)
        changed = etree.tostring(sheet, xml_declaration=True, encoding="UTF-8", standalone=True)
        with open_binary_output(output) as stream, ZipFile(stream, "w", ZIP_DEFLATED) as copy:
            for part in archive.namelist():
                copy.writestr(part, changed if part == self._part else archive.read(part))
        return None


def _cells(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs write wrong ones.
    for row in islice(sheet.iter_rows(), _MOST_ROWS):
        cells = list(map(_text, row[:_MOST_COLUMNS]))
        while cells and not cells[-1]:
            cells.pop()
        yield cells


def _text(cell: Any) -> str:
    """As near as may be to what Excel shows."""
    value = cell.value
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        zeros = len(cell.number_format) if set(cell.number_format) == {"0"} else 0
        return f"{value:.15g}".zfill(zeros)
    return "" if value is None else str(value).removesuffix(" 00:00:00")
