"""Excel workbooks."""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import count, takewhile
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile

from mtproof.formats.document import Additions, ReadOptions, Value, suffix_of
from mtproof.formats.lines import TextFile
from mtproof.formats.tabular import sheet_xml
from mtproof.formats.tabular.base import Table
from mtproof.formats.tabular.header import MOST_ROWS_ABOVE, Layout, find_layout, is_empty, no_header
from mtproof.formats.tabular.package import MOST_MEGABYTES, Package
from mtproof.formats.tabular.plain_table import WORKBOOK_TYPES
from mtproof.formats.tabular.rows import MOST_COLUMNS, Formula, NotText, Row
from mtproof.formats.tabular.sheet_cells import CellReader, reference
from mtproof.support.errors import InputError
from mtproof.support.progress import report

_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(SyntaxError, LookupError, ValueError, TypeError),
)
_FILTER_NAME = "_xlnm._FilterDatabase"
# Whatever refers to a cell by its place, apart from a sheet's filter
_REFERENCE = re.compile(
    rb"<(?:\w+:)?(?:f|formula\d?|worksheetSource|hyperlink|mergeCell|conditionalFormatting|"
    rb"dataValidation|tablePart|(?:legacyD|d)rawing|brk|protectedRange|"
    rb"definedName(?![^>]*_FilterDatabase))[\s/>]"
)


class _Sheet(NamedTuple):
    title: str
    place: int
    part: str
    hidden: bool


