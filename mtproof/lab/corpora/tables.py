"""Corpora with a segment to a row: TSV and JSON Lines."""

import json
from collections.abc import Iterator, Mapping

from mtproof.corpus.segment import Segment
from mtproof.formats.lines import TextFile

Columns = Mapping[str, str | int]
"""For each of a Segment's texts, its column's name or its number from 1."""


def read_tsv(file: TextFile, columns: Columns) -> Iterator[Segment]:
    """Named columns need a header, and rows above it are skipped.

    Quotes are plain text, unless every name in the header has them.
    """
    rows = ((number, line.split("\t")) for number, line in enumerate(file, 1) if line.strip())
    names = {column.lower() for column in columns.values() if isinstance(column, str)}
    header: list[str] = []
    quoted = False
    while not names <= set(header):
        if (row := next(rows, None)) is None:
            cause = f"no header has the columns {sorted(names)}, separated by tabs."
            raise file.error(1, f"{cause} Check their names, or give their numbers.")
        quoted = all(map(_is_quoted, row[1]))
        header = [cell.strip('" ').lower() for cell in row[1]]
    if repeated := [name for name in names if header.count(name) > 1]:
        raise file.error(1, f"several columns are named {repeated[0]}. Give the number of one.")
    positions = {
        text: header.index(column.lower()) if isinstance(column, str) else column - 1
        for text, column in columns.items()
    }
    for number, cells in rows:
        if not all(0 <= position < len(cells) for position in positions.values()):
            raise file.error(
                number,
                f"found {len(cells)} tab-separated columns, so one of {list(columns.values())} "
                "is missing. Columns count from 1, and a cell cannot hold a line break.",
            )
        if header and any(cell.strip() for cell in cells[len(header) :]):
            cause = f"found {len(cells)} columns under a header of {len(header)}."
            raise file.error(number, f"{cause} Take out the tab inside a cell.")
        if quoted:
            cells = [x[1:-1].replace('""', '"') if _is_quoted(x) else x for x in cells]
        yield _segment({text: cells[position] for text, position in positions.items()})


def read_jsonl(file: TextFile, columns: Columns) -> Iterator[Segment]:
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            # A number where text belongs stays as it was typed.
            record = json.loads(line, parse_int=str, parse_float=str)
        except json.JSONDecodeError as error:
            cause = f"this is not JSON ({error.msg}). Write one object on each line."
            raise file.error(number, cause) from error
        fields = record.items() if isinstance(record, dict) else ()
        values = {key.lower(): "" if value is None else value for key, value in fields}
        for key in columns.values():
            if not isinstance(values.get(str(key).lower()), str):
                raise file.error(number, f"there is no text under the key {key!r}. Check its name.")
        yield _segment({text: values[str(key).lower()] for text, key in columns.items()})


def _is_quoted(cell: str) -> bool:
    return len(cell) > 1 and cell[0] == cell[-1] == '"'


def _segment(texts: Mapping[str, str]) -> Segment:
    return Segment(texts["source"], texts.get("mt", ""), texts.get("reference", ""))
