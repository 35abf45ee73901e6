"""Writing a new table, for an output whose format is not the input's."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from mtproof.formats.document import Value, suffix_of
from mtproof.formats.tabular.delimited import cell_text, joined
from mtproof.support.errors import InputError
from mtproof.support.output import open_binary_output, open_output

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")
_EXCEL_ROWS, _EXCEL_CHARACTERS = 2**20, 32_767


def write_table(output: Path, rows: Iterable[Sequence[Value]]) -> None:
    if suffix_of(output) == ".xlsx":
        return write_workbook(output, rows)
    # Without a byte order mark, Excel does not take a CSV for UTF-8.
    delimiter, encoding = (",", "utf-8-sig") if suffix_of(output) == ".csv" else ("\t", "utf-8")
    with open_output(output, encoding) as stream:
        for row in rows:
            stream.write(joined([cell_text(value, delimiter) for value in row], delimiter) + "\n")
    return None


def write_workbook(output: Path, rows: Iterable[Sequence[Value]]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    from mtproof.formats.tabular.sheet_xml import escaped

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for number, row in enumerate(rows, 1):
        texts = {i: escaped(value) for i, value in enumerate(row) if isinstance(value, str)}
        if number > _EXCEL_ROWS or any(len(text) > _EXCEL_CHARACTERS for text in texts.values()):
            sheet.close()
            raise InputError(f"Row {number} is past Excel's limits of rows or text. Write a .csv.")
        cells = [WriteOnlyCell(sheet, texts.get(i, value)) for i, value in enumerate(row)]
        for index in texts:
            cells[index].data_type = "s"  # Or = would start a formula.
        sheet.append(cells)
    with open_binary_output(output) as stream:
        book.save(stream)
