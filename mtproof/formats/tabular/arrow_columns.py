"""Arrow's columns as cells, at any depth of a struct, and results as Arrow's columns."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from mtproof.formats.tabular.rows import NotText

_BYTES = (pa.binary(), pa.large_binary(), pa.binary_view())
_STRINGS = (pa.string(), pa.large_string(), pa.string_view(), pa.null())
_NUMBERS = {"hter": pa.float64(), "score": pa.float64(), "edits": pa.int64()}


class Leaf(NamedTuple):
    """A column, or a struct's field, that is not a struct itself."""

    path: tuple[str, ...]
    type: pa.DataType
    """Of its values, even if they are kept in a dictionary."""

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def is_bytes(self) -> bool:
        return self.type in _BYTES

    @property
    def is_text(self) -> bool:
        return self.is_bytes or self.type in _STRINGS

    @property
    def is_integer(self) -> bool:
        return bool(pa.types.is_integer(self.type))

    @property
    def is_number(self) -> bool:
        return self.is_integer or pa.types.is_floating(self.type) or pa.types.is_decimal(self.type)

    def column(self, batch: pa.RecordBatch) -> pa.Array:
        """A null struct has nulls in all its fields."""
        column = batch.column(self.path[0])
        return pc.struct_field(column, list(self.path[1:])) if self.path[1:] else column

    def cells(self, batch: pa.RecordBatch, encoding: str) -> list[str]:
        """A null is an empty cell."""
        if pa.types.is_dictionary((values := self.column(batch)).type):
            values = values.dictionary_decode()
        if self.is_text:  # As bytes, since nothing has checked that a string is UTF-8.
            codec = encoding if self.is_bytes else "UTF-8"
            return [self._text(x or b"", codec) for x in values.cast(pa.large_binary()).to_pylist()]
        if self.is_number:
            return [x or "" for x in values.cast(pa.string()).to_pylist()]
        return ["" if x is None else json.dumps(x, default=str) for x in values.to_pylist()]

    def _text(self, content: bytes, codec: str) -> str:
        try:
            return content.decode(codec)
        except UnicodeError:
            remedy = "Name its --encoding." if self.is_bytes else "Write the file again."
            cause = f"{self.name!r} is not {codec} text. {remedy}"
            return NotText(content.decode("UTF-8", "replace"), cause)


def leaves(fields: Iterable[pa.Field], *parents: str) -> Iterator[Leaf]:
    for field in fields:
        if pa.types.is_struct(kind := field.type):
            yield from leaves(kind, *parents, field.name)
        else:
            own = kind.value_type if pa.types.is_dictionary(kind) else kind
            yield Leaf((*parents, field.name), own)


def type_of(result: str) -> pa.DataType:
    """Of the column that holds the result of this name."""
    return _NUMBERS.get(result, pa.string())


def with_texts(
    batch: pa.RecordBatch, leaf: Leaf, texts: Mapping[int, str], encoding: str
) -> pa.RecordBatch:
    """With other texts in some rows. A dictionary is made anew, so that no old text stays in it."""
    if not texts and not pa.types.is_dictionary(leaf.column(batch).type):
        return batch
    values = leaf.column(batch).to_pylist()
    for row, text in texts.items():
        values[row] = text.encode(encoding) if leaf.is_bytes else text
    place = batch.schema.get_field_index(leaf.path[0])
    column = _replaced(batch.column(place), leaf.path[1:], values)
    return batch.set_column(place, batch.field(place), column)


def _replaced(column: pa.Array, path: Sequence[str], values: Sequence[Any]) -> pa.Array:
    if not path:
        return pa.array(values, column.type)
    fields = [column.field(x.name) for x in column.type]
    place = column.type.get_field_index(path[0])
    fields[place] = _replaced(fields[place], path[1:], values)
    stays_null = pc.and_(column.is_null(), pa.array([x is None for x in values], pa.bool_()))
    return pa.StructArray.from_arrays(fields, fields=list(column.type), mask=stays_null)
