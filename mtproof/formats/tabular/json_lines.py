"""JSON Lines files, with an object for each segment."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from mtproof.corpus.unit import Unit
from mtproof.formats.document import Additions, ReadOptions
from mtproof.formats.lines import TextFile
from mtproof.formats.tabular.header import Layout, find_layout, no_header
from mtproof.support.output import json_line, open_output

_CACHED_LAYOUTS = 1000
_OWN_KEY = "mtproof"


class _Number(str):
    """A number where text belongs stays as it was typed."""


class JsonLinesFile:
    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        self._file, self._options = file.encoded_in(options.encoding), options
        self._layouts: dict[tuple[str, ...], Layout] = {}
        first = next(self._records(), None)
        self.pair = self._layout(first[0], first[2]).pair if first else None

    def _records(self) -> Iterator[tuple[int, str, dict[str, Any]]]:
        for number, line in enumerate(self._file.decoded(), 1):
            if not (line := line.removeprefix("\ufeff")).strip():
                continue
            try:
                record = json.loads(line, parse_int=_Number, parse_float=_Number)
            except (json.JSONDecodeError, RecursionError) as error:
                detail = getattr(error, "msg", "it is nested too deeply")
                cause = f"this is not JSON Lines ({detail}). Write one object on each line."
                raise self._file.error(number, cause) from error
            if not isinstance(record, dict):
                raise self._file.error(number, "this is no object. Write one on each line.")
            yield number, line, record

    def _layout(self, number: int, record: dict[str, Any]) -> Layout:
        keys, name = tuple(record), f"{self._file.name}, line {number}"
        if keys not in self._layouts:
            if len(self._layouts) > _CACHED_LAYOUTS:
                self._layouts.clear()
            if not (layout := find_layout(self._file.name, [keys], self._options, number)):
                raise no_header(name, [keys], self._options)
            if any(x.pair != layout.pair for x in self._layouts.values()):
                raise self._file.error(number, "its languages are not those of the lines above.")
            self._layouts[keys] = layout
        return self._layouts[keys]

    def units(self) -> Iterator[Unit]:
        for row_number, (number, _, record) in enumerate(self._records(), 1):
            layout, values = self._layout(number, record), list(record.values())
            for column in layout.texts:
                if not isinstance(values[column], str | None) or _has_surrogate(values[column]):
                    cause = f"{list(record)[column]!r} does not hold text. Make it a valid string."
                    raise self._file.error(number, cause)
            row = layout.row(row_number, [str(x) if isinstance(x, str) else "" for x in values])
            own_id = None if layout.id is None else values[layout.id]
            whole = isinstance(own_id, _Number) and own_id.isdecimal() and len(own_id) < 20
            yield replace(row, id=int(row.id)) if whole else row

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        """A field whose name the record has gets a prefix. An earlier run's fields are replaced."""
        with open_output(output) as stream:
            for (_, line, record), addition in zip(self._records(), additions, strict=True):
                if addition is None:
                    continue
                line = line.strip()
                extended = _extended(line, record, columns[0], addition.record) if columns else line
                stream.write(f"{extended}\n")


def _extended(line: str, record: dict[str, Any], kind: str, fields: Mapping[str, Any]) -> str:
    """Under `mtproof`, a record lists the fields that were added with each `kind` of result."""
    listing = record.get(_OWN_KEY)
    if isinstance(listing, dict):
        stale = [_OWN_KEY, *listing.get(kind, ())]
        record = {key: value for key, value in json.loads(line).items() if key not in stale}
        line = json_line(record)
    taken = {key.lower() for key in record}
    new = {
        f"{_OWN_KEY}_{key}" if key in taken else key: value
        for key, value in fields.items()
        if key != "id" or key not in taken
    }
    if _OWN_KEY not in record:
        new[_OWN_KEY] = (listing or {}) | {kind: list(new)}
    return f"{line[:-1]}, {json_line(new)[1:]}"


def _has_surrogate(text: str | None) -> bool:
    return bool(text) and str(text).encode(errors="ignore").decode() != text
