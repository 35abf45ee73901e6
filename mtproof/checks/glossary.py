"""A client's terms, and those of them that a source holds."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Self

from mtproof.text.locales import LocalePair, agree, bare
from mtproof.text.stems import Word, places, words_of

if TYPE_CHECKING:
    from mtproof.formats.glossaries import Concept, Term


@dataclass
class Entry:
    """What the glossary says of one source term, for one pair of locales."""

    source: str
    words: Sequence[Word]
    right: list[str] = field(default_factory=list)
    forbidden: list[str] = field(default_factory=list)
    is_kept: bool = False


class Terms(NamedTuple):
    by_first_stem: dict[str, list[Entry]]
    never: list[str]
    """Forbidden whatever the source says."""


class Glossary:
    def __init__(self, name: str, concepts: Sequence["Concept"]) -> None:
        self._name, self._concepts = name, concepts
        self._terms: dict[LocalePair | None, Terms] = {}

    @classmethod
    def read(cls, path: str | PathLike[str]) -> Self:
        from mtproof.formats.glossaries import read_glossary  # Late: most runs have no glossary.

        return cls(str(path), read_glossary(Path(path)))

    def terms(self, locales: LocalePair | None) -> Terms:
        if locales not in self._terms:
            self._terms[locales] = found = self._choose(locales)
            if not any(found):
                wanted = locales or "a text whose languages are not named"
                warnings.warn(f"{self._name} has no terms for {wanted}.", stacklevel=2)
        return self._terms[locales]

    def found_in(self, source: str, locales: LocalePair | None) -> Iterator[tuple[Entry, int, int]]:
        """Where terms overlap, the longest counts."""
        language, done = locales and bare(locales.source), 0
        words, known = words_of(source, language), self.terms(locales).by_first_stem
        for at, word in enumerate(words):
            for entry in known.get(word.stem, ()) if word.start >= done else ():
                span = next(places(entry.words, words[at : at + len(entry.words)], language), None)
                # The brand Apple is not an apple.
                if span and (not entry.is_kept or source.startswith(entry.source, span[0])):
                    done = span[1]
                    yield entry, *span
                    break

    def keeps(self, text: str, locales: LocalePair | None) -> bool:
        """Whether all its words are terms that stay as they are."""
        for entry, start, end in self.found_in(text, locales):
            if entry.is_kept or entry.source in entry.right:
                text = text[:start] + " " * (end - start) + text[end:]
        return not any(map(str.isalpha, text))

    def _choose(self, locales: LocalePair | None) -> Terms:
        from mtproof.formats.glossaries import Use

        entries, never = dict[tuple[object, ...], Entry](), list[str]()
        for concept in self._concepts:
            sources = _side(concept, True, locales and locales.source)
            targets = [
                x for x in _side(concept, False, locales and locales.target) if x not in sources
            ]
            forbidden = [x.text for x in targets if x.use == Use.FORBIDDEN]
            never += forbidden if all(x.use == Use.FORBIDDEN for x in concept) else ()
            for term in sources:
                words = words_of(term.text, locales and bare(locales.source))
                if words and (targets or term.use == Use.KEPT):
                    key = (term.use == Use.KEPT and term.text, *(word.stem for word in words))
                    entry = entries.setdefault(key, Entry(term.text, words))
                    entry.right += (x.text for x in targets if x.use == Use.RIGHT)
                    entry.forbidden += forbidden
                    entry.is_kept |= term.use == Use.KEPT
        by_first_stem: dict[str, list[Entry]] = {}
        for entry in sorted(entries.values(), key=lambda x: (-len(x.words), not x.is_kept)):
            by_first_stem.setdefault(entry.words[0].stem, []).append(entry)
        return Terms(by_first_stem, never)


def _side(concept: "Concept", is_source: bool, locale: str | None) -> list["Term"]:
    """The terms of the very locale win over those of its language."""
    terms = [x for x in concept if x.is_source in (None, is_source)]
    if not locale:
        named = [x for x in terms if x.is_source is not None]
        languages = list(dict.fromkeys(x.locale for x in terms if x.is_source is None))
        if named or len(languages) > 2:
            return named
        return [x for x in terms if (x.locale == languages[0]) == is_source]
    fitting = [x for x in terms if not x.locale or agree(x.locale, locale)]
    if any(x.locale == locale for x in fitting):
        return [x for x in fitting if x.locale in (None, locale)]
    return fitting
