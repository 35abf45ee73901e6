"""A segment in its place in a user's file: what every reader gives, and every check takes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from mtproof.corpus.segment import Segment
from mtproof.support.errors import InputError
from mtproof.text.edits import Edit
from mtproof.text.locales import LocalePair


class State(StrEnum):
    """Why an app does not show a catalogue's translation."""

    FUZZY = "fuzzy"
    UNTRANSLATABLE = "untranslatable"


class HumanError(NamedTuple):
    """An error that a person marked, in code points. It is empty where its place is not known."""

    side: str
    """`mt` or `source`."""
    start: int
    end: int
    severity: str
    """`minor`, `major` or `critical`."""
    category: str = ""

    @property
    def is_serious(self) -> bool:
        return self.severity != "minor"


class Tag(NamedTuple):
    """An inline tag of XLIFF or TMX, which the text leaves out."""

    position: int
    """In code points. Tags at one position keep their order."""
    role: Literal["open", "close", "whole"]
    key: str
    """Unique on its side, and the same on the other side."""
    label: str
    """For people, such as `<b>`."""


@dataclass(frozen=True, slots=True)
class Unit:
    id: int | str
    """The file's own key, or else the row from 1."""
    segment: Segment
    """The raw text."""
    _: KW_ONLY
    locales: LocalePair | None = None
    file: str = ""
    line: int | None = None
    context: str = ""
    notes: tuple[str, ...] = ()
    plural_form: str | None = None
    """CLDR's name for it, such as `few`, where the unit is one form of a plural message."""
    plural_source: str = ""
    """That message's source in the form `other`. Any form may use its placeholders."""
    missing_forms: tuple[str, ...] = ()
    """The forms that the message needs and lacks, in words. Only one of its units has them."""
    flaw: str = ""
    """A message, if the translation lacks an escape that its file's format needs."""
    fixed: tuple[str, ...] = ()
    """The stretches of the source that its file marks as not to be translated."""
    state: State | None = None
    syntaxes: frozenset[str] = frozenset()
    """The kinds of placeholder that the file declares, of `text.markup.parser.HINTS`."""
    max_length: int | None = None
    """The most characters that the file allows the translation."""
    human_score: float | None = None
    """People's score, on the file's own scale. None is unrated."""
    human_errors: tuple[HumanError, ...] | None = None
    """None is unrated, and empty is faultless."""
    ignored_checks: frozenset[str] = frozenset()
    locked: bool = False
    """Whether someone has locked it or signed it off. No command changes or drops it."""
    protected: tuple[tuple[int, int], ...] = ()
    """The stretches of the translation that are locked. No command changes or drops them."""
    tags: tuple[Tag, ...] = ()
    source_tags: tuple[Tag, ...] = ()
    tags_differ: bool = False
    """Whether the translation's inline tags, which its text leaves out, are not the source's."""
    runs: Sequence[tuple[int, int]] | None = None
    """Where the translation has inline tags, the stretches between them that may be edited."""

    @property
    def source(self) -> str:
        return self.segment.source

    @property
    def mt(self) -> str:
        return self.segment.mt

    @property
    def is_rated(self) -> bool:
        return self.human_score is not None or self.human_errors is not None

    def allows(self, edit: Edit) -> bool:
        runs = [(0, len(self.mt))] if self.runs is None else self.runs
        return not self.locked and any(a <= edit.start and edit.end <= b for a, b in runs)


def numbered(segments: Iterable[Segment], locales: LocalePair | None = None) -> Iterator[Unit]:
    return (Unit(number, segment, locales=locales) for number, segment in enumerate(segments, 1))


def paired(sources: Iterable[str], translations: Iterable[str]) -> Iterator[Segment]:
    sides = _texts(sources, "sources"), _texts(translations, "translations")
    if len(sides[0]) != len(sides[1]):
        raise InputError(
            f"There are {len(sides[0])} sources but {len(sides[1])} translations. "
            "Give one translation for each source."
        )
    return map(Segment, *sides)


def _texts(texts: Iterable[str], name: str) -> list[str]:
    if isinstance(texts, str):
        raise InputError(f"`{name}` is one string. Give a list of them, even for one segment.")
    listed = list(texts)
    for number, text in enumerate(listed, 1):
        if not isinstance(text, str):
            raise InputError(f"Row {number} of `{name}` is {text!r}, not text. Use '' for no text.")
        if text.encode(errors="ignore").decode() != text:
            raise InputError(f"Row {number} of `{name}` has half of a surrogate pair. Remove it.")
    return listed
