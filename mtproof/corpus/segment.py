"""A segment's texts. A unit holds one, and the lab's stages pass them on with their labels."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from mtproof.support.output import write_lines

WordFeatures = tuple[tuple[str, ...], ...]
"""The columns of a feature file, for each MT word."""


@dataclass(frozen=True, slots=True)
class Segment:
    """A source text with whatever is known of its translation.

    Once tokenised, the texts hold their words separated by spaces, and the labels count those.
    """

    source: str
    mt: str = ""
    reference: str = ""
    """A post-edit of the MT, or an independent translation."""
    hter: float | None = None
    tags: tuple[bool, ...] | None = None
    """2n+1 for n MT words: gap, word, gap. True is BAD."""
    source_tags: tuple[bool, ...] | None = None
    alignment: tuple[tuple[int, int], ...] | None = None
    """(source position, MT position) pairs, from 0."""
    features: WordFeatures | None = None


def write_segments(path: Path, segments: Iterable[Segment]) -> None:
    """Write the JSON Lines file that carries segments between stages."""
    names = [field.name for field in fields(Segment)]
    records = ({name: getattr(segment, name) for name in names} for segment in segments)
    known = ({k: v for k, v in record.items() if v is not None} for record in records)
    write_lines(path, (json.dumps(record, ensure_ascii=False) for record in known))


def read_segments(path: Path) -> Iterator[Segment]:
    with path.open("rb") as file:
        for line in file:
            yield Segment(**{name: _frozen(value) for name, value in json.loads(line).items()})


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
