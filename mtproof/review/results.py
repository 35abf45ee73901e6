"""What scoring and re-decoding say about a segment."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Literal, get_args

from mtproof.models.estimator import Level
from mtproof.text.draft import Edit
from mtproof.text.edits import Tags, with_ok_gaps

Tag = Literal["OK", "BAD"]


class Status(StrEnum):
    OK = "ok"
    EMPTY_MT = "empty_mt"
    EMPTY_SOURCE = "empty_source"
    TOO_LONG = "too_long"
    UNKNOWN_TEXT = "unknown_text"
    """Only from a re-decoder."""


@dataclass(frozen=True)
class Word:
    """`text` is the translation's or source's slice from `start` to `end`, in code points."""

    text: str
    start: int
    end: int
    p_bad: float
    tag: Tag


@dataclass(frozen=True)
class Gap:
    """A BAD gap lacks a word. It is `at` the end of the word before it, and the first is at 0."""

    at: int
    p_bad: float
    tag: Tag


@dataclass(frozen=True, kw_only=True)
class Result:
    id: int | str
    """The row from 1, or the file's own id."""
    status: Status
    hter: float | None
    """None where the status says that the segment cannot be scored."""
    flags: tuple[str, ...] = ()
    decision: str | None = None
    """`approve` or `edit`, from a calibrated model."""
    words: tuple[Word, ...] | None = None
    """None from a model that lacks this level. Likewise `gaps` and `source`."""
    gaps: tuple[Gap, ...] | None = None
    source: tuple[Word, ...] | None = None

    def to_dict(self) -> dict[str, Any]:
        """The object that `mtproof score` writes. Levels that the model lacks are left out."""
        record = vars(self) | {"flags": list(self.flags)}
        for level in get_args(Level):
            if (items := record.pop(level)) is not None:
                record[level] = [dict(vars(item)) for item in items]
        return record

    def tags(self) -> Tags:
        """WMT's 2n+1 tags, with OK gaps from a model that has none. Empty if it has no score."""
        tags = list(with_ok_gaps([word.tag == "BAD" for word in self.words or ()]))
        if self.gaps:
            tags[::2] = [gap.tag == "BAD" for gap in self.gaps]
        return () if self.hter is None else tuple(tags)

    def source_tags(self) -> Tags:
        return tuple(word.tag == "BAD" for word in self.source or ())


class Mode(StrEnum):
    GUARDED = "guarded"
    PAPER = "paper"


@dataclass(frozen=True, kw_only=True)
class Mended:
    id: int | str
    """The row from 1, or the file's own id."""
    status: Status
    """A segment that is not `ok` comes back as it was."""
    text: str
    edits: tuple[Edit, ...]
    """In order, with offsets into the translation that was given."""

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"edits": list(map(asdict, self.edits))}

    def edit_records(self) -> list[dict[str, Any]]:
        return [{"line": self.id, **vars(edit)} for edit in self.edits]
