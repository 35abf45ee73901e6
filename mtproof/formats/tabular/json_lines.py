"""JSON with an object for each segment: one on each line, or all in one array."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from mtproof.formats.document import Additions, ReadOptions, suffix_of
from mtproof.formats.lines import BOM, LONGEST_LINE, TextFile
from mtproof.formats.tabular.base import Table
from mtproof.formats.tabular.header import find_layout, no_header
from mtproof.formats.tabular.headings import heading
from mtproof.formats.tabular.rows import NotText, Number, Row
from mtproof.support.errors import InputError
from mtproof.support.output import json_line, open_output

_OWN_KEY = "mtproof"
_MOST_KEYS = _CORPUS_SAMPLE = 1000
_DECODER = json.JSONDecoder(parse_int=Number, parse_float=Number, parse_constant=lambda _: None)
_SPACE = re.compile(r"[ \t\r\n]*")
_SURROGATE = re.compile("[\ud800-\udfff]")


class _Record(NamedTuple):
    line: int
    raw: str
    fields: dict[str, Any]
    end: str


class JsonLinesFile(Table):
    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        self._file, self._options = file.encoded_in(options.encoding), options
        self._start(next((line for line in self._lines() if line.strip()), ""))
        for record in islice(self._records(), _CORPUS_SAMPLE if options.corpus else None):
            self._survey(record)
        self._lay_out()

    def _start(self, first_line: str) -> None:
        self._is_array = first_line.lstrip().startswith("[")
        # The MT may be the mended text.
        self._asked = [x.lower() for x in self._options.columns[1:2]]
        self._keys: dict[str, str] = {}
        self._shapes = set[tuple[str, ...]]()
        self._objects, self._nulls = set[str](), set[str]()

    def _survey(self, record: _Record) -> int:
        """Note its keys. The answer grows whenever the columns may have changed."""
        keys, shapes = self._keys, self._shapes
        shape = tuple([x for x, own in self._flat(record).items() if type(own) is not dict])
        if shape not in shapes:
            for key in takewhile(lambda _: len(keys) < _MOST_KEYS, shape):
                keys.setdefault(key.lower(), key)
            for key, own in record.fields.items() if len(keys) < _MOST_KEYS else ():
                if own is None or type(own) is dict:
                    (self._nulls if own is None else self._objects).add(key.lower())
            shapes.update([shape][: _MOST_KEYS - len(shapes)])
        return len(keys) + len(shapes)

    def _lay_out(self, assumed: Sequence[str] = ()) -> None:
        """Find the columns among the keys that were seen, and any that are `assumed`."""
        options, name = self._options, self._file.name
        is_surveyed = not options.columns and len(self._shapes) < _MOST_KEYS
        self._synonyms = _synonyms(self._keys, self._shapes) if is_surveyed else {}
        # A null in place of an object is no column of its own.
        hidden = self._synonyms.keys() | (self._objects & self._nulls)
        header = [key for lower, key in self._keys.items() if lower not in hidden]
        header = [*header, *assumed] or list(options.columns) or ["source", "mt"]
        named = replace(options, header=True)
        if not (layout := find_layout(name, [header], named)):
            raise no_header(name, [header], options)
        super().__init__(name, header, len(header), layout, named)

    def _lines(self) -> Iterator[str]:
        return (line.removeprefix(BOM) for line in self._file.decoded())

    def _records(self) -> Iterator[_Record]:
        line = 1
        try:
            if self._is_array:
                text, counted = self._whole(), 0
                for start, end, fields in _items(text):
                    line, counted = line + text.count("\n", counted, start), start
                    yield self._record(line, text[start:end], fields)
            else:
                for line, text in enumerate(self._lines(), 1):
                    if raw := text.strip():
                        end_of_line = "\r\n" if text.endswith("\r\n") else "\n"
                        yield self._record(line, raw, _DECODER.decode(raw), end_of_line)
        except (json.JSONDecodeError, RecursionError) as error:
            line = getattr(error, "lineno", line) if self._is_array else line
            cause = f"this is not JSON Lines ({getattr(error, 'msg', 'it is nested too deeply')})."
            remedy = "Write one object on each line, or one array of objects."
            raise self._file.error(line, f"{cause} {remedy}") from error

    def _record(self, line: int, raw: str, fields: object, end: str = "\n") -> _Record:
        if not isinstance(fields, dict):
            raise self._file.error(line, "this is no object. Write one for each segment.")
        return _Record(line, raw, fields, end)

    def _whole(self) -> str:
        lines, size = [], 0
        for line in self._lines():
            if (size := size + len(line)) > LONGEST_LINE:
                cause = f"{self._file.name} is an array of over {LONGEST_LINE // 10**6} MB."
                raise InputError(f"{cause} Save it as JSON Lines, which may be of any size.")
            lines.append(line)
        return "".join(lines)

    def rows(self) -> Iterator[Row]:
        return map(self._row, self._records())

    def _flat(self, record: _Record) -> Mapping[str, Any]:
        """The user's fields, and those one level down, under names like `translation.en`."""
        if dict not in map(type, (fields := record.fields).values()):
            return fields
        added, flat = _listed(fields) - {"id", *self._asked} | _own_key(fields), {}
        for key, value in fields.items():
            if key not in added:
                flat[key] = value
                if isinstance(value, dict):
                    flat |= {f"{key}.{inner}": own for inner, own in value.items()}
        return flat

    def _column(self, key: str) -> str:
        return self._synonyms.get(name := key.lower(), name)

    def _row(self, record: _Record) -> Row:
        values = {self._column(key): value for key, value in self._flat(record).items()}
        row = Row(record.line, [_cell(key, values.get(key.lower())) for key in self.header])
        missing = [x for x in self._layout.texts if not _has(values, self.header[x].lower())]
        if missing and (self._options.corpus or len(missing) == len(self._layout.texts)):
            cause = f"there is no text under the key {self.header[missing[0]]!r}. Check its name."
            raise self.error(row, cause)
        return row

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        """Every other field stays as it was typed."""
        as_array = self._is_array and suffix_of(output) not in (".jsonl", ".ndjson")
        with open_output(output) as stream:
            stream.write("[" * as_array)
            separator = "\n"
            for record, given in zip(self._records(), additions, strict=True):
                raw, row = record.raw, self._row(record)
                if (addition := self._or_dropped(row, given)) is None:
                    continue
                if (text := self._reviewed(row, addition)) is not None:
                    raw = _without(raw, _listed(record.fields) - {"id"} | _own_key(record.fields))
                    raw = _with_value(raw, self._path_of_mt(record), text)
                if columns:
                    raw = _extended(raw, columns[0], addition.record)
                if as_array:
                    stream.write(separator + raw)
                    separator = ",\n"
                else:
                    stream.write(re.sub(r"\r?\n[ \t]*", " ", raw) + record.end)
            stream.write("\n]\n" * as_array)

    def _path_of_mt(self, record: _Record) -> list[str]:
        name = self.header[self._texts[1]]
        key = next((x for x in self._flat(record) if self._column(x) == name.lower()), name)
        outer = (x for x, own in record.fields.items() if isinstance(own, dict))
        parent = next((x for x in outer if key.startswith(f"{x}.")), key.partition(".")[0])
        return [key] if key in record.fields or "." not in key else [parent, key[len(parent) + 1 :]]


