"""Reading and writing Excel's workbooks."""

import io
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.utils.datetime import WINDOWS_EPOCH
from openpyxl.worksheet.table import Table

from mtproof import InputError
from mtproof.formats.opening import Location
from mtproof.formats.tabular.number_formats import shown
from mtproof.formats.tabular.plain_table import write_table
from mtproof.tasks.filter import filter_input
from mtproof.tasks.selection import Selection
from tests.documents import as_xlsx
from tests.formats.test_tables import CASES, ROWS, copied, extended, revised, scored, texts

JOB = [("Yes", "Ja"), ("No", "WRONG"), ("Door", "Tür")]


def book_of(rows):
    return openpyxl.load_workbook(io.BytesIO(as_xlsx(rows)))


def with_parts(path, changes):
    with ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    with ZipFile(path, "w") as archive:
        for name in parts | changes:
            archive.writestr(name, parts.get(name, "").replace(*changes.get(name, ("", ""))))
    return path


def filtered(book, folder):
    book.save(folder / "a.xlsx")
    filter_input(Location(folder / "a.xlsx"), Selection(0.5, None, None, ()), [folder / "b.xlsx"])
    return openpyxl.load_workbook(folder / "b.xlsx")


def test_a_workbook_keeps_every_other_part_and_gets_no_formula(tmp_path):
    book = book_of(ROWS)
    book.active.insert_rows(1, 2)
    book.active["A1"], book.active["A6"] = "A title", 7
    book.active["A6"].number_format = "000"
    other, chart = book.create_sheet("Totals"), BarChart()
    other.append([1, "=A1*2"])
    chart.add_data(Reference(other, 1, 1))
    other.add_chart(chart)
    book.save(path := tmp_path / "a.xlsx")
    assert texts(path) == ROWS

    output = extended(path, {"hter": 0.5, "words": "=A1\x01"})
    sheet = openpyxl.load_workbook(output).active
    assert [cell.value for cell in sheet[3]] == ["Source", "MT", "hter", "words"]
    assert (sheet["C4"].value, sheet["D4"].value, sheet["D4"].data_type) == (0.5, "=A1_x0001_", "s")
    before, after = ZipFile(path), ZipFile(output)
    changed = [name for name in before.namelist() if before.read(name) != after.read(name)]
    assert changed == ["xl/worksheets/sheet1.xml"]


@pytest.mark.parametrize(
    ("name", "first", "area"),
    [("formula_empty", "D", None), ("merged2", "E", None), ("autofilter", "C", "A1:I3")],
)
def test_results_go_in_free_columns_inside_the_filter(fake_model, tmp_path, name, first, area):
    once = scored(CASES / f"{name}.xlsx", tmp_path / "once.xlsx")
    before = openpyxl.load_workbook(CASES / f"{name}.xlsx").active
    after = openpyxl.load_workbook(scored(once, tmp_path / "twice.xlsx")).active
    assert all(after[x.coordinate].value == x.value for row in before for x in row if x.value)
    assert (after[f"{first}1"].value, after[f"{first}2"].value) == ("hter", 0.1)
    assert (after.max_column, after.auto_filter.ref) == (before.max_column + 7, area)


def test_results_are_replaced_in_a_workbook_without_a_header(fake_model, tmp_path):
    book = book_of(JOB[:1])
    book.active.delete_rows(1)
    book.save(path := tmp_path / "a.xlsx")
    for name in ("once.xlsx", "twice.xlsx"):
        path = scored(path, tmp_path / name, header=False)
        (row,) = openpyxl.load_workbook(path).active.values
        assert row == ("Yes", "Ja", 0.1, "ok", None, None, None, 90, None)


def test_an_excel_table_takes_in_the_results_and_its_totals_are_no_segment(tmp_path):
    book = book_of([*JOB, ("Total", "3")])
    book.active.add_table(Table(displayName="Job", ref="A1:B5", totalsRowCount=1))
    book.save(path := tmp_path / "a.xlsx")
    assert texts(path) == JOB
    table = openpyxl.load_workbook(extended(path, {"hter": 1})).active.tables["Job"]
    assert (table.ref, table.column_names) == ("A1:C5", ["Source", "MT", "hter"])


