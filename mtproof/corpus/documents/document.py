"""What every kind of file gives, and takes back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from mtproof.corpus.segment import Segment
from mtproof.support.errors import InputError
from mtproof.text.draft import Edit
from mtproof.text.languages import LanguagePair

Value = str | float | None


@dataclass(frozen=True)
class ReadOptions:
    pair: LanguagePair | None = None
    columns: Sequence[str] = ()
    """Of the source, the MT and any post-edit: names, or numbers from 1."""
    sheet: str | None = None
    encoding: str | None = None
    post_edits: bool = False
    """Whether the file must also hold a post-edit of each translation."""


class Row(NamedTuple):
    id: int | str
    """The file's own, or else the row from 1."""
    segment: Segment
    tags_differ: bool = False
    """Whether the translation's inline tags are not the source's."""
    runs: Sequence[tuple[int, int]] | None = None
    """Where the translation has inline tags, the stretches between them that may be edited."""

    def allows(self, edit: Edit) -> bool:
        return self.runs is None or any(a <= edit.start and edit.end <= b for a, b in self.runs)


def numbered(segments: Iterable[Segment]) -> Iterator[Row]:
    return (Row(number, segment) for number, segment in enumerate(segments, 1))


@dataclass(frozen=True)
class Addition:
    """What to write beside one row. A writer leaves out a row whose addition is None."""

    values: Mapping[str, Value] = field(default_factory=dict)
    """For a table's new columns, or a unit's metadata."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """The same in full, for JSON."""
    note: str = ""
    edits: Sequence[Edit] = ()


Additions = Iterable[Addition | None]


class Document(Protocol):
    @property
    def pair(self) -> LanguagePair | None:
        """The languages that the file names."""

    def rows(self) -> Iterator[Row]: ...

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        """Write the file again, with an addition for each of its rows."""


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def free_names(taken: Sequence[str], wanted: Sequence[str]) -> list[str]:
    """Names for new columns that spare the user's own, and replace those of an earlier run."""
    lower = [name.strip().lower() for name in taken]
    earlier = any(lower[i : i + len(wanted)] == list(wanted) for i in range(len(lower)))
    clash = not earlier and not set(lower).isdisjoint(wanted)
    return [f"mtproof_{name}" if clash else name for name in wanted]


def chosen_pair(
    name: str, found: Iterable[LanguagePair], wanted: LanguagePair | None
) -> LanguagePair | None:
    pairs = list(dict.fromkeys(found))
    listed = ", ".join(map(str, pairs))
    if wanted and pairs and wanted not in pairs:
        raise InputError(f"{name} holds {listed}, not {wanted}. Check -l and the model.")
    if not wanted and len(pairs) > 1:
        raise InputError(f"{name} holds several language pairs: {listed}. Choose one with -l.")
    return wanted or next(iter(pairs), None)
