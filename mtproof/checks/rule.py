"""What a rule is, and what it is given."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import regex

from mtproof.checks.amounts import Amounts, Figures
from mtproof.checks.glossary import Glossary
from mtproof.corpus.unit import Unit
from mtproof.results.finding import Finding, Severity, Side
from mtproof.text.cldr import UNSPACED, cldr
from mtproof.text.locales import bare
from mtproof.text.markup.parser import Markup, parse
from mtproof.text.markup.printf import PERCENT_FIRST
from mtproof.text.numbers import HAS_NUMBER
from mtproof.text.prose import Prose

WORD = regex.compile(rf"[[\p{{L}}\p{{M}}\u200c\u200d]--[{UNSPACED}]]+|[{UNSPACED}]", regex.V1)
_IDENTIFIER = regex.compile(
    r"(?<![\w.])[a-zA-Z0-9]++(?:(?:\.(?=[a-z0-9]{2})|_+)[a-zA-Z0-9]++)+|(?<!\S)--?[a-z][a-z-]+"
    r"|(?<!\S)[~.]?(?:/[\w.-]+){2,}"
)
_MAY_HOLD_IDENTIFIER = regex.compile(r"[._/-][a-zA-Z0-9]")
_LONGEST_QUOTED = 60


@dataclass(frozen=True)
class Text:
    """One side of a unit. What rules share is worked out once, when the first of them asks."""

    side: Side
    locale: str | None
    markup: Markup
    prose: Prose
    """With OBJECT for each variable and address."""

    @property
    def raw(self) -> str:
        return self.markup.text

    @property
    def language(self) -> str | None:
        return self.locale and bare(self.locale)

    @cached_property
    def plain(self) -> str:
        """The prose, with blanks for identifiers, file names and options."""
        text = self.prose.text
        if not _MAY_HOLD_IDENTIFIER.search(text):
            return text
        return str(_IDENTIFIER.sub(lambda match: " " * len(match[0]), text))

    @cached_property
    def words(self) -> list[str]:
        """Each character is one, in scripts that put no space between words."""
        return list(WORD.findall(self.plain))

    def span_of_words(self, first: int = 0, last: int = -1) -> tuple[int, int]:
        matches = list(WORD.finditer(self.plain))
        return self.prose.raw_span(matches[first].start(), matches[last].end())

    def quoted(self, start: int, end: int) -> str:
        """A span of the prose, for a message."""
        return shortened(self.raw[slice(*self.prose.raw_span(start, end))])


@dataclass(frozen=True)
class Pair:
    unit: Unit
    source: Text
    mt: Text
    glossary: Glossary | None

    @classmethod
    def of(cls, unit: Unit, glossary: Glossary | None) -> "Pair":
        locales = unit.locales or (None, None)
        source = _parsed(unit.source, locales[0], unit.syntaxes)
        # What one side surely uses settles the other's doubtful pieces, such as the %d of %dmal.
        mt = _parsed(unit.mt, locales[1], unit.syntaxes | _shown(source))
        if "printf" in _shown(mt) and any(x.doubtful and x.key[0] == "%" for x in source.pieces):
            source = _parsed(unit.source, locales[0], unit.syntaxes | {"printf"})
        return cls(unit, _text("source", locales[0], source), _text("mt", locales[1], mt), glossary)

    @cached_property
    def amounts(self) -> Amounts | None:
        """None where neither side has a digit."""
        sides = self.source, self.mt
        if not any(HAS_NUMBER.search(x.prose.text) for x in sides):
            return None
        return Amounts(*(Figures(x.prose.text, x.locale) for x in sides))


class Rule(ABC):
    name: ClassVar[str]
    """The category of its findings, and what switches it off."""
    severity: ClassVar[Severity] = Severity.MAJOR
    """The worst that it finds."""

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


def _parsed(raw: str, locale: str | None, hints: frozenset[str]) -> Markup:
    data = cldr(locale) if locale and "%" in raw else None
    if data and data.percent_formats[None].pattern.startswith("%"):
        hints |= {PERCENT_FIRST}
    return parse(raw, hints)


def _shown(markup: Markup) -> frozenset[str]:
    used = {x.syntax for x in markup.pieces if x.key and x.syntax in ("printf", "qt")}
    return frozenset(used)


def _text(side: Side, locale: str | None, markup: Markup) -> Text:
    return Text(side, locale, markup, Prose.read(markup, words_only=True))
