"""Setting cells in a worksheet's XML, and leaving the rest of it as it is."""

import re
from collections.abc import Mapping, Sequence

from openpyxl.utils import column_index_from_string, get_column_letter

from mtproof.formats.document import Value
from mtproof.formats.xml_tree import Element, Tree, new_element

_ESCAPED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"


def escaped(text: str) -> str:
    """Excel's spelling of the characters that XML cannot hold."""
    return _ESCAPED.sub(lambda match: f"_x{ord(match[0]):04X}_", text)


def set_cells(sheet: Tree, first: int, rows: Mapping[int, Sequence[Value]]) -> None:
    """Give each row, by its number, new values from the column `first`, counted from 0."""
    number = last_column = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number = int(row.get("r") or number + 1)
        cells, column = {}, 0
        for cell in row.findall("{*}c"):  # A cell without a reference follows the one before.
            letters = cell.get("r", "").rstrip("0123456789")
            column = column_index_from_string(letters) if letters else column + 1
            cells[column] = cell
        if number in rows:
            for column, value in enumerate(rows[number], first + 1):
                cells[column] = _cell(row, value)
            for column, cell in cells.items():
                cell.set("r", f"{get_column_letter(column)}{number}")
            row[:] = [*(cells[column] for column in sorted(cells)), *row.findall("{*}extLst")]
            row.attrib.pop("spans", "")
        last_column = max([last_column, *cells])
    for dimension in sheet.iterfind("{*}dimension"):
        dimension.set("ref", f"A1:{get_column_letter(last_column)}{number}")


def _cell(row: Element, value: Value) -> Element:
    cell = new_element(row, "c")
    if isinstance(value, str) and value:
        cell.set("t", "inlineStr")  # Which is never a formula
        cell.append(new_element(row, "is"))
        cell[0].append(new_element(row, "t", escaped(value), **{_XML_SPACE: "preserve"}))
    elif isinstance(value, int | float):
        cell.append(new_element(row, "v", str(value)))
    return cell
