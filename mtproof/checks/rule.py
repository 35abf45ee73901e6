"""What a rule is, and what it is given."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import ClassVar

import regex

from mtproof.checks.amounts import Amounts
from mtproof.checks.figures import Figures
from mtproof.checks.glossary import Glossary
from mtproof.corpus.unit import Unit
from mtproof.results.finding import Finding, Severity, Side
from mtproof.text.cldr import UNSPACED, cldr
from mtproof.text.locales import bare
from mtproof.text.markup.parser import Markup, parse
from mtproof.text.markup.printf import PERCENT_FIRST
from mtproof.text.number_words import common_spellings
from mtproof.text.numbers import HAS_NUMBER
from mtproof.text.prose import Prose

WORD = regex.compile(rf"[[\p{{L}}\p{{M}}\u200c\u200d]--[{UNSPACED}]]+|[{UNSPACED}]", regex.V1)
_IDENTIFIER = regex.compile(
    r"(?<![\w.])[a-zA-Z0-9]++(?:(?:\.(?=[a-z0-9]{2})|_+)[a-zA-Z0-9]++)+|(?<!\S)--?[a-z][a-z-]+"
    r"|(?<!\S)[~.]?(?:/[\w.-]+){2,}"
)
_ENGLISH_WORD = re.compile("[a-zA-Z]+")  # WORD for ASCII, and quicker
_MAY_HOLD_IDENTIFIER = re.compile(r"[._/-][a-zA-Z0-9]")
_LONGEST_QUOTED, _LONGEST_KEPT, _MOST_SELECTORS = 60, 2_000, 12


class Text:
    """One side of a unit, with what the rules share."""

    def __init__(self, side: Side, locale: str | None, markup: Markup) -> None:
        self.side, self.locale, self.markup, self.raw = side, locale, markup, markup.text
        self.language = locale and bare(locale)
        self.prose = Prose.read(markup, words_only=True)
        """With OBJECT for each variable and address."""
        self.plain = _without_identifiers(self.prose.text)
        words = _ENGLISH_WORD if self.plain.isascii() else WORD
        self.words: list[str] = words.findall(self.plain)
        """Each character is one, in scripts that put no space between words."""
        self.lower_words = list(map(str.lower, self.words))
        self.letters = unicodedata.normalize("NFKC", "".join(self.words)).casefold()
        """The same for texts that differ only in case, spacing and punctuation."""

    @cached_property
    def figures(self) -> Figures:
        return Figures(self.prose.text, self.locale)

    @cached_property
    def spells_a_number(self) -> bool:
        return not common_spellings(self.locale or "en").keys().isdisjoint(self.lower_words)

    def taking(self, selector: str) -> "Text":
        """As it reads when its plurals and selects take that branch."""
        choices = tuple(
            x._replace(default=next((y for y in x.branches if y.selector == selector), x.default))
            for x in self.markup.choices
        )
        return Text(self.side, self.locale, self.markup._replace(choices=choices))

    def span_of_words(self, first: int = 0, last: int = -1) -> tuple[int, int]:
        matches = list(WORD.finditer(self.plain))
        return self.prose.raw_span(matches[first].start(), matches[last].end())

    def quoted(self, start: int, end: int) -> str:
        """A span of the prose, for a message."""
        return shortened(self.raw[slice(*self.prose.raw_span(start, end))])


@dataclass
class Pair:
    unit: Unit
    source: Text
    mt: Text
    glossary: Glossary | None

    def __post_init__(self) -> None:
        source, mt = self.source, self.mt
        has_digits = HAS_NUMBER.search(source.prose.text + mt.prose.text)
        self.amounts = Amounts(source.figures, mt.figures) if has_digits else None

    @classmethod
    def of(cls, unit: Unit, glossary: Glossary | None) -> "Pair":
        locales = unit.locales or (None, None)
        read_source = _read if len(unit.source) > _LONGEST_KEPT else _remembered
        source = read_source("source", unit.source, locales[0], unit.syntaxes)
        # What one side surely uses settles the other's doubtful pieces, such as the %d of %dmal.
        mt = _read("mt", unit.mt, locales[1], unit.syntaxes | _shown(source.markup))
        is_doubtful = [x for x in source.markup.pieces if x.doubtful and x.key[0] == "%"]
        if is_doubtful and "printf" in _shown(mt.markup):
            source = read_source("source", unit.source, locales[0], unit.syntaxes | {"printf"})
        return cls(unit, source, mt, glossary)

    def other_branches(self) -> Iterator["Pair"]:
        """Prose holds only the default branch. These are the others that both sides have."""
        ours, theirs = (
            {y.selector for x in side.markup.choices for y in x.branches if y != x.default}
            for side in (self.source, self.mt)
        )
        for selector in sorted(ours & theirs)[:_MOST_SELECTORS]:
            unit = replace(self.unit, plural_form=selector)
            yield Pair(unit, self.source.taking(selector), self.mt.taking(selector), self.glossary)


class Rule(ABC):
    name: ClassVar[str]
    """The category of its findings, and what switches it off."""
    severity: ClassVar[Severity] = Severity.MAJOR
    """The worst that it finds."""
    reads_branches: ClassVar[bool] = False
    """Whether it is also given each of `Pair.other_branches`."""

    @abstractmethod
    def findings(self, pair: Pair) -> Iterable[Finding]: ...

    def finding(
        self, text: Text, span: tuple[int, int], message: str, *, minor: bool = False
    ) -> Finding:
        """The span is of the raw text."""
        severity = Severity.MINOR if minor else self.severity
        return Finding(text.side, *span, text.raw[slice(*span)], severity, self.name, message)


def shortened(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTED else f"{line[: _LONGEST_QUOTED - 1]}…"


def _read(side: Side, raw: str, locale: str | None, hints: frozenset[str]) -> Text:
    if locale and "%" in raw and _writes_percent_first(locale):
        hints |= {PERCENT_FIRST}
    return Text(side, locale, parse(raw, hints))


_remembered = lru_cache(2**11)(_read)  # One source serves many locales.


@cache
def _writes_percent_first(locale: str) -> bool:
    data = cldr(locale)
    return bool(data and data.percent_formats[None].pattern.startswith("%"))


def _shown(markup: Markup) -> frozenset[str]:
    return frozenset([x.syntax for x in markup.pieces if x.key and x.syntax in ("printf", "qt")])


def _without_identifiers(text: str) -> str:
    """With blanks for them, and for file names and options."""
    if not _MAY_HOLD_IDENTIFIER.search(text):
        return text
    return str(_IDENTIFIER.sub(lambda match: " " * len(match[0]), text))
