"""Rows of hand-crafted features as vectors: numbers scaled, and categories one-hot."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mtproof.formats.label_files import parse_number
from mtproof.lab.models.tagger.baseline import Row
from mtproof.support.errors import InputError
from mtproof.support.output import write_json

IGNORED = 0
_FILE = "columns.json"


class Encoded(NamedTuple):
    numbers: NDArray[np.float32]  # [words, numeric columns]
    categories: NDArray[np.int32]  # [words, categorical columns]: the index of each one-hot


@dataclass(frozen=True)
class Columns:
    file_columns: int
    """How many of the first columns come from a feature file."""
    numeric: list[tuple[int, float, float, float, float]]
    """A column, its mean, its standard deviation, and its lowest and highest value."""
    categorical: list[tuple[int, list[str]]]
    """A column and its frequent values."""

    @classmethod
    def learn(cls, rows: Sequence[Row], file_columns: int, min_occurs: int) -> Self:
        numeric, categorical = [], []
        for index, column in enumerate(zip(*rows, strict=True)):
            counts = Counter(column)
            # A file has only text, so there a column is numeric if all of it reads as numbers.
            may_be_numeric = index < file_columns or not isinstance(column[0], str)
            if may_be_numeric and all(_number(value) is not None for value in counts):
                numbers = np.array(list(map(_number, column)), float)
                mean, deviation = float(numbers.mean()), float(numbers.std()) or 1.0
                numeric.append((index, mean, deviation, float(numbers.min()), float(numbers.max())))
            else:
                categorical.append((index, [str(v) for v, n in counts.items() if n >= min_occurs]))
        return cls(file_columns, numeric, categorical)

    @cached_property
    def _indices(self) -> dict[tuple[int, str | float], int]:
        pairs = ((column, value) for column, values in self.categorical for value in values)
        return {pair: index for index, pair in enumerate(pairs, IGNORED + 1)}

    @property
    def one_hots(self) -> int:
        return len(self._indices) + 1

    def encode(self, rows: Sequence[Row]) -> Encoded:
        numbers = [[_scaled(row, *column) for column in self.numeric] for row in rows]
        categories = [
            [self._indices.get((column, row[column]), IGNORED) for column, _ in self.categorical]
            for row in rows
        ]
        return Encoded(np.array(numbers, np.float32), np.array(categories, np.int32))

    def save(self, folder: Path) -> None:
        write_json(folder / _FILE, asdict(self))

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(**json.loads((folder / _FILE).read_bytes()))


def _number(value: str | float) -> float | None:
    return parse_number(value) if isinstance(value, str) else value


def _scaled(row: Row, column: int, mean: float, deviation: float, low: float, high: float) -> float:
    """Held to the training range: by its length alone, a long segment could be all BAD."""
    if (number := _number(row[column])) is None:
        raise InputError(
            f"Column {column + 1} of the feature file holds {row[column]!r}, but in training it "
            "held only numbers. Give the columns in the same order."
        )
    return (min(max(number, low), high) - mean) / deviation
