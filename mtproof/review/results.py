"""What scoring says about a segment."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Literal


class Status(StrEnum):
    OK = "ok"
    EMPTY_MT = "empty_mt"
    EMPTY_SOURCE = "empty_source"
    TOO_LONG = "too_long"


@dataclass(frozen=True)
class Word:
    """`text` is the translation's slice from `start` to `end`, in code points."""

    text: str
    start: int
    end: int
    p_bad: float
    tag: Literal["OK", "BAD"]


@dataclass(frozen=True, kw_only=True)
class Result:
    id: int
    """The row, from 1."""
    status: Status
    hter: float | None
    """None where the status says that the segment cannot be scored."""
    flags: tuple[str, ...] = ()
    decision: str | None = None
    words: tuple[Word, ...] | None = None
    """None from a model that does not judge words."""

    def to_dict(self) -> dict[str, Any]:
        """The object that `mtproof score` writes. Levels that the model lacks are left out."""
        record = asdict(self)
        if self.words is None:
            del record["words"]
        return {k: list(v) if isinstance(v, tuple) else v for k, v in record.items()}
