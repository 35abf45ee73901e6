"""Reading and writing CSV, TSV, XLSX and JSON Lines, as users save them."""

import csv
import gzip
import io
import json
from zipfile import ZipFile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl.chart import BarChart, Reference

from mtproof import InputError
from mtproof.formats.document import Addition, ReadOptions
from mtproof.formats.opening import Location
from mtproof.text.languages import parse_pair
from tests.documents import FORMATS, as_csv, as_jsonl, as_tsv, as_xlsx

ROWS = [
    ('He said "go", then; left.', "他说“走”，然后就离开了这个房间。"),
    ("NA", "null"),
    ("007", "None"),
    ("=1+1", "<b>这是我们的第一个产品 &amp; 服务</b>"),
]
GERMAN = [("Size of the door", "Größe der Tür"), ("It costs 5 €", "Dafür zahlt man 5 €")]


def opened(path, **options):
    return Location(path, options=ReadOptions(**options)).open()


def texts(path, **options):
    return [(row.segment.source, row.segment.mt) for row in opened(path, **options).units()]


def extended(path, values, name="out"):
    given, output = opened(path), path.with_stem(name)
    given.write(output, list(values), [Addition(values, values)] * given.count)
    return output


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("packed", [False, True])
def test_every_format_gives_the_same_text(write, name, packed):
    content = FORMATS[name](ROWS)
    content = content if isinstance(content, bytes) else content.encode()
    assert (
        texts(write(f"{name}.gz", gzip.compress(content)) if packed else write(name, content))
        == ROWS
    )


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + as_csv(ROWS).rstrip(),
        as_csv(ROWS, lineterminator="\r"),
        as_csv(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL),
        "sep=;\n" + as_csv(ROWS, ("SOURCE", "Target"), delimiter=";"),
        "Job 12, week 3\n\n"
        + as_csv(ROWS, ("source text", "Translation")).replace("\r\n", "\n,\n\n"),
        as_csv([(*row, "0,5") for row in ROWS], ("en-US", "Chinese", "Rate"), delimiter=";"),
        as_csv(ROWS).encode("utf-16"),
        "Source:,English,Target:,German\n" + as_csv(ROWS),
        "Source,English\nTarget,Chinese\n" + as_csv(ROWS, ("en", "zh")),
        as_csv(ROWS).encode("gbk"),
    ],
)
def test_a_table_saved_in_another_way_reads_the_same(write, content):
    assert texts(write("A.CSV", content)) == ROWS


def test_windows_1252_is_read_and_written_and_an_encoding_can_be_forced(write):
    path = write("a.csv", as_csv(GERMAN).encode("cp1252"))
    assert texts(path) == GERMAN
    assert "Tür,ß" in extended(path, {"new": "ß"}).read_bytes().decode("cp1252")
    assert texts(path, encoding="cp1251")[0][1] == "GrцЯe der Tьr"
    with pytest.raises(InputError, match="line 2: this is not utf-8 text"):
        texts(path, encoding="utf-8")


def test_bare_quotes_in_a_tsv_merge_no_rows(write):
    rows = [('"Open', "a"), ('close"', "b"), ('"Both"', '5" disk')]
    assert texts(write("a.tsv", as_tsv(rows))) == rows


@pytest.mark.parametrize("cell", ['a "b"', "two\nlines"])
def test_a_tsv_that_a_spreadsheet_quoted_is_unquoted(write, cell):
    rows = [(cell, "a"), ("b", "c")]
    assert texts(write("a.txt", as_csv(rows, delimiter="\t").encode("utf-16"))) == rows


@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
def test_only_a_line_feed_ends_a_row(write, name):
    odd = "a\rb\u2028c\x85d\x1ee"
    assert texts(write(name, f"source\tmt\n{odd}\tx\n")) == [(odd, "x")]


def test_columns_ids_and_languages(write):
    path = write("a.csv", "ID,Source (en-GB),Target (de),MT (de)\nk1,a,b,c\n")
    with pytest.raises(InputError, match=r"line 1: 2 columns could be the MT.*4 'MT.*--columns"):
        texts(path)
    for columns in (["2", "4"], ["source en-gb", "MT (de)"]):
        given = opened(path, columns=columns)
        assert [(row.id, row.segment.mt) for row in given.units()] == [("k1", "c")]
        assert given.pair == ("en", "de")
    with pytest.raises(InputError, match="holds en-de, not en-zh"):
        opened(path, columns=["2", "4"], pair=parse_pair("en-zh"))