@pytest.mark.parametrize(
    ("cells", "merged", "other", "names"),
    [
        ({"C2": "=LEN(B2)"}, None, None, ["Column3", "hter"]),
        ({"C1": "Mine", "D3": 1}, None, None, ["Mine", "Column4", "hter"]),
        ({"C1": "Price", "D1": "price"}, None, None, []),
        ({"C1": 2024}, None, None, []),
        ({}, "C2:C3", None, []),
        ({"D1": "Term", "D2": "a"}, None, "D1:D2", []),
    ],
)
def test_a_table_grows_over_the_columns_between_where_excel_allows(
    tmp_path, cells, merged, other, names
):
    sheet = book_of(JOB).active
    for place, value in cells.items():
        sheet[place] = value
    if merged:
        sheet.merge_cells(merged)
    for name, area in filter(all, [("Job", "A1:B4"), ("Terms", other)]):
        sheet.add_table(Table(displayName=name, ref=area))
    sheet.parent.save(path := tmp_path / "a.xlsx")
    after = openpyxl.load_workbook(extended(path, {"hter": 1})).active
    table = after.tables["Job"]
    assert table.column_names == [x.value for x in after[table.ref][0]] == ["Source", "MT", *names]
    assert all(after[place].value == value for place, value in cells.items())
    assert not other or after.tables["Terms"].ref == other


def test_the_type_fits_the_suffix_and_macros_are_never_lost(fake_model, write, tmp_path):
    def has_macro_type(path):
        return b"macroEnabled" in ZipFile(path).read("[Content_Types].xml")

    assert not has_macro_type(scored(CASES / "macro.xlsm", tmp_path / "a.xlsx"))
    assert has_macro_type(scored(tmp_path / "a.xlsx", tmp_path / "b.xlsm"))
    link = '<Relationship Id="v" Type="x/vbaProject" Target="vbaProject.bin"/></Rel'
    changes = {"xl/_rels/workbook.xml.rels": ("</Rel", link), "xl/vbaProject.bin": ("", "code")}
    path = with_parts(copied(write, "macro.xlsm"), changes)
    assert ZipFile(scored(path, tmp_path / "c.xlsm")).read("xl/vbaProject.bin") == b"code"
    with pytest.raises(InputError, match=r"cannot hold its macros.*\.xlsm"):
        scored(path, tmp_path / "c.xlsx")


def test_cells_read_as_they_are_shown_and_an_unsaved_formula_is_named():
    expected = ["15%", "1. May 2024", "1,200.50 $", "Hello world", "#N/A", "_x0041_"]
    assert [mt for _, mt in texts(CASES / "formats.xlsx")] == expected
    with pytest.raises(InputError, match="the formula in B2 has no saved value"):
        texts(CASES / "formula.xlsx")


def test_shared_strings_and_saved_formulas_as_excel_writes_them(write):
    row = '<c t="s"><v>0</v></c><c t="str"><f>A2</f><v>_xD83D__xDE00_</v></c>'
    item = "<si><r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></si>"
    link = '<Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/></Rel'
    changes = {
        "xl/worksheets/sheet1.xml": ("</sheetData>", f"<row>{row}</row></sheetData>"),
        "xl/_rels/workbook.xml.rels": ("</Rel", link),
        "xl/strings.xml": ("", f'<sst xmlns="urn:x">{item}</sst>'),
    }
    path = with_parts(copied(write, "chartsheet.xlsx"), changes)
    assert texts(extended(path, {"new": 1})) == [("Open.", "Auf."), ("東京", "😀")]


@pytest.mark.parametrize(
    ("number", "code", "text"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (0.125, "0.0%", "12.5%"),
        (2.5, "0", "3"),
        (-1234.5, "#,##0.00_);[Red](#,##0.00)", "(1,234.50)"),
        (-3, "[$€-407] 0.00", "-€ 3.00"),
        (5, '0" kg"', "5 kg"),
        (551234, "000\\-0000", "055-1234"),
        (12345, "0.00E+00", "1.23E+04"),
        (0.5, "# ?/?", "0.5"),
        (45413.75, "dddd dd/mm/yy h:mm AM/PM", "Wednesday 01/05/24 6:00 PM"),
        (45413, "[$-407]d\\. mmmm yyyy;@", "1. Mai 2024"),
        (1.5, "[h]:mm:ss", "36:00:00"),
        (1e300, "yyyy", "1e+300"),
    ],
)
def test_number_formats(number, code, text):
    assert shown(number, code, WINDOWS_EPOCH) == text


@pytest.mark.parametrize("name", ["glossary.xlsx", "chartsheet.xlsx", "strict.xlsx"])
def test_other_sheets_and_strict_workbooks_are_no_obstacle(fake_model, tmp_path, name):
    (row,) = texts(CASES / name)
    assert texts(scored(CASES / name, tmp_path / name), columns=["1", "status"]) == [(row[0], "ok")]


