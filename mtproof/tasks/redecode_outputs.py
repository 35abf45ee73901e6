"""What `redecode` writes."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition, Value, suffix_of
from mtproof.formats.names import is_plain
from mtproof.formats.opening import AlignedFiles, Input
from mtproof.formats.table import format_of
from mtproof.formats.writing import Outputs, Writer
from mtproof.results.result import Mended
from mtproof.support.errors import InputError
from mtproof.support.output import json_line, open_output, write_lines

Rows = Iterable[tuple[Unit, Mended]]
COLUMNS = ("mended", "edits")


def redecode_writer(output: Path, given: Input, edits: bool) -> Writer[Mended]:
    if edits:
        if not is_plain(output) and format_of(output) != "jsonl":
            raise InputError(f"--edits writes JSON Lines, not {suffix_of(output)}. Use .jsonl.")
        return partial(_write_edits, output)
    lines = given.document if isinstance(given.document, AlignedFiles) else None
    plain = partial(_write_text, lines) if lines else None
    outputs = Outputs(COLUMNS, _addition, {".edits.jsonl": _write_edits}, plain, prints_input=True)
    return outputs.writer(output, given)


def _write_text(files: AlignedFiles, output: Path, rows: Rows) -> None:
    with open_output(output) as stream:
        for (_, result), line in zip(rows, files.files[1].lines(), strict=True):
            stream.write(line.start + result.text + line.end)


def _write_edits(output: Path, rows: Rows) -> None:
    write_lines(output, (json_line(edit) for _, result in rows for edit in result.edit_records()))


def _addition(unit: Unit, result: Mended) -> Addition:
    values: dict[str, Value] = {"mended": result.text, "edits": len(result.edits)}
    note = f"before: {unit.mt}" if result.edits else ""
    return Addition(values, result.to_dict(), note, edits=result.edits)
