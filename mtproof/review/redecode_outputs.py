"""The formats that mended translations are written in."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from pathlib import Path

from mtproof.corpus.documents.document import Addition, Row, Value, suffix_of
from mtproof.corpus.documents.opening import AlignedFiles, Input, format_of, is_plain
from mtproof.corpus.documents.plain_table import TABLE_SUFFIXES, write_table
from mtproof.review.results import Mended
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, json_line, open_output, write_lines

MendedRow = tuple[Row, Mended]
Writer = Callable[[Iterable[MendedRow]], None]
COLUMNS = ("mended", "edits")


def writer_for(output: Path, given: Input, edits: bool) -> Writer:
    name = output.name.lower().removesuffix(".gz")
    if edits or name == "edits.jsonl" or name.endswith(".edits.jsonl"):
        return partial(_write_edits, output)
    if given.is_written_back_to(output) or (given.format and output == STANDARD_STREAM):
        return lambda rows: given.write(output, COLUMNS, (_addition(*row) for row in rows))
    if suffix_of(output) in TABLE_SUFFIXES:
        return partial(_write_table, output)
    if format_of(output) == "jsonl":
        return lambda rows: write_lines(output, (json_line(x.to_dict()) for _, x in rows))
    if is_plain(output) and isinstance(given.document, AlignedFiles):
        return partial(_write_text, output, given.document)
    raise InputError(
        f"mtproof does not write {Path(name).suffix or 'text'} files from this input. End the name "
        f"as the input's ends, or in {', '.join(TABLE_SUFFIXES)}, .jsonl or .edits.jsonl."
    )


def _write_text(output: Path, files: AlignedFiles, rows: Iterable[MendedRow]) -> None:
    with open_output(output) as stream:
        for (_, result), line in zip(rows, files.files[1].lines(), strict=True):
            stream.write(line.start + result.text + line.end)


def _write_edits(output: Path, rows: Iterable[MendedRow]) -> None:
    write_lines(output, (json_line(edit) for _, result in rows for edit in result.edit_records()))


def _write_table(output: Path, rows: Iterable[MendedRow]) -> None:
    cells = ((x.id, row.segment.source, row.segment.mt, x.text, len(x.edits)) for row, x in rows)
    write_table(output, chain([("id", "source", "mt", *COLUMNS)], cells))


def _addition(row: Row, result: Mended) -> Addition:
    values: dict[str, Value] = {"mended": result.text, "edits": len(result.edits)}
    note = f"before: {row.segment.mt}" if result.edits else ""
    return Addition(values, result.to_dict(), note, result.edits)