def test_a_second_sheet_of_segments_needs_a_choice(tmp_path):
    book = book_of(ROWS)
    book.copy_worksheet(book.active).title = "More"
    book.save(path := tmp_path / "a.xlsx")
    with pytest.raises(InputError, match=r"Sheet, More\. Choose one with --sheet"):
        texts(path)
    assert texts(path, sheet="more") == ROWS
    book.active["C1"] = "Target"
    book.save(path)
    with pytest.raises(InputError, match=r"2 columns could be the MT.*--sheet"):
        texts(path)


def test_filter_closes_up_rows_that_nothing_refers_to(fake_model, tmp_path):
    book = book_of(JOB)
    book.active.auto_filter.ref = "A1:B4"
    book.create_sheet("Notes")["A1"] = "Mine"
    after = filtered(book, tmp_path)
    assert list(after.active.values)[1:] == [JOB[0], JOB[2]]
    assert (after.active.auto_filter.ref, after["Notes"]["A1"].value) == ("A1:B3", "Mine")


def test_filter_moves_no_cell_that_a_formula_may_refer_to(fake_model, tmp_path):
    book = book_of(JOB)
    book.active["C1"], book.active["C3"], book.active["D3"] = "Cost", "=LEN(A4)*D3", 0.08
    assert list(filtered(book, tmp_path).active.values)[2:] == [
        (None, None, "=LEN(A4)*D3", 0.08),
        (*JOB[2], None, None),
    ]
    assert texts(tmp_path / "b.xlsx") == [JOB[0], JOB[2]]
    book.active["B2"] = "=A2"
    with pytest.raises(InputError, match="B2 is a formula's, so it cannot be dropped"):
        filtered(book, tmp_path)


def test_filter_spares_what_stands_beside_the_segments(fake_model, tmp_path):
    book = book_of(JOB)
    for number, cells in enumerate(
        [("Mine", "Term"), (1, "a"), (2, "b"), (3, "c"), (None, "d")], 1
    ):
        book.active[f"C{number}"], book.active[f"E{number}"] = cells
    assert list(filtered(book, tmp_path).active.values)[2:] == [
        (None, None, None, None, "b"),
        (*JOB[2], 3, None, "c"),
        (None, None, None, None, "d"),
    ]
    assert texts(tmp_path / "a.xlsx") == JOB


@pytest.mark.parametrize("formula", ["", '<c t="str"><f>B3</f><v>WRONG</v></c>'])
def test_filter_leaves_no_trace_of_a_dropped_text(fake_model, tmp_path, formula):
    """Excel keeps all sheets' texts in one list, and saves what each formula showed."""

    def row(*strings, more=""):
        return f"""<row>{"".join(f'<c t="s"><v>{x}</v></c>' for x in strings)}{more}</row>"""

    strings = "Source", "MT", "Note", "Yes", "Ja", "Secret", "WRONG", "Shared"
    rows = row(0, 1, 2) + row(3, 4) + row(5, 6, 7, more=formula)
    link = '<Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/></Rel'
    (book := openpyxl.Workbook()).create_sheet("Notes")
    book.save(path := tmp_path / "a.xlsx")
    changes = {
        "xl/worksheets/sheet1.xml": ("</sheetData>", f"{rows}</sheetData>"),
        "xl/worksheets/sheet2.xml": ("</sheetData>", f"{row(7)}</sheetData>"),
        "xl/_rels/workbook.xml.rels": ("</Rel", link),
        "xl/strings.xml": ("", f"<sst>{''.join(f'<si><t>{x}</t></si>' for x in strings)}</sst>"),
    }
    output = tmp_path / "b.xlsx"
    filter_input(Location(with_parts(path, changes)), Selection(0.5), [output])
    with ZipFile(output) as archive:
        content = b"".join(map(archive.read, archive.namelist())).decode()
    assert [x for x in strings if f">{x}<" not in content] == ["Secret", "WRONG"]
    assert texts(output) == JOB[:1]


def test_a_reviewers_text_replaces_one_cell(write):
    path = revised(write("a.xlsx", as_xlsx(JOB)), None, "=Nein", "Tür")
    assert texts(path) == [JOB[0], ("No", "=Nein"), JOB[2]]
    assert openpyxl.load_workbook(path).active["B3"].data_type == "s"


def test_a_new_workbook_holds_text_and_numbers(tmp_path):
    write_table(path := tmp_path / "a.xlsx", [["=1+1", None, 0.5, " <a> & "]])
    (row,) = openpyxl.load_workbook(path).active
    assert ([x.value for x in row], row[0].data_type) == (["=1+1", None, 0.5, " <a> & "], "s")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("name", ["own.csv", "merged2.xlsx"])
def test_a_full_disk_is_the_systems_own_error(fake_model, tmp_path, name):
    (output := tmp_path / "full.xlsx").symlink_to("/dev/full")
    with pytest.raises(OSError, match="No space left"):
        scored(CASES / name, output)
