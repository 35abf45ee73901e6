"""Changing cells in a worksheet's XML, and leaving the rest of it as it is."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from lxml import etree
from openpyxl.utils import range_boundaries

from mtproof.formats.document import Value
from mtproof.formats.tabular.rows import MOST_COLUMNS
from mtproof.formats.tabular.sheet_cells import cells_of, reference

_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def escaped(text: str) -> str:
    """Excel's spelling of the characters that XML cannot hold."""
    return _ESCAPED.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def bounds(element: Any) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of its range, counted from 1."""
    left, top, right, bottom = range_boundaries(element.get("ref"))
    return left or 1, top or 1, right or 1, bottom or 2**20


def resize(element: Any, right: int = 0, fewer_rows: int = 0) -> None:
    left, top, own, bottom = bounds(element)
    corner = reference(max(right, own) - 1, max(top, bottom - fewer_rows))
    element.set("ref", f"{reference(left - 1, top)}:{corner}")


def filters(parent: Any) -> Iterator[Any]:
    """The ranges that a sheet or a table filters and sorts."""
    return (x for x in parent.iter("{*}autoFilter", "{*}sortState") if x.get("ref"))


def would_cover(element: Any, other: Any) -> bool:
    """Whether the first range, if it grew to the right, would reach into the other."""
    _, top, right, bottom = bounds(element)
    _, other_top, other_right, other_bottom = bounds(other)
    return other_right > right and other_top <= bottom and other_bottom >= top


def can_widen(sheet: Any, table: Any, tables: Iterable[Any], names: Mapping[int, str]) -> bool:
    """An Excel table holds no other, no merged cell and no array, and its headings are texts."""
    arrays = sheet.iterfind("{*}sheetData/*/*/{*}f[@t='array']")
    obstacles = *tables, *sheet.iter("{*}mergeCell"), *sheet.findall("{*}autoFilter[@ref]"), *arrays
    every = [*(x.get("name") for x in table.iter("{*}tableColumn")), *names.values()]
    headings = next((own for n, _, own in cells_of(sheet) if n == bounds(table)[1]), {})
    return (
        table.get("tableType", "worksheet") == "worksheet"
        and not any(would_cover(table, x) for x in obstacles)
        and len({name.lower() for name in every}) == len(every)
        and all(_is_text(headings[x]) for x in names if x in headings)
    )


def _is_text(cell: Any) -> bool:
    return not len(cell) or cell.get("t") in ("s", "inlineStr")


def widen(table: Any, names: Mapping[int, str]) -> None:
    columns = table.find("{*}tableColumns")
    last = max(int(column.get("id")) for column in columns)
    for number, name in enumerate(names.values(), last + 1):
        spelled = escaped(name).replace("\n", "_x000a_")
        add_child(columns, "tableColumn", id=str(number), name=spelled)
    columns.set("count", str(len(columns)))
    for element in (table, *filters(table)):
        resize(element, max(names) + 1)


def shared_strings(sheet: Any) -> set[int]:
    """Those that its cells use."""
    return {int(x.text) for x in sheet.iterfind("{*}sheetData/*/{*}c[@t='s']/{*}v") if x.text}


def first_free_column(sheet: Any, tables: Collection[Any], top: int) -> int:
    """From 0: past every value, formula, table, merged cell, link and hidden column."""
    cells = (each for _, _, own in cells_of(sheet) for each in own.items())
    # A cell with neither a value nor a style is an empty result of an earlier run.
    used = max((column + 1 for column, x in cells if len(x) or not x.get("s")), default=0)
    ranges = [*tables, *sheet.iter("{*}mergeCell", "{*}hyperlink", "{*}f")]
    corners = (bounds(x)[2:] for x in ranges if x.get("ref"))
    free = max([used, *(right for right, bottom in corners if bottom >= top)])
    for hidden in sheet.iterfind("{*}cols/{*}col"):
        first, last = int(hidden.get("min")), int(hidden.get("max"))
        if hidden.get("hidden") in ("1", "true") and first < free + 10 and last < MOST_COLUMNS:
            free = max(free, last)
    return free


def set_cells(sheet: Any, rows: Mapping[int, Mapping[int, Value]]) -> None:
    """By the row's number and the column from 0. A formula stays, and loses its saved value."""
    for number, row, cells in cells_of(sheet):
        if not rows.get(number):
            continue
        for column, value in rows[number].items():
            if column not in cells:
                cells[column] = add_child(row, "c")
            _set(cells[column], value)
        for column, cell in cells.items():
            cell.set("r", reference(column, number))
        row[:] = [*(cells[column] for column in sorted(cells)), *row.findall("{*}extLst")]
        row.attrib.pop("spans", "")


def _set(cell: Any, value: Value) -> None:
    cell[:] = cell.findall("{*}f")
    for name in ("t", "vm"):
        cell.attrib.pop(name, "")
    if isinstance(value, str) and value:
        cell.set("t", "inlineStr")  # Which is never a formula
        add_child(add_child(cell, "is"), "t", **{_XML_SPACE: "preserve"}).text = escaped(value)
    elif isinstance(value, int | float):
        add_child(cell, "v").text = str(value)


def add_child(parent: Any, name: str, /, **attributes: str) -> Any:
    return etree.SubElement(parent, etree.QName(etree.QName(parent).namespace, name), attributes)


def remove_rows(sheet: Any, numbers: Collection[int]) -> None:
    """Only for a sheet whose rows nothing else refers to."""
    gone = 0
    for number, row, cells in cells_of(sheet):
        if number in numbers:
            row.getparent().remove(row)
            gone += 1
        elif gone:
            row.set("r", str(number - gone))
            for column, cell in cells.items():
                cell.set("r", reference(column, number - gone))
    for element in (*filters(sheet), *sheet.iter("{*}sortCondition", "{*}dimension")):
        bottom = bounds(element)[3]
        resize(element, fewer_rows=sum(number <= bottom for number in numbers))
