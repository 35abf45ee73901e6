"""One system's translations of a corpus, as they pass between stages."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mtproof.corpus.segment import Segment
from mtproof.support.output import json_line, write_lines


@dataclass(frozen=True)
class System:
    name: str
    segments: Sequence[Segment]
    """As the system wrote them, so that an edit's offsets hold in its own file."""
    tokenized: bool = False
    own: bool = False
    """Whether it is a Transformer that the pipeline trained."""


def write_systems(path: Path, systems: Iterable[System]) -> None:
    records = (
        vars(system) | {"segments": [(x.source, x.mt, x.reference) for x in system.segments]}
        for system in systems
    )
    write_lines(path, map(json_line, records))


def read_systems(path: Path) -> list[System]:
    records = map(json.loads, path.read_bytes().splitlines())
    return [System(**x | {"segments": [Segment(*row) for row in x["segments"]]}) for x in records]
