"""A table's rows, and the cells that are more than their text."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

MOST_COLUMNS = 2**14  # As in Excel
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,2})?", re.IGNORECASE)


class Number(str):
    """One of JSON's, as it was typed."""


class Formula(str):
    """What a formula showed when the workbook was saved."""


class NotText(str):
    """A cell that cannot be a source or a translation."""

    cause: str

    def __new__(cls, content: str, cause: str) -> Self:
        cell = super().__new__(cls, content)
        cell.cause = cause
        return cell


class Row(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def number_in(cell: str) -> float | None:
    """With a decimal point or comma."""
    text = cell.strip().removesuffix("%").rstrip().replace("−", "-")
    return float(text.replace(",", ".")) if len(text) < 40 and _NUMBER.fullmatch(text) else None
