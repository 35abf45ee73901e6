"""Writing a new table, for an output whose format is not the input's."""

import io
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from mtproof.formats.document import Value, suffix_of
from mtproof.formats.tabular.delimited import cell_text, quoted
from mtproof.support.errors import InputError
from mtproof.support.output import open_binary_output, open_output

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
WORKBOOK_TYPES = {
    ".xlsx": f"{_TYPE}.sheet.main+xml",
    ".xlsm": "application/vnd.ms-excel.sheet.macroEnabled.main+xml",
}
_EXCEL_ROWS, _EXCEL_CHARACTERS = 2**20, 32_767
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN, _LINKS = (
    f"{_SCHEMAS}/spreadsheetml/2006/main",
    f"{_SCHEMAS}/officeDocument/2006/relationships",
)
_LINK = (
    f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">'
    f'<Relationship Id="rId1" Type="{_LINKS}/{{}}" Target="{{}}"/></Relationships>'
)
_PARTS = {
    "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
    '<Default Extension="rels" '
    'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    f'<Override PartName="/xl/workbook.xml" ContentType="{WORKBOOK_TYPES[".xlsx"]}"/>'
    f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_TYPE}.worksheet+xml"/></Types>',
    "_rels/.rels": _LINK.format("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": _LINK.format("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_LINKS}">'
    '<sheets><sheet name="Sheet" sheetId="1" r:id="rId1"/></sheets></workbook>',
}


def write_table(output: Path, rows: Iterable[Sequence[Value]]) -> None:
    if suffix_of(output) == ".xlsx":
        return _write_workbook(output, rows)
    if suffix_of(output) == ".parquet":
        from mtproof.formats.tabular.parquet import write_parquet

        return write_parquet(output, rows)
    # Without a byte order mark, Excel does not take a CSV for UTF-8.
    delimiter, encoding = (",", "utf-8-sig") if suffix_of(output) == ".csv" else ("\t", "utf-8")
    with open_output(output, encoding) as stream:
        for row in rows:
            cells = (quoted(cell_text(value, delimiter), delimiter) for value in row)
            stream.write(delimiter.join(cells) + "\n")
    return None


def _write_workbook(output: Path, rows: Iterable[Sequence[Value]]) -> None:
    """Packed in memory. openpyxl would pass the rows through a temporary file, on another disk."""
    from mtproof.formats.tabular.sheet_cells import reference
    from mtproof.formats.tabular.sheet_xml import escaped

    def cell(place: str, value: Value) -> str:
        if not isinstance(value, str):
            return f'<c r="{place}"><v>{value}</v></c>'
        text = f'<t xml:space="preserve">{escape(escaped(value), quote=False)}</t>'
        return f'<c r="{place}" t="inlineStr"><is>{text}</is></c>'

    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, part in _PARTS.items():
            archive.writestr(name, part)
        with archive.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(f'<worksheet xmlns="{_MAIN}"><sheetData>'.encode())
            for n, row in enumerate(rows, 1):
                if n > _EXCEL_ROWS or any(len(str(x)) > _EXCEL_CHARACTERS for x in row):
                    raise InputError(
                        f"Row {n} is past Excel's limits of rows or text. Write a .csv."
                    )
                cells = (cell(reference(i, n), x) for i, x in enumerate(row) if x not in (None, ""))
                sheet.write(f'<row r="{n}">{"".join(cells)}</row>'.encode())
            sheet.write(b"</sheetData></worksheet>")
    with open_binary_output(output) as stream:
        stream.write(content.getbuffer())