def _has(values: Mapping[str, Any], key: str) -> bool:
    """A null object has all its keys, as a null struct has in Parquet."""
    return key in values or values.get(key.partition(".")[0], "") is None


def _synonyms(keys: Iterable[str], shapes: Iterable[Sequence[str]]) -> dict[str, str]:
    """Joined files may have `src` in some records and `source` in others. Those are one column."""
    alike = defaultdict[tuple[str | None, ...], list[str]](list)
    for key in keys:
        if heading(key).role:
            alike[heading(key)[1:]].append(key)
    used = [{key.lower() for key in shape} for shape in shapes]
    apart = (own for own in alike.values() if all(len(x.intersection(own)) < 2 for x in used))
    return {key: own[0] for own in apart for key in own[1:]}


def _listing(fields: Mapping[str, Any]) -> dict[str, list[str]]:
    """Under `mtproof`, a record lists the fields that were added with each kind of result."""
    own = fields.get(_OWN_KEY)
    if not isinstance(own, dict) or not all(isinstance(x, list) for x in own.values()):
        return {}
    return {kind: list(map(str, keys)) for kind, keys in own.items()}


def _listed(fields: Mapping[str, Any]) -> set[str]:
    return set(chain(*_listing(fields).values()))


def _own_key(fields: Mapping[str, Any]) -> set[str]:
    return {_OWN_KEY} if _listing(fields) else set()


