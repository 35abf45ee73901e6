"""What every kind of file gives, and takes back."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from mtproof.corpus.unit import Tag, Unit
from mtproof.results.finding import Finding
from mtproof.text.edits import Edit
from mtproof.text.locales import LocalePair

Value = str | float | None


@dataclass(frozen=True)
class ReadOptions:
    pair: LocalePair | None = None
    columns: Sequence[str] = ()
    """Of the source, the MT and any post-edit: names, or numbers from 1."""
    sheet: str | None = None
    encoding: str | None = None
    _: KW_ONLY
    post_edits: bool = False
    """Whether the file must also hold post-edits, or else people's scores or errors."""
    prefers_ratings: bool = False
    """Whether those scores or errors are read, where a table has post-edits too."""
    both_ways: bool = False
    """Whether a memory's units may run in both directions of one pair, if no `pair` is given."""
    skips_foreign: bool = False
    """Whether a memory's unit gives no row if it is there only for other languages."""
    header: bool | None = None
    """Whether a table has one, if the user has said."""
    many: bool = False
    """Whether `columns` may be any number. Without them, every column of text is read."""
    corpus: bool = False
    """Whether a program wrote the table, so that little is guessed and no cell may be missing."""
    source: Path | None = None
    """A catalogue's source. Without it, that is looked for beside the catalogue."""
    source_locale: str | None = None
    """That source's, where no `pair` is given."""


@dataclass(frozen=True)
class Revision:
    """A whole translation, to take the place of a unit's. It may be the same one."""

    text: str
    tags: Sequence[Tag] = ()
    """In order: any of the unit's `tags` and `source_tags`, at their places in `text`."""
    reviewed: bool = True
    """Whether a person accepts it, so that the file's state should say so."""


@dataclass(frozen=True)
class Addition:
    """What to write beside one row. A writer leaves out a row whose addition is None."""

    values: Mapping[str, Value] = field(default_factory=dict)
    """For a table's new columns, or a unit's metadata."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """The same in full, for JSON."""
    note: str = ""
    findings: Sequence[Finding] | None = None
    """None unless the row was scored."""
    edits: Sequence[Edit] = ()
    revision: Revision | None = None


Additions = Iterable[Addition | None]


class Document(Protocol):
    """A format's class is called with a `TextFile` and the `ReadOptions`."""

    @property
    def pair(self) -> LocalePair | None:
        """The languages that the file names."""

    def units(self) -> Iterator[Unit]: ...


@runtime_checkable
class Writable(Protocol):
    """A document that results can be added to."""

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        """Write the file again, with an addition for each of its rows."""


def suffix_of(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix
