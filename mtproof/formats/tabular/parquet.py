"""Parquet files, a batch of rows at a time."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import cached_property
from gzip import GzipFile
from itertools import islice
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from mtproof.formats.document import Additions, ReadOptions, Value
from mtproof.formats.lines import TextFile
from mtproof.formats.tabular.arrow_columns import leaves, type_of, with_texts
from mtproof.formats.tabular.base import Table
from mtproof.formats.tabular.header import find_layout, no_header
from mtproof.formats.tabular.own_columns import OwnColumns
from mtproof.formats.tabular.rows import Number, Row
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, open_binary_output

_BATCH_ROWS, _BATCH_BYTES = 10_000, 2**25
_ARROW_SCHEMA = b"ARROW:schema"
# Spark shows only the columns that are listed here.
_SPARK_SCHEMA = b"org.apache.spark.sql.parquet.row.metadata"


class ParquetFile(Table):
    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        self._file = file.encoded_in(options.encoding)
        self._encoding = options.encoding or "UTF-8"
        with self._opened() as parquet:
            metadata = (parquet.metadata.metadata or {}) | (parquet.schema_arrow.metadata or {})
            self._schema = parquet.schema_arrow.with_metadata(_without(metadata, _ARROW_SCHEMA))
            self._style = _style(parquet.metadata)
        self._leaves = list(leaves(self._schema))
        header = [leaf.name for leaf in self._leaves]
        for name, count in (Counter(header) | Counter(self._schema.names)).items():
            if count > 1:
                raise InputError(f"{file.name} has {count} columns named {name!r}. Rename one.")
        named = replace(options, header=True)
        offered = [x.name * bool(x.is_text or options.columns) for x in self._leaves]
        if not (layout := find_layout(file.name, [offered], named)):
            raise no_header(file.name, [header], options)
        for leaf in (self._leaves[x] for x in layout.texts[:2]):
            if not leaf.is_text:
                cause = f"{file.name}: {leaf.name!r} holds {leaf.type}, not text."
                raise InputError(f"{cause} Give other --columns.")
        super().__init__(file.name, header, len(header), layout, named)

    @contextmanager
    def _opened(self) -> Iterator[pq.ParquetFile]:
        with self._file.reading() as stream, ExitStack() as stack:
            if isinstance(stream, GzipFile):  # In which each step back would start again
                copyfileobj(stream, stream := stack.enter_context(TemporaryFile()))
            try:
                yield pq.ParquetFile(
                    stream, buffer_size=2**20, pre_buffer=False, page_checksum_verification=True
                )
            except (pa.ArrowException, OSError, UnicodeError) as error:
                cause = str(error).partition("\n")[0].partition(". ")[0].strip(" .:")
                raise InputError(
                    f"{self._file.name} is not Parquet, or is damaged ({cause}). "
                    "Copy or download it again."
                ) from error

    def _batches(self, columns: Sequence[str] | None = None) -> Iterator[pa.RecordBatch]:
        """Within a row group, since Arrow cannot join two groups' nested dictionaries."""
        with self._opened() as parquet:
            for place in range(parquet.num_row_groups):
                group = parquet.metadata.row_group(place)
                fitting = group.num_rows * _BATCH_BYTES // max(group.total_byte_size, 1)
                size = min(max(fitting, 1), _BATCH_ROWS)
                yield from parquet.iter_batches(size, [place], columns, use_threads=False)

    @cached_property
    def _read(self) -> list[int]:
        """The columns that may matter. Others may be large, as sound and embeddings are."""
        return [
            place
            for place, x in enumerate(self._leaves)
            if place in self._texts
            or self._headings[place].role
            or self._headings[place].locale
            or x.is_number
            or (x.is_text and not x.is_bytes)
        ]

    def _rows(self, batch: pa.RecordBatch, first: int) -> Iterator[Row]:
        columns = [[""] * len(batch)] * len(self._leaves)
        for place in self._read:
            columns[place] = self._leaves[place].cells(batch, self._encoding)
            if self._leaves[place].is_integer and self._headings[place].role == "id":
                columns[place] = list(map(Number, columns[place]))
        return (Row(*row) for row in enumerate(zip(*columns, strict=True), first))

    def rows(self) -> Iterator[Row]:
        first = 1
        for batch in self._batches([self.header[x] for x in self._read]):
            yield from self._rows(batch, first)
            first += len(batch)

    def count(self) -> int:
        """Damage to any column is found now, and not when the results are written."""
        count = sum(map(len, self._batches()))
        return super().count() if count else 0

    def error(self, row: Row, cause: str) -> InputError:
        return InputError(f"{self.name}, row {row.line}: {cause}")

    def _where(self) -> str:
        return "as Parquet"

    @cached_property
    def _own(self) -> OwnColumns:
        """A struct's name is taken too."""
        taken = [*self.header, *self._schema.names]
        return OwnColumns(taken, self._width, self._layout.texts[:2], self.rows)

    @cached_property
    def _other_languages(self) -> list[int]:
        return [x for x in super()._other_languages if self._leaves[x].is_text]

    def check_output(self, output: Path) -> None:
        if output == STANDARD_STREAM and sys.stdout.isatty():
            raise InputError("Parquet cannot be shown in a terminal. Give -o, as in out.parquet.")

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        places, new = self._own.places(columns)
        names = {x: self.header[x] for x in self._own.earlier.values()} | new
        results = {x: name for name, x in (self._own.earlier | places).items()}
        fields = {x: pa.field(names[x], type_of(name)) for x, name in results.items()}
        metadata = self._schema.metadata or {}
        schema = pa.schema(
            ({x.name: x for x in (*self._schema, *fields.values())}).values(),
            _without(metadata, _SPARK_SCHEMA) if new else metadata,
        )
        first, remaining = 1, iter(additions)
        with _writing(output, schema, **self._style) as writer:
            for batch in self._batches():
                changes = {}
                own = zip(self._rows(batch, first), islice(remaining, len(batch)), strict=True)
                for row, given in own:
                    if addition := self._or_dropped(row, given):
                        changes[row.line - first] = self._changes(row, places, addition)
                first += len(batch)
                if changes:
                    kept = self._kept(batch, changes)
                    writer.write_batch(_with_results(kept, schema, fields, list(changes.values())))
            next(remaining, None)  # So that what makes them runs to its end

    def _kept(
        self, batch: pa.RecordBatch, changes: Mapping[int, Mapping[int, Value]]
    ) -> pa.RecordBatch:
        """The rows that `changes` has, with any new translations."""
        if len(changes) < len(batch):  # Arrow's own filter does not take every type.
            batch = pa.concat_batches([batch.slice(row, 1) for row in changes])
        for column in (*self._texts[:2], *self._other_languages):
            texts = {i: str(x[column]) for i, x in enumerate(changes.values()) if column in x}
            try:
                batch = with_texts(batch, self._leaves[column], texts, self._encoding)
            except (pa.ArrowException, UnicodeError) as error:
                cause = f"{self.name}: {self.header[column]!r} cannot hold the new text."
                raise InputError(f"{cause} Save that column as strings.") from error
        return batch


