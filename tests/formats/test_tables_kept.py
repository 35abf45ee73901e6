"""Over generated tables, `score`, `filter` and `redecode` change nothing but what they own."""

import csv
import io
import random
from zipfile import ZipFile

import openpyxl
import pytest

from mtproof import InputError
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.tasks.filter import filter_input
from mtproof.tasks.selection import Selection
from mtproof.text.locales import parse_locales
from tests import documents
from tests.fakes import WRONG

NAMES = ["Status", "score", "errors", "mended", "edits", "hter", "mtproof_score", "Price"]
CELLS = ["007", "NA", "1.10", 'a "b"', "a,b;c", "two\nlines", "好😀", " x ", "-1", "@me"]


def table(rng):
    """Rows with the header first, and the user's own columns in any order and under our names."""
    header = ["Source", "MT", *rng.sample(NAMES, rng.randrange(5))]
    rng.shuffle(header)
    rows = [header]
    for _ in range(rng.randint(1, 6)):
        word = rng.choice([WRONG, "offen", "zu"])
        texts = {"Source": "The door, he said, is open.", "MT": f"Die Tür, sagte er, ist {word}."}
        rows.append([texts.get(name) or rng.choice(CELLS) for name in header])
    return rows


def is_kept(row):
    return not any(WRONG in str(cell) for cell in row)


@pytest.mark.parametrize("seed", range(20))
def test_a_delimited_file(run, write, seed):
    rng = random.Random(seed)
    headed, delimiter, end = rng.random() < 0.7, rng.choice(",;\t"), rng.choice(["\n", "\r\n"])
    header, *rows = table(rng)
    quoting = csv.QUOTE_ALL if delimiter == "\t" and headed else rng.choice([0, csv.QUOTE_ALL])
    delimiter = delimiter if headed else ","
    columns = () if headed else [str(header.index(name) + 1) for name in ("Source", "MT")]
    rows = [header] * headed + rows
    encoding, lines = rng.choice(["utf-8", "utf-8-sig", "utf-16", "gb18030"]), []
    for row in rows:
        csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting).writerow(row)
        lines.append(text.getvalue().removesuffix("\r\n"))
    path = write("a.csv", "".join(line + end for line in lines).encode(encoding))
    options = {"columns": columns, "encoding": "gb18030" if encoding == "gb18030" else None}

    kept = run("filter", path, **options).read_bytes()
    assert kept == "".join(x + end for x in lines if is_kept([x])).encode(encoding)
    for command, added in (("score", 7), ("redecode", 9), ("score", 9), ("redecode", 9)):
        path = run(command, path, **options)
        text = path.read_bytes().decode(encoding)
        found = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))
        assert [row[:-added] for row in found] == rows
        assert all(line + delimiter in text for line in lines)


@pytest.mark.parametrize("seed", range(12))
def test_a_workbook(run, tmp_path, seed):
    rng, book = random.Random(seed), openpyxl.Workbook()
    sheet, above, rows = book.active, rng.choice([0, 2]), table(rng)
    for row in [["A title"], []][:above] + rows:
        sheet.append(row)
    first, last, width = above + 2, above + len(rows), len(rows[0])
    if rng.random() < 0.5:
        sheet.auto_filter.ref = f"A{first - 1}:{sheet.cell(last, width).coordinate}"
    if formulas := rng.random() < 0.4:
        for number in range(first, last + 1):
            sheet.cell(number, width + 1, f'=IF(LEN(A{number})>80,"long","")')
    if merged := rng.random() < 0.3:
        sheet.merge_cells(None, first, width + 2, last, width + 3)
    book.create_sheet("Other")["A1"] = f"=Sheet!A{last}" if (linked := rng.random() < 0.3) else 1
    book.save(original := tmp_path / "a.xlsx")
    before = list(openpyxl.load_workbook(original).active.values)

    def read(path):
        with ZipFile(original) as old, ZipFile(path) as new:
            changed = {name for name in old.namelist() if old.read(name) != new.read(name)}
        assert changed <= {"xl/worksheets/sheet1.xml", "xl/workbook.xml"}
        after = openpyxl.load_workbook(path)
        assert after.sheetnames == book.sheetnames
        assert after.active.merged_cells.ranges == sheet.merged_cells.ranges
        return after.active

    kept = [row for row in before if is_kept(row)]
    if formulas or merged or linked:
        kept = [row if is_kept(row) else (None,) * width + row[width:] for row in before]
    assert list(read(run("filter", original)).values) == kept
    path = original
    for command, added in (("score", 7), ("redecode", 9), ("score", 9), ("redecode", 9)):
        after = read(path := run(command, path))
        assert [row[:-added] for row in after.values] == before
        corner = after.cell(last, after.max_column).coordinate
        assert after.auto_filter.ref == (sheet.auto_filter.ref and f"A{first - 1}:{corner}")


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.jsonl", "a.xlsx"])
def test_filter_keeps_a_dropped_rows_other_languages(run, write, monkeypatch, name):
    monkeypatch.setattr(documents, "HEADER", header := ("English", "de-DE", "fr"))
    rows = [("Yes", "Ja", "Oui"), ("No", WRONG, "Non"), ("Door", WRONG, ""), ("Cat", "", "Chat")]
    content = documents.as_csv(rows, header) if name == "a.csv" else documents.FORMATS[name](rows)
    path, pair = write(name, content), parse_locales("en-de")
    output = run("filter", path, pair=pair)
    assert [(x.source, x.mt) for x in documents.units_of(output, "en-de")] == [
        ("Yes", "Ja"),
        ("No", ""),
        ("Cat", ""),
    ]
    assert [x.mt for x in documents.units_of(output, "en-fr")] == ["Oui", "Non", "Chat"]
    with pytest.raises(InputError, match="could not be joined"):
        filter_input(Location(path, options=ReadOptions(pair)), Selection(1), [output], shard="1/2")