def _cell(key: str, value: object) -> str:
    if value is None or (isinstance(value, str) and not _SURROGATE.search(value)):
        return value or ""
    return NotText(json.dumps(value), f"{key!r} does not hold text. Make it a valid string.")


def _skip(text: str, at: int) -> int:
    return match.end() if (match := _SPACE.match(text, at)) else at


def _items(text: str) -> Iterator[tuple[int, int, Any]]:
    """Where each value of an array starts and ends, or each key and value of an object."""
    at = _skip(text, _skip(text, 0) + 1)
    while text[at : at + 1] not in ("]", "}"):
        value, end = _DECODER.raw_decode(text, at)
        yield at, end, value
        if text[(at := _skip(text, end)) : at + 1] in (",", ":"):
            at = _skip(text, at + 1)
        elif text[at : at + 1] not in ("]", "}"):
            raise json.JSONDecodeError("Expecting ',' delimiter", text, at)
    if text[at + 1 :].strip():
        raise json.JSONDecodeError("Extra data", text, at)


def _members(raw: str) -> list[tuple[str, int, int, int]]:
    """Each one's key, and where it starts, its value starts, and both end."""
    items = list(_items(raw))
    return [(k[2], k[0], v[0], v[1]) for k, v in zip(items[::2], items[1::2], strict=True)]


def _without(raw: str, keys: set[str]) -> str:
    members = _members(raw) if keys else []
    for number, (key, start, _, end) in reversed(list(enumerate(members))):
        if key in keys:  # With the comma before it, or else the one after
            rest = raw[end:] if number else raw[end:].lstrip().removeprefix(",").lstrip()
            raw = raw[: members[number - 1][3] if number else start] + rest
    return raw


def _appended(raw: str, fields: Mapping[str, Any]) -> str:
    body = raw[:-1].rstrip()
    return f"{body}{', ' * (body != '{')}{json_line(fields)[1:-1]}{raw[len(body) :]}"


def _with_value(raw: str, path: Sequence[str], text: str) -> str:
    for key, _, start, end in reversed(_members(raw)):
        if key == path[0]:
            inner = raw[start:end] if raw[start] == "{" else "{}"
            new = _with_value(inner, path[1:], text) if path[1:] else json_line(text)
            return raw[:start] + new + raw[end:]
    return _appended(raw, {path[0]: {path[1]: text} if path[1:] else text})


def _extended(raw: str, kind: str, added: Mapping[str, Any]) -> str:
    """A field whose name the record has gets a prefix. An earlier run's fields are replaced."""
    fields = _DECODER.decode(raw)
    listing = _listing(fields)
    stale = {*listing.get(kind, ()), *_own_key(fields)}
    taken, new = {key.lower() for key in fields if key not in stale}, {}
    for key, value in added.items():
        if key != "id" or key not in taken:
            while key in taken:
                key = f"{_OWN_KEY}_{key}"
            new[key] = value
    if _OWN_KEY not in taken:
        new[_OWN_KEY] = listing | {kind: list(new)}
    return _appended(_without(raw, stale), new)
