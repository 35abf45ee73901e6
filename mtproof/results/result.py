"""What scoring and re-decoding say about a segment."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from math import prod
from typing import Any, Literal, Self, get_args

from mtproof.results.finding import Finding, Severity, Side
from mtproof.text.edits import Edit

Tag = Literal["OK", "BAD"]
Level = Literal["words", "gaps", "source"]
# The share of its score that a segment keeps for each finding of a rule
_KEPT = {Severity.MINOR: 0.97, Severity.MAJOR: 0.5, Severity.CRITICAL: 0.2}


class Status(StrEnum):
    OK = "ok"
    EMPTY_MT = "empty_mt"
    EMPTY_SOURCE = "empty_source"
    TOO_LONG = "too_long"
    UNKNOWN_TEXT = "unknown_text"
    """Only from a re-decoder."""

    @property
    def in_words(self) -> str:
        """Why a segment was not read, for people."""
        return {
            Status.EMPTY_MT: "The translation is empty",
            Status.EMPTY_SOURCE: "The source is empty",
            Status.TOO_LONG: "Too long to score",
        }.get(self, "")


# A result has a hundred words and gaps, and a frozen class's own __init__ takes twice as long.
@dataclass(frozen=True, init=False)
class Word:
    """`text` is the translation's or source's slice from `start` to `end`, in code points."""

    text: str
    start: int
    end: int
    p_bad: float
    tag: Tag

    def __init__(self, text: str, start: int, end: int, p_bad: float, tag: Tag) -> None:
        fields = {"text": text, "start": start, "end": end, "p_bad": p_bad, "tag": tag}
        object.__setattr__(self, "__dict__", fields)


@dataclass(frozen=True, init=False)
class Gap:
    """A BAD gap lacks a word. It is `at` the end of the word before it, and the first is at 0."""

    at: int
    p_bad: float
    tag: Tag

    def __init__(self, at: int, p_bad: float, tag: Tag) -> None:
        object.__setattr__(self, "__dict__", {"at": at, "p_bad": p_bad, "tag": tag})


@dataclass(frozen=True, kw_only=True)
class Result:
    id: int | str
    """The row from 1, or the file's own id."""
    status: Status
    score: float | None
    hter: float | None
    """Both are None where the status says that the segment cannot be scored."""
    flags: tuple[str, ...] = ()
    """The rules that found a major or critical error."""
    decision: str | None = None
    """`approve` or `edit`, from a calibrated model."""
    errors: tuple[Finding, ...] = ()
    words: tuple[Word, ...] | None = None
    """None from a model that lacks this level. Likewise `gaps` and `source`."""
    gaps: tuple[Gap, ...] | None = None
    source: tuple[Word, ...] | None = None
    errors_are_modelled: bool = False
    """Whether the model looks for errors, and not only for words that editors would change."""
    cut_by_position: bool = False
    """Whether a model read it in parts whose two sides may not match. It is never approved."""
    notices: tuple[str, ...] = ()
    """What the user should know before trusting this result."""

    @property
    def is_flagged(self) -> bool:
        """Whether it breaks a rule, or is empty."""
        return bool(self.flags) or self.status == Status.EMPTY_MT

    def with_findings(self, findings: Sequence[Finding]) -> Self:
        """With the rules' findings among its errors and flags, and counted in its score."""
        if not findings:
            return self
        kept = prod(_KEPT[finding.severity] for finding in findings)
        return replace(
            self,
            score=self.score and round(self.score * kept, 4),
            flags=tuple(dict.fromkeys(x.category for x in findings if x.is_serious)),
            errors=(*findings, *(x for x in self.errors if not any(map(x.repeats, findings)))),
        )

    def to_dict(self) -> dict[str, Any]:
        """The object that `mtproof score` writes. Levels that the model lacks are left out."""
        errors = [error.to_dict() for error in self.errors]
        record: dict[str, Any] = vars(self) | {"flags": list(self.flags), "errors": errors}
        del record["errors_are_modelled"], record["cut_by_position"], record["notices"]
        for level in get_args(Level):
            if (items := record.pop(level)) is not None:
                record[level] = [item.__dict__.copy() for item in items]
        return record

    def marks(self, side: Side) -> list[tuple[int, int]]:
        """What to mark, in order and apart: errors, and BAD words and gaps from a model of HTER."""
        spans = [(x.start, x.end) for x in self.errors if x.side == side]
        if not self.errors_are_modelled:
            words = (self.words if side == "mt" else self.source) or ()
            spans += [(x.start, x.end) for x in words if x.tag == "BAD"]
            spans += [(x.at, x.at) for x in self.gaps or () if x.tag == "BAD" and side == "mt"]
        merged: list[tuple[int, int]] = []
        for start, end in sorted(spans):
            if merged and start < merged[-1][1]:
                start, end = merged[-1][0], max(end, merged.pop()[1])
            merged.append((start, end))
        return merged

    def tags(self) -> tuple[bool, ...]:
        """WMT's 2n+1 tags, with OK gaps from a model that has none. Empty if it has no score."""
        from mtproof.text.hter import with_ok_gaps  # Late: `check` starts without NumPy.

        tags = list(with_ok_gaps([word.tag == "BAD" for word in self.words or ()]))
        if self.gaps:
            tags[::2] = [gap.tag == "BAD" for gap in self.gaps]
        return () if self.hter is None else tuple(tags)

    def source_tags(self) -> tuple[bool, ...]:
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
