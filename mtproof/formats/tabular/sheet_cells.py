"""Reading a worksheet's cells as Excel shows them."""

import re
from collections.abc import Iterator
from typing import Any

from openpyxl.utils import column_index_from_string, get_column_letter
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH
from openpyxl.utils.escape import unescape

from mtproof.formats.tabular.number_formats import BUILT_IN, shown
from mtproof.formats.tabular.package import Package
from mtproof.formats.tabular.rows import Formula, NotText

_COLUMNS_READ = 1000


def cells_of(sheet: Any) -> Iterator[tuple[int, Any, dict[int, Any]]]:
    """Each row's number and element, and its cells by their columns from 0."""
    number = 0
    for row in sheet.findall("{*}sheetData/{*}row"):
        number, cells, column = int(row.get("r") or number + 1), {}, -1
        for cell in row.iterchildren("{*}c"):  # A cell without a reference follows the one before.
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) - 1 if letters else column + 1
            cells[column] = cell
        yield number, row, cells


def reference(column: int, number: int) -> str:
    return f"{get_column_letter(column + 1)}{number}"


class CellReader:
    def __init__(self, package: Package, part: str) -> None:
        def first(kind: str, path: str) -> list[Any]:
            parts = package.related(part, kind).values()
            return [x for own in parts for x in package.read(own).iterfind(path)]

        def is_set(element: str, name: str) -> bool:
            return any(x.get(name) in ("1", "true") for x in book.iterfind(f"{{*}}{element}"))

        book = package.read(part)
        self._strings = list(map(_string, first("sharedStrings", "{*}si")))
        own = first("styles", "{*}numFmts/{*}numFmt")
        codes = BUILT_IN | {int(x.get("numFmtId")): x.get("formatCode") for x in own}
        styles = first("styles", "{*}cellXfs/{*}xf")
        self._formats = {n: codes.get(int(x.get("numFmtId", 0))) for n, x in enumerate(styles)}
        self._epoch = MAC_EPOCH if is_set("workbookPr", "date1904") else WINDOWS_EPOCH
        self._is_uncalculated = is_set("calcPr", "fullCalcOnLoad")

    def rows(self, sheet: Any) -> dict[int, list[str]]:
        """By their numbers, the rows that hold anything."""
        rows = {}
        for number, _, cells in cells_of(sheet):
            texts: list[str] = []
            for column in sorted(x for x in cells if x < _COLUMNS_READ and len(cells[x])):
                texts += [""] * (column - len(texts))
                texts.append(self._cell(cells[column], column, number, texts))
            if texts:
                rows[number] = texts
        return rows

    def _cell(self, cell: Any, column: int, number: int, before: list[str]) -> str:
        kind, saved, formula = cell.get("t"), cell.findtext("{*}v"), cell.findtext("{*}f")
        if formula is None:
            return self._value(cell, saved or "")
        # Libraries calculate nothing. They save no value, or 0.
        unsaved = not saved or (saved == "0" and self._is_uncalculated)
        if not unsaved or kind == "inlineStr" or (kind == "str" and saved == ""):
            return Formula(self._value(cell, saved or ""))
        if copied := re.fullmatch(rf"\$?([A-Z]{{1,2}})\$?{number}", formula):
            texts = before[column_index_from_string(copied[1]) - 1 :]
            if texts and type(texts[0]) is str:
                return Formula(texts[0])
        cause = f"the formula in {reference(column, number)} has no saved value."
        return NotText("", f"{cause} Open the workbook in a spreadsheet program, and save it.")

    def _value(self, cell: Any, saved: str) -> str:
        kind = cell.get("t", "n")
        if kind == "inlineStr":
            return "".join(map(_string, cell.iterchildren("{*}is")))
        if not saved or kind not in ("s", "b", "n"):
            return _unescaped(saved).removesuffix("T00:00:00" * (kind == "d"))
        if kind == "s":
            return self._strings[int(saved)]
        if kind == "b":
            return "TRUE" if saved in ("1", "true") else "FALSE"
        code = self._formats.get(int(cell.get("s", 0))) or "General"
        return shown(float(saved), code, self._epoch)


def _string(item: Any) -> str:
    """Without the phonetic guide that Japanese text may have."""
    texts = (x.text or "" for x in item.iter("{*}t") if not x.getparent().tag.endswith("}rPh"))
    return _unescaped("".join(texts))


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    return str(unescape(text)).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
