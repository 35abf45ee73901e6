"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from mtproof.formats.document import ReadOptions
from mtproof.support.errors import InputError
from mtproof.text.locales import parse_locales

Source = Annotated[
    Path, Option("--source", "-s", metavar="SRC", help="Source text, a segment a line.")
]
Translation = Annotated[
    Path, Option("--translation", "-t", metavar="MT", help="Its machine translation.")
]
Tokenized = Annotated[
    bool, Option("--tokenized", help="Tokens are already separated by whitespace.")
]
Languages = Annotated[
    str | None,
    Option(
        "--languages", "-l", metavar="PAIR", help="Such as en-zh. Default: the file's or model's."
    ),
]
Model = Annotated[
    Path, Option("--model", "-m", metavar="MODEL", help="ready, fast, or a model's folder.")
]
Exact = Annotated[
    bool, Option("--exact", help="Run the encoder in float32, in place of the faster int8.")
]
Workers = Annotated[
    int | None,
    Option(
        min=1,
        metavar="N",
        envvar="MTPROOF_WORKERS",
        help="How many processes score. Default: one for each core, as memory allows.",
    ),
]

_INPUT = "Input"
File = Annotated[
    Path | None,
    Argument(
        metavar="FILE",
        help="CSV, TSV, XLSX, JSON Lines, Parquet, TMX, XLIFF or a catalogue. Or give -s and -t.",
        show_default=False,
    ),
]
SourceLines = Annotated[
    Path | None,
    Option(
        "--source",
        "-s",
        metavar="SRC",
        help="Source text, a segment a line.",
        rich_help_panel=_INPUT,
    ),
]
TranslationLines = Annotated[
    Path | None,
    Option(
        "--translation", "-t", metavar="MT", help="Its machine translation.", rich_help_panel=_INPUT
    ),
]
PostEdits = Annotated[
    Path | None,
    Option(
        "--reference",
        "-r",
        metavar="PE",
        help="The post-edited translation: lines, or a post-edited copy of the file.",
        rich_help_panel=_INPUT,
    ),
]
Columns = Annotated[
    str | None,
    Option(
        metavar="SOURCE,MT[,PE]",
        help="A table's columns, by name or by number from 1. Default: found from its header.",
        rich_help_panel=_INPUT,
    ),
]
Header = Annotated[
    bool | None,
    Option(
        "--header/--no-header",
        help="Whether a table has a header. Default: told from its first rows.",
        show_default=False,
        rich_help_panel=_INPUT,
    ),
]
Sheet = Annotated[
    str | None, Option(metavar="NAME", help="A workbook's sheet.", rich_help_panel=_INPUT)
]
Encoding = Annotated[
    str | None,
    Option(metavar="NAME", help="Such as cp1252 or gbk. Default: UTF-8.", rich_help_panel=_INPUT),
]
Format = Annotated[
    str | None,
    Option(
        "--format",
        metavar="NAME",
        help="Such as csv, jsonl, xliff, po or android. Default: from the file's name.",
        rich_help_panel=_INPUT,
    ),
]


def read_options(
    pair: str | None,
    columns: str | None,
    sheet: str | None,
    encoding: str | None,
    post_edits: bool = False,
    header: bool | None = None,
) -> ReadOptions:
    names = [name.strip() for name in columns.split(",")] if columns else []
    if names and (len(names) not in (2, 3) or not all(names) or "0" in names):
        raise InputError("--columns takes two or three names, or numbers from 1, as in 1,2.")
    locales = parse_locales(pair) if pair else None
    return ReadOptions(locales, names, sheet, encoding, post_edits=post_edits, header=header)