class WorkbookFile(Table):
    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        with file.reading() as stream:
            content = stream.read(MOST_MEGABYTES * 10**6)
        try:
            self._package = package = Package(content)
            package.check_size(file.name)
            (self._book,) = package.related("", "officeDocument").values()
            self._sheet, self._rows, layout = self._choose_sheet(file.name, options)
            tables = list(map(package.read, package.related(self._sheet.part, "table").values()))
            root = package.read(self._sheet.part)
            width = sheet_xml.first_free_column(root, tables, layout.header + 1)
            for table in tables:
                left, _, right, bottom = sheet_xml.bounds(table)
                if table.get("totalsRowCount") == "1" and left <= layout.texts[0] + 1 <= right:
                    self._rows.pop(bottom, None)
        except InputError:
            raise
        except _DAMAGE as error:
            cause = f"{file.name} is not a readable workbook ({error})."
            raise InputError(f"{cause} Save it again as .xlsx, without a password.") from error
        header = self._rows.get(layout.header + 1, [])
        super().__init__(f"{file.name}, {self._sheet.title}", header, width, layout, options)

    def _sheets(self, name: str, wanted: str | None) -> list[_Sheet]:
        parts, sheets = self._package.related(self._book, "worksheet"), []
        for place, own in enumerate(self._package.read(self._book).iterfind("{*}sheets/{*}sheet")):
            link = next((value for key, value in own.items() if key.endswith("}id")), "")
            if link in parts:  # A chart's sheet is not.
                hidden = own.get("state", "visible") != "visible"
                sheets.append(_Sheet(own.get("name", ""), place, parts[link], hidden))
        if chosen := [x for x in sheets if (wanted or x.title).casefold() == x.title.casefold()]:
            return chosen
        titles = ", ".join(sheet.title for sheet in sheets) or "charts"
        raise InputError(
            f"{name} has no sheet of cells {wanted or ''}, only {titles}. See --sheet."
        )

    def _choose_sheet(
        self, name: str, options: ReadOptions
    ) -> tuple[_Sheet, dict[int, list[str]], Layout]:
        """The one that has segments. A later sheet that is unclear, like a glossary, is left."""
        sheets, reader = self._sheets(name, options.sheet), CellReader(self._package, self._book)
        usable: list[tuple[_Sheet, dict[int, list[str]], Layout]] = []
        seen = []
        for sheet in sorted(sheets, key=lambda sheet: sheet.hidden):
            if sheet.hidden and usable and not usable[0][0].hidden:
                break
            rows = reader.rows(self._package.read(sheet.part))
            head = [rows.get(number + 1, []) for number in range(MOST_ROWS_ABOVE)]
            seen += [cells for cells in head if cells][:3]
            try:
                if layout := find_layout(f"{name}, {sheet.title}", head, options):
                    usable.append((sheet, rows, layout))
            except InputError as error:
                if not usable:
                    other = " Or choose another sheet with --sheet." * (len(sheets) > 1)
                    raise InputError(f"{error}{other}") from error
        if not usable:
            raise no_header(name, seen, options)
        if len(usable) > 1:
            titles = ", ".join(sheet.title for sheet, _, _ in usable)
            raise InputError(f"{name} has segments in {titles}. Choose one with --sheet.")
        return usable[0]

    def _columns(self, row: Row) -> list[int]:
        return [x for x in range(len(row.cells)) if not self.header or x in self._block]

    @cached_property
    def _block(self) -> set[int]:
        """The segments' columns. One without a heading parts them from what stands beside them."""
        named, texts = Row(0, self.header).cell, self._layout.texts
        left = takewhile(named, range(min(texts) - 1, -1, -1))
        right = takewhile(named, count(max(texts) + 1))
        return {*left, *filter(named, range(min(texts), max(texts))), *texts, *right}

    def _owned(self, row: Row) -> set[int]:
        return {*self._columns(row), *self._own.earlier.values()}

    def _has_more(self, row: Row) -> bool:
        """Whether something stands beside the segment."""
        return not is_empty(map(row.cell, set(range(len(row.cells))) - self._owned(row)))

    def rows(self) -> Iterator[Row]:
        """A row of nothing but formulas in other columns is empty."""
        for row in map(Row, self._rows, self._rows.values()):
            texts = [row.cell(column) for column in self._layout.texts]
            typed = (row.cells[x] for x in self._columns(row) if type(row.cells[x]) is str)
            unsaved = any(isinstance(text, NotText) for text in texts)
            if row.line > self._layout.header + 1 and (
                unsaved or not is_empty(texts) or not is_empty(typed)
            ):
                yield row

    def check_output(self, output: Path) -> None:
        if suffix_of(output) == ".xlsx" and self._package.related(self._book, "vbaProject"):
            raise InputError(
                f"{self.name}: an .xlsx cannot hold its macros. End the name in .xlsm."
            )
        if self._width > MOST_COLUMNS - 10:
            raise InputError(f"{self.name} has no free columns for the results. Write a .csv.")

    def check_dropping(self) -> None:
        for row in self.rows():
            for column in self._texts[:2]:
                self._check_typed(row, column, "dropped")

    def _check_typed(self, row: Row, column: int, fate: str) -> None:
        if type(row.cell(column)) is not str:
            cause = f"the text in {reference(column, row.line)} is a formula's, so it cannot be"
            raise self.error(row, f"{cause} {fate}. Paste the column as values, or write a .csv.")

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        package, (places, names) = Package(self._package.content), self._own.places(columns)
        sheet = package.edit(self._sheet.part)
        new: dict[int, Mapping[int, Value]] = {self._layout.header + 1: names}
        dropped, edited = [], False
        for row, given in zip(self.rows(), additions, strict=True):
            if (addition := self._or_dropped(row, given)) is None:
                dropped.append(row)
                continue
            new[row.line] = self._changes(row, places, addition)
            if self._texts[1] in new[row.line]:
                self._check_typed(row, self._texts[1], "replaced")
                edited = True
        emptied = bool(dropped) and (any(map(self._has_more, dropped)) or self._has_references())
        if emptied:
            report(
                f"Dropped rows are emptied in place, so that no other cell of {self.name} moves."
            )
            new |= self._emptied(sheet, dropped)
        if names:
            new[self._layout.header + 1] = names | self._widen(package, sheet, names)
        strings = sheet_xml.shared_strings(sheet) if dropped or edited else set()
        sheet_xml.set_cells(sheet, new)
        if dropped and not emptied:
            sheet_xml.remove_rows(sheet, {row.line for row in dropped})
        if strings:
            self._erase(package, strings - sheet_xml.shared_strings(sheet))
        self._update_book(package, sheet, recalculate=edited or emptied)
        self._set_type(package, output)
        package.save(output)

    def _has_references(self) -> bool:
        archive = self._package.archive
        return any(_REFERENCE.search(archive.read(x)) for x in archive.namelist() if ".xml" in x)

    def _emptied(self, sheet: Any, rows: Sequence[Row]) -> dict[int, dict[int, Value]]:
        """A cell that is merged down is other rows' too. A formula may have saved the text."""
        ranges = map(sheet_xml.bounds, sheet.iter("{*}mergeCell"))
        shared = {(left - 1, top) for left, top, _, bottom in ranges if bottom > top}
        return {
            row.line: dict.fromkeys(
                x
                for x in (*self._owned(row), *_formulas(row))
                if x in self._texts or (x, row.line) not in shared
            )
            for row in rows
        }

    def _erase(self, package: Package, strings: set[int]) -> None:
        """A cell's text lies in a list that all sheets share, and refer to by place."""
        for kind in ("worksheet", "xlMacrosheet", "xlIntlMacrosheet"):
            for part in set(package.related(self._book, kind).values()) - {self._sheet.part}:
                strings -= sheet_xml.shared_strings(package.read(part))
        for part in package.related(self._book, "sharedStrings").values() if strings else ():
            items = package.edit(part).findall("{*}si")
            for item in (items[number] for number in strings if number < len(items)):
                item.clear()
                sheet_xml.add_child(item, "t")

    def _widen(self, package: Package, sheet: Any, names: Mapping[int, str]) -> dict[int, str]:
        """So that results move with their rows when the user sorts or filters.

        Returns the headings that an Excel table needs for the columns between it and the results.
        """
        top, right, source = self._layout.header + 1, max(names) + 1, self._texts[0]
        parts = package.related(self._sheet.part, "table").values()
        tables = {part: package.read(part) for part in parts}
        for element in sheet.iter("{*}dimension"):
            sheet_xml.resize(element, right)
        for element in sheet_xml.filters(sheet):
            if not any(sheet_xml.would_cover(element, x) for x in tables.values()):
                sheet_xml.resize(element, right)
        for part, table in tables.items():
            left, own_top, own_right, _ = sheet_xml.bounds(table)
            if own_top == top and left - 1 <= source < own_right:
                new = {x: Row(0, self.header).cell(x) for x in range(own_right, min(names))}
                blank = {x: f"Column{x + 1}" for x, name in new.items() if not name}
                if sheet_xml.can_widen(sheet, table, tables.values(), new | blank | dict(names)):
                    sheet_xml.widen(package.edit(part), new | blank | dict(names))
                    return blank
        return {}

    def _update_book(self, package: Package, sheet: Any, recalculate: bool) -> None:
        own = f"{{*}}definedNames/*[@name='{_FILTER_NAME}'][@localSheetId='{self._sheet.place}']"
        for element in sheet.iterfind("{*}autoFilter[@ref]"):
            area = re.sub(r"([A-Z]+|\d+)", r"$\1", element.get("ref"))
            for name in package.edit(self._book).iterfind(own):
                name.text = f"{(name.text or '').rpartition('!')[0]}!{area}"
        for settings in package.edit(self._book).iterfind("{*}calcPr") if recalculate else ():
            settings.set("fullCalcOnLoad", "1")

    def _set_type(self, package: Package, output: Path) -> None:
        """Excel opens no workbook whose type and suffix differ."""
        wanted, part = WORKBOOK_TYPES.get(suffix_of(output)), "[Content_Types].xml"
        if wanted and wanted.encode() not in package.archive.read(part):
            for entry in package.edit(part):
                if entry.get("ContentType", "").endswith(".main+xml"):
                    entry.set("ContentType", wanted)


def _formulas(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if isinstance(cell, Formula)]
