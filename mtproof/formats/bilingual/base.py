"""What XLIFF and TMX files share: units of a source and a target, with a place for results."""

import codecs
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.bilingual.inline import InlineText
from mtproof.formats.bilingual.nodes import Node
from mtproof.formats.bilingual.parsing import parse, with_encoding
from mtproof.formats.document import Addition, Additions, ReadOptions, Revision
from mtproof.formats.lines import TextFile
from mtproof.support.errors import InputError
from mtproof.support.output import open_binary_output
from mtproof.text.locales import LocalePair

SCORED, EDITED = "mtproof", "mtproof-edit"


@dataclass(slots=True, eq=False)
class Entry:
    """A row: one segment of a unit."""

    id: str | int
    source: InlineText
    target: InlineText
    _: KW_ONLY
    locked: bool = False
    suggestion: Node | None = None
    """The MT, where the file keeps it beside a post-edited target."""
    part: str = ""
    """Which of the unit's segments this is, where it has several."""
    states: Sequence[Node] = ()
    """The elements that hold this segment's own state."""
    notes: tuple[str, ...] = ()
    context: str = ""
    max_length: int | None = None
    locales: LocalePair | None = None
    """Where they are not the file's."""
    is_foreign: bool = False
    """Whether the unit is there for other languages."""


class Results(NamedTuple):
    """What takes the place of an entry's earlier results."""

    entry: Entry
    addition: Addition

    @property
    def kind(self) -> str:
        return EDITED if self.addition.edits else SCORED

    @property
    def values(self) -> dict[str, str]:
        values = {} if self.addition.findings is None else self.addition.values
        return {name: str(value) for name, value in values.items() if value not in (None, "")}


class Revised(NamedTuple):
    entry: Entry
    xml: str | None
    """None where the translation is the same."""
    reviewed: bool


class BilingualFile(ABC):
    root: str
    unit_names: Sequence[str]
    pair: LocalePair | None

    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        self._file, self._options = with_encoding(file, options.encoding), options
        self._survey()
        entries = (entry for unit in self._nodes() for entry in self._entries(unit))
        if options.post_edits and not any(entry.suggestion for entry in entries):
            raise InputError(
                f"{file.name} has one translation of each segment. Give the MT's file as FILE, "
                "and its post-edited copy with -r."
            )

    @abstractmethod
    def _survey(self) -> None:
        """Read all of the file, and choose the pair."""

    @abstractmethod
    def _entries(self, unit: Node) -> Iterator[Entry]: ...

    @abstractmethod
    def _drop(self, unit: Node, entries: Sequence[Entry], all_of_them: bool) -> None: ...

    @abstractmethod
    def _revise(self, unit: Node, rows: Sequence[Revised], completes: bool) -> None:
        """Add the missing targets, and set states. `completes` if nothing is left to review."""

    @abstractmethod
    def _annotate(self, unit: Node, rows: Sequence[Results]) -> None: ...

    def _nodes(self) -> Iterator[Node]:
        return (x for x in parse(self._file, self.root, self.unit_names) if isinstance(x, Node))

    def units(self) -> Iterator[Unit]:
        for node in self._nodes():
            for entry in self._entries(node):
                source, mt, post_edit = entry.source, entry.target, ""
                if self._options.post_edits:
                    mt, post_edit = InlineText(entry.suggestion), mt.text
                yield Unit(
                    entry.id,
                    Segment(source.text, mt.text, post_edit),
                    locales=entry.locales,
                    line=(entry.target.node or source.node or node).line,
                    context=entry.context,
                    notes=entry.notes,
                    max_length=entry.max_length,
                    locked=entry.locked,
                    protected=tuple(mt.protected),
                    tags=mt.tags,
                    source_tags=source.tags,
                    tags_differ=mt.differs_from(source),
                    runs=mt.runs,
                )

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        codec, left = self._file.codec(), iter(additions)
        encoder = codecs.getincrementalencoder(codec)("xmlcharrefreplace")
        with open_binary_output(output) as stream:
            for piece in parse(self._file, self.root, self.unit_names):
                if isinstance(piece, Node):
                    self._change(piece, [(x, next(left)) for x in self._entries(piece)], codec)
                text = piece.excerpt.changed() if isinstance(piece, Node) else piece
                stream.write(encoder.encode(text))
            stream.write(encoder.encode("", final=True))
            extra = list(left)  # Whatever makes the additions must come to its end.
            assert not extra

    def _change(
        self, unit: Node, rows: Sequence[tuple[Entry, Addition | None]], codec: str
    ) -> None:
        dropped, revised, results = list[Entry](), list[Revised](), list[Results]()
        for entry, addition in rows:
            if entry.locked or (entry.is_foreign and not (addition and addition.revision)):
                continue
            if addition is None:
                dropped += [] if entry.target.protected else [entry]
            elif addition.revision:
                xml = self._rewrite(unit, entry, addition.revision, codec)
                reviewed = addition.revision.reviewed and bool(xml or entry.target.node)
                revised.append(Revised(entry, xml, reviewed))
                results += [] if xml is None else [Results(entry, Addition(note=addition.note))]
            elif addition.edits or addition.findings is not None:
                if addition.edits:
                    entry.target.apply(addition.edits, codec)
                results.append(Results(entry, addition))
        if dropped:
            self._drop(unit, dropped, len(dropped) == len(rows))
        if revised:
            settled = sum(x.reviewed for x in revised) + sum(entry.locked for entry, _ in rows)
            self._revise(unit, revised, settled == len(rows))
        if results:
            self._annotate(unit, results)

    def _rewrite(self, unit: Node, entry: Entry, revision: Revision, codec: str) -> str | None:
        try:
            xml = entry.target.revised(revision, entry.source, codec)
        except ValueError as error:
            cause = f"in the new translation of {entry.id}, {error}. Correct it."
            raise self._file.error(unit.line, cause) from error
        if xml is not None and entry.target.node:
            entry.target.node.fill(xml)
        return xml
