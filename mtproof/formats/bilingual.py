"""What XLIFF and TMX files share: units of a source and a target, with a place for notes."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition, Additions, ReadOptions
from mtproof.formats.inline import InlineText
from mtproof.formats.lines import TextFile
from mtproof.formats.xml_tree import Element, read_tree, write_tree
from mtproof.support.errors import InputError
from mtproof.text.locales import LocalePair, choose_pair

XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"


class Entry(NamedTuple):
    id: str | None
    holder: Element
    """The element that takes the results."""
    source: Element | None
    target: Element | None
    suggestion: Element | None = None
    """The MT, where the file keeps it beside a post-edited target."""
    part: str = ""
    """Which of the holder's segments this is, where it has several."""
    finished: bool = False
    """Whether someone has signed it off or locked it."""


def metadata(addition: Addition) -> dict[str, str]:
    return {name: str(value) for name, value in addition.values.items() if value not in (None, "")}


class BilingualFile(ABC):
    def __init__(self, file: TextFile, options: ReadOptions) -> None:
        self._file, self._options = file, options
        self._root = read_tree(file, options.encoding).getroot()
        self.pair = choose_pair(file.name, self._pairs(self._root), options.pair)
        if options.post_edits and all(x.suggestion is None for x in self._units(self._root)):
            raise InputError(
                f"{file.name} has one translation of each segment. Give the MT's file as FILE, "
                "and its post-edited copy with -r."
            )

    @abstractmethod
    def _pairs(self, root: Element) -> Iterator[LocalePair]: ...

    @abstractmethod
    def _units(self, root: Element) -> Iterator[Entry]: ...

    @abstractmethod
    def _annotate(self, unit: Entry, addition: Addition, kind: str) -> None:
        """Write the values and the note, if any, in place of earlier ones of the same `kind`."""

    @abstractmethod
    def _drop(self, unit: Entry) -> None: ...

    def units(self) -> Iterator[Unit]:
        for number, unit in enumerate(self._units(self._root), 1):
            source, mt, post_edit = InlineText(unit.source), InlineText(unit.target), ""
            if self._options.post_edits:
                mt, post_edit = InlineText(unit.suggestion), mt.text
            segment = Segment(source.text, mt.text, post_edit)
            tags_differ = bool(mt.text) and source.tags != mt.tags
            yield Unit(
                unit.id or number,
                segment,
                tags_differ=tags_differ,
                locked=unit.finished,
                runs=mt.runs,
            )

    def write(self, output: Path, columns: Sequence[str], additions: Additions) -> None:
        tree = read_tree(self._file, self._options.encoding)
        for unit, addition in zip(list(self._units(tree.getroot())), additions, strict=True):
            if addition is None:
                self._drop(unit)
            elif addition.edits:
                InlineText(unit.target).apply(addition.edits)
                self._annotate(unit, Addition(), "mtproof")  # Its score is now stale.
                self._annotate(unit, Addition(note=addition.note), "mtproof-edit")
            elif addition.note:
                self._annotate(unit, addition, "mtproof")
        write_tree(tree, output)
