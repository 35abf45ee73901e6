"""The same segments, written in each format."""

import csv
import io
import json
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.text.locales import parse_locales

CASES = Path(__file__).parent / "cases"
HEADER = ("Source", "MT", "Post-edit")
XLIFF = "urn:oasis:names:tc:xliff:document"
DIALECTS = (
    'xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0" xmlns:mq="MQXliff" '
    'xmlns:m="http://www.memsource.com/mxlf/2.0"'
)


def opened(path, pair=None, **options):
    return Location(path, options=ReadOptions(pair and parse_locales(pair), **options)).open()


def units_of(path, pair=None, **options):
    return list(opened(path, pair, **options).units())


def as_csv(rows, header=HEADER, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([header[: len(rows[0])], *rows])
    return text.getvalue()


def as_tsv(rows):
    return "".join("\t".join(row) + "\n" for row in [HEADER[: len(rows[0])], *rows])


def as_jsonl(rows):
    return "".join(json.dumps(dict(zip(HEADER, row, strict=False))) + "\n" for row in rows)


def as_xlsx(rows):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in [HEADER[: len(rows[0])], *rows]:
        book.active.append(row)
    for cell in (cell for row in book.active for cell in row):
        cell.data_type = "s"
    book.save(stream)
    return stream.getvalue()


def as_parquet(table, **options):
    """Of a table of Arrow's, or of rows."""
    if not isinstance(table, pa.Table):
        table = pa.Table.from_pylist([dict(zip(HEADER, row, strict=False)) for row in table])
    pq.write_table(table, stream := io.BytesIO(), **options)
    return stream.getvalue()


def tmx(units, source="EN-us"):
    header = f'<header srclang="{source}" segtype="sentence" datatype="plaintext"/>'
    return f'<tmx version="1.4">{header}<body>{units}</body></tmx>'


def xliff_1(units, target="zh-Hans", file="", root="", version="1.2"):
    """`file` and `root` are more attributes."""
    languages = f'source-language="en-US" target-language="{target}"'
    return (
        f'<xliff version="{version}" xmlns="{XLIFF}:{version}" {DIALECTS} {root}>'
        f'<file original="a" datatype="html" {languages} {file}><body>{units}</body></file></xliff>'
    )


def xliff_2(units, target="zh-CN"):
    root = f'<xliff version="2.1" xmlns="{XLIFF}:2.0" srcLang="en" trgLang="{target}">'
    return f'{root}<file id="f">{units}</file></xliff>'


def _units(template, rows):
    return "\n".join(template.format(n, *map(escape, row)) for n, row in enumerate(rows, 1))


def as_tmx(rows):
    source, target = '<tuv xml:lang="EN-us"><seg>{1}', '<tuv xml:lang="zh-CN"><seg>{2}'
    return tmx(_units(f"<tu>{source}</seg></tuv>{target}</seg></tuv></tu>", rows))


def as_xliff_1(rows):
    unit = '<trans-unit id="{0}"><source>{1}</source><target>{2}</target></trans-unit>'
    return xliff_1(_units(unit, rows))


def as_xliff_2(rows):
    unit = '<unit id="{0}"><segment><source>{1}</source><target>{2}</target></segment></unit>'
    return xliff_2(_units(unit, rows))


FORMATS = {
    "a.csv": as_csv,
    "a.tsv": as_tsv,
    "a.jsonl": as_jsonl,
    "a.xlsx": as_xlsx,
    "a.parquet": as_parquet,
    "a.tmx": as_tmx,
    "a.xlf": as_xliff_1,
    "a.xliff": as_xliff_2,
}