def _with_results(
    batch: pa.RecordBatch,
    schema: pa.Schema,
    fields: Mapping[int, pa.Field],
    changes: Sequence[Mapping[int, Value]],
) -> pa.RecordBatch:
    columns = dict(zip(batch.schema.names, batch.columns, strict=True))
    for place, field in fields.items():
        earlier = columns.get(field.name, pa.nulls(len(batch))).cast(field.type).to_pylist()
        values = [own.get(place, old) for own, old in zip(changes, earlier, strict=True)]
        columns[field.name] = pa.array(values, field.type)
    return pa.record_batch(list(columns.values()), schema=schema)


def _without(metadata: Mapping[bytes, bytes], key: bytes) -> dict[bytes, bytes]:
    return {name: value for name, value in metadata.items() if name != key}


def _style(metadata: pq.FileMetaData) -> dict[str, Any]:
    """What the file's other readers may depend on: its compression, and Spark's timestamps."""
    types = {metadata.schema.column(x).physical_type for x in range(metadata.num_columns)}
    style: dict[str, Any] = {"use_deprecated_int96_timestamps": "INT96" in types}
    if metadata.num_row_groups and metadata.num_columns:
        codec = metadata.row_group(0).column(0).compression
        style["compression"] = codec if codec in ("GZIP", "BROTLI", "ZSTD") else "SNAPPY"
    return style


@contextmanager
def _writing(output: Path, schema: pa.Schema, **style: Any) -> Iterator[pq.ParquetWriter]:
    with (
        open_binary_output(output) as stream,
        pq.ParquetWriter(stream, schema, write_page_checksum=True, **style) as writer,
    ):
        yield writer


def write_parquet(output: Path, rows: Iterable[Sequence[Value]]) -> None:
    """A new table, from its header and rows. An id is text, since a file may have both kinds."""
    remaining = iter(rows)
    schema = pa.schema([(name, type_of(str(name))) for name in next(remaining)])
    with _writing(output, schema) as writer:
        while batch := list(islice(remaining, _BATCH_ROWS)):
            columns = zip(zip(*batch, strict=True), schema.types, strict=True)
            writer.write_batch(pa.record_batch([_array(*x) for x in columns], schema=schema))


def _array(values: Sequence[Value], kind: pa.DataType) -> pa.Array:
    is_text = kind == pa.string()
    return pa.array([str(x) if is_text and x is not None else x for x in values], kind)
