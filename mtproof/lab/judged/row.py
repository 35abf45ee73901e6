"""The one record of a judged translation, and its JSON Lines files."""

import hashlib
import html
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Literal, NamedTuple

from mtproof.support.output import write_lines

Side = Literal["mt", "source"]
Split = Literal["train", "dev", "test"]
WEIGHTS = {"minor": 1.0, "major": 5.0, "critical": 10.0}
RIGHT = "right"


class Span(NamedTuple):
    """An error, from `start` up to `end` in code points. It is empty if its place is unknown."""

    side: Side
    start: int
    end: int
    severity: str
    category: str
    """MQM's, such as `mistranslation` or `omission`; empty where the raters gave none."""
    share: float = 1.0
    """One over the number of ratings, so that the spans of several raters add up."""


class Tagged(NamedTuple):
    start: int
    end: int
    bad: bool


@dataclass(frozen=True, slots=True)
class Row:
    """Raw text with any of the labels. None is unknown, while no `errors` means none were found."""

    set: str
    pair: str
    group: str
    """Shared by the rows that come from one source sentence, or from one right pair."""
    source: str
    mt: str
    system: str | None = None
    score: float | None = None
    """People's judgement, on the set's own scale. Higher is better."""
    penalty: float | None = None
    """The errors' summed MQM weights, averaged over the ratings."""
    errors: tuple[Span, ...] | None = None
    kind: str | None = None
    """`right`, `harmless-` and what was changed, or the error that was planted."""
    hter: float | None = None
    words: tuple[Tagged, ...] | None = None
    gaps: tuple[bool, ...] | None = None
    source_words: tuple[Tagged, ...] | None = None
    peers: dict[str, float] | None = None
    """Other estimators' published scores. Higher is better."""


def key(text: str) -> str:
    """What is left to compare once escapes, case, spaces and punctuation are set aside."""
    return "".join(filter(str.isalnum, html.unescape(text).casefold()))


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def grouped(rows: Iterable[Row]) -> list[list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.group].append(row)
    return list(groups.values())


def shuffled(rows: Iterable[Row]) -> list[Row]:
    """Whole groups in a fixed random order, so that any prefix is a fair sample."""
    return sorted(
        rows, key=lambda row: (digest(row.group), row.kind != RIGHT, digest(row.source, row.mt))
    )


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    names = [field.name for field in fields(Row)]
    records = ({name: getattr(row, name) for name in names} for row in rows)
    known = ({k: v for k, v in record.items() if v is not None} for record in records)
    write_lines(path, (json.dumps(record, ensure_ascii=False) for record in known))


def read_rows(path: Path) -> Iterator[Row]:
    items = {"errors": Span._make, "words": Tagged._make, "source_words": Tagged._make}
    with path.open("rb") as file:
        for record in map(json.loads, file):
            for name, make in items.items():
                if name in record:
                    record[name] = tuple(map(make, record[name]))
            if "gaps" in record:
                record["gaps"] = tuple(record["gaps"])
            yield Row(**record)


def sample(rows: Iterable[Row], sources: int) -> list[Row]:
    """The rows of each pair's first so many groups."""
    seen: dict[str, set[str]] = defaultdict(set)
    kept = []
    for row in rows:
        if len(seen[row.pair]) < sources:
            seen[row.pair].add(row.group)
        if row.group in seen[row.pair]:
            kept.append(row)
    return kept