def test_a_table_without_a_header_needs_column_numbers(write):
    path = write("a.tsv", "Hello\tHallo\nYes\tJa\n")
    with pytest.raises(InputError, match="--columns 1,2"):
        texts(path)
    assert texts(path, columns=["1", "2"]) == [("Hello", "Hallo"), ("Yes", "Ja")]
    rows = [("kg", "kg"), ("Hello, world", ""), ("It", "Es"), ("Source", "Target")]
    for name, delimiter in (("b.tsv", "\t"), ("b.csv", ";")):
        assert texts(write(name, list(map(delimiter.join, rows))), columns=["1", "2"]) == rows


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", 'source,mt\na,b\n"open,c\nd,e\n', "line 3: a quoted cell"),
        ("a.csv", "source,mt\nYes, please,Ja\n", "line 2: found 3 cells"),
        ("a.csv", "", "is empty"),
        ("a.jsonl", '{"source": "a", "mt": "b"}\n{"source": "a"}\n', "line 2: no header"),
        ("a.jsonl", '{"source": "a", "mt": ["b"]}\n', "line 1: 'mt' does not hold text"),
        ("a.jsonl", '{"source": "\\ud800", "mt": "b"}\n', "does not hold text"),
        ("a.xlsx", "source,mt\n", "not a readable workbook"),
        ("a.csv.gz", "source,mt\n", "gzip data is damaged"),
        ("a.docx", "", "format of .* is not known"),
    ],
)
def test_a_file_that_cannot_be_understood_is_refused(write, name, content, message):
    with pytest.raises(InputError, match=message):
        opened(write(name, content))


cells = st.text(st.sampled_from("ab \"',;\t\n\r=好😀"), max_size=6)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=50)
@given(
    st.lists(st.tuples(cells.map("x{}".format), cells), min_size=1, max_size=4),
    st.sampled_from(",;"),
)
def test_a_csv_survives_a_round_trip(write, rows, delimiter):
    rows = [tuple(cell.replace("\r\n", "\n") for cell in row) for row in rows]
    path = write("a.csv", as_csv(rows, delimiter=delimiter))
    assert texts(path) == rows
    written = extended(path, {"new": 'a "b", c; d'}).read_bytes().decode()
    _, *found = csv.reader(io.StringIO(written, newline=""), delimiter=delimiter)
    assert found == [[*row, 'a "b", c; d'] for row in rows]


def test_new_columns_keep_the_rest_and_replace_only_an_earlier_runs(write):
    path = write("a.csv", '\ufeffTitle\r\n\r\n"Source";MT;Status\r\n=a;"b"\r\n')
    once = extended(path, {"hter": 0.25, "status": "@x"})
    assert once.read_bytes().decode() == (
        '\ufeffTitle\r\n\r\n"Source";MT;Status;mtproof_hter;mtproof_status\r\n=a;"b";;0,25;\'@x\r\n'
    )
    twice = extended(once, {"hter": 0, "status": "ok"}, "again")
    assert twice.read_text().endswith("mtproof_status\n=a;b;;0;ok\n")


def test_json_lines_keep_their_own_fields(write):
    path = write("a.jsonl", '{"id": 7, "source": 1.50, "mt": null, "x": [1e3]}\n')
    (row,) = opened(path).units()
    assert (row.id, row.segment.source, row.segment.mt) == (7, "1.50", "")
    once = extended(path, {"id": 7, "hter": 0.5, "source": []})
    assert once.read_text().startswith(path.read_text()[:-2])
    again = json.loads(extended(once, {"id": 7, "hter": 0.1, "source": []}, "again").read_text())
    assert (again["hter"], again["source"], again["mtproof_source"]) == (0.1, 1.5, [])
    assert texts(write("b.jsonl", "\ufeff" + as_jsonl(ROWS).replace("\n", "\r\n\n"))) == ROWS


def test_a_workbook_keeps_every_other_part_and_gets_no_formula(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(ROWS)))
    book.active.insert_rows(1, 2)
    book.active["A1"], book.active["A6"] = "A title", 7
    book.active["A6"].number_format = "000"
    other, chart = book.create_sheet("Totals"), BarChart()
    other.append([1, "=A1*2"])
    chart.add_data(Reference(other, 1, 1))
    other.add_chart(chart)
    book.save(path := tmp_path / "a.xlsx")
    assert texts(path) == ROWS

    output = extended(
        extended(path, {"hter": 1, "words": ""}), {"hter": 0.5, "words": "=A1\x01"}, "b"
    )
    sheet = openpyxl.load_workbook(output).active
    assert [cell.value for cell in sheet[3]] == ["Source", "MT", "hter", "words"]
    assert (sheet["C4"].value, sheet["D4"].value, sheet["D4"].data_type) == (0.5, "=A1_x0001_", "s")
    before, after = ZipFile(path), ZipFile(output)
    changed = [name for name in before.namelist() if before.read(name) != after.read(name)]
    assert changed == ["xl/worksheets/sheet1.xml"]


def test_a_second_sheet_of_segments_needs_a_choice(tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(as_xlsx(ROWS)))
    book.copy_worksheet(book.active).title = "More"
    book.save(path := tmp_path / "a.xlsx")
    with pytest.raises(InputError, match=r"Sheet, More\. Choose one with --sheet"):
        texts(path)
    assert texts(path, sheet="more") == ROWS
