"""Numbers in words, from CLDR: spellings, months and words of scale."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import regex
from icu4py.messageformat import MessageFormat

from mtproof.text.cldr import UNSPACED, Vocabulary, cldr, folded
from mtproof.text.locales import bare
from mtproof.text.numerals import POWERS

if TYPE_CHECKING:
    from unicode_rbnf import RbnfEngine

Locales = tuple[str, ...]
# What CLDR lacks, and news and medicine write in many languages
_BORROWED_SCALES = {"hundred": 2, "hundert": 2, "백": 2, "k": 3, "lakh": 5, "crore": 7, "bn": 9}
_BORROWED_SCALES |= dict.fromkeys(("m", "mn", "mln", "million"), 6) | {"بليون": 9}
_IDIOMS = {
    1: ("once", "single", "首"),
    2: ("twice", "both", "double", "couple", "pair", "双"),
    12: ("dozen", "noon", "midnight"),
    100: ("مئة",),
}
_WORD = regex.compile(r"[\p{L}\p{M}]+")
# In these scripts a word may start in the middle of a run of letters.
_JOINED = regex.compile(rf"[{UNSPACED}\p{{Hangul}}\p{{Arabic}}\p{{Hebrew}}]")
_LARGEST_SPELT = 10**12
_USES = ("format", "stand-alone")


class Scales(NamedTuple):
    """The powers of ten that words stand for."""

    following: Vocabulary[int]
    leading: Vocabulary[int]
    are_complete: bool
    """False where CLDR has none, or counts in lakhs while writers also borrow "million"."""


@cache
def scales(locales: Locales) -> Scales:
    following = [*_BORROWED_SCALES.items(), *POWERS.items()]
    leading, powers = list[tuple[str, int]](), set[int]()
    for locale in locales:
        for before, after, power in _compact_forms(locale):
            leading += [(before, power)] * bool(before)
            following.append((before or after, power))
            powers.add(power)
    complete = bool(powers) and 5 not in powers
    return Scales(Vocabulary(following, 3), Vocabulary(leading, 3), complete)


def _compact_forms(locale: str) -> Iterator[tuple[str, str, int]]:
    data = cldr(locale)
    for forms in data.compact_decimal_formats.values() if data else ():
        for patterns in forms.values():
            for size, pattern in patterns.items():
                parts = regex.split("(0+)", regex.sub(r"['\u200e\u200f]|;.*", "", pattern.pattern))
                if len(parts) == 3 and (parts[0] or parts[2]):
                    yield parts[0].strip(), parts[2].strip().rstrip("."), len(size) - len(parts[1])


def can_spell(locales: Locales) -> bool:
    return any(map(_engine, locales))


def is_spelt(value: Decimal, text: str, locales: Locales) -> bool:
    """The text is folded, in lower case. A number may start a longer word, as in zweistündig."""
    if value != value.to_integral_value() or not 0 <= value <= _LARGEST_SPELT:
        return False
    # Six is not in sixteen or sixty.
    larger = {10 + int(value), 10 * int(value), 100 * int(value)} if 0 < value < 10 else set()
    for spelling in spellings(int(value), locales):
        for at in _places(spelling, text, is_inflected=locales != ("en",)):
            rivals = (_stem(word) for x in larger for word in spellings(x, locales))
            if not any(len(x) > len(spelling) and text.startswith(x, at) for x in rivals):
                return True
    return False


def _places(spelling: str, text: str, is_inflected: bool) -> Iterator[int]:
    stem, at = _stem(spelling) if is_inflected else spelling, -1
    while (at := text.find(stem, at + 1)) >= 0:
        if _JOINED.match(stem):
            yield at
        elif not at or not text[at - 1].isalpha() or _JOINED.match(text, at - 1):
            ending = _WORD.match(text, at + len(stem))
            if not ending or (len(stem) > 2 if is_inflected else ending[0] in ("s", "fold")):
                yield at


def _stem(word: str) -> str:
    return word[:-1] if len(word) > 4 else word


@lru_cache(2**14)
def spellings(value: int, locales: Locales) -> frozenset[str]:
    """Cardinals and ordinals in lower case, in every inflection that CLDR has."""
    from unicode_rbnf.engine import FormatPurpose, RbnfError

    found = set(_IDIOMS.get(value, ()))
    # Chinese numerals are read, since spelt they would match inside larger ones.
    for engine in filter(None, (_engine(x) for x in locales if bare(x) != "zh")):
        for purpose in (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL):
            with suppress(ValueError, KeyError, RbnfError):  # A language may have no ordinals.
                found.update(engine.format_number(value, purpose).text_by_ruleset.values())
    words = {folded(regex.sub("[\xad\u200b]", "", word).lower()) for word in found}
    words |= {word.replace("-", mark) for word in words for mark in (" ", " - ", "")}
    words |= {regex.sub("ty$", "ties", word) for word in words}
    words |= {word.replace("hundred ", "hundred and ") for word in words}
    words |= {regex.sub("^(one |eine? ?)(?=[htmb])|^एक ", "", word) for word in words}
    return frozenset(word for word in words if word and not regex.search("[0-9]", word))


@cache
def minus_words(locales: Locales) -> set[str]:
    """What spelling -2 puts before or after the 2."""
    spelt = (_spelt((-2, 2), x) for x in locales)
    return {folded(minus.replace(two, "").strip()) for minus, two in spelt} - {""}


@cache
def common_spellings(locale: str) -> dict[str, int]:
    """The plain words for small and round numbers. "One" is too often no number."""
    values = (*range(2, 21), *range(30, 100, 10))
    return dict(zip(_spelt(values, locale), values, strict=True))


def _spelt(values: tuple[int, ...], locale: str) -> list[str]:
    """ICU has one form only, but it starts faster than unicode-rbnf and has negative numbers."""
    message = MessageFormat("{n, spellout}", locale)
    return [message.format({"n": x}).replace("\xad", "").lower() for x in values]


def month_among(words: str, locale: str) -> int | None:
    """Unlike `has_month`, this takes only a whole name in its own case: May, and not may."""
    data, found = cldr(locale), set(_WORD.findall(words))
    names = (x for use in _USES for x in data.months[use]["wide"].items()) if data else ()
    return next((month for month, name in names if folded(name).split()[-1] in found), None)


def has_month(month: Decimal, text: str, locales: Locales) -> bool:
    names = _month_names(locales).get(month, ())
    return any(True for name in names for _ in _places(name, text, len(name) > 2))


@cache
def _month_names(locales: Locales) -> dict[Decimal, set[str]]:
    names: dict[Decimal, set[str]] = {}
    for data in filter(None, map(cldr, locales)):
        for use in _USES:
            for width in ("wide", "abbreviated"):
                for month, name in data.months[use][width].items():
                    word = folded(name).lower().rstrip(".").removeprefix("de ")
                    names.setdefault(Decimal(month), set()).add(word)
    return names


@cache
def _engine(locale: str) -> "RbnfEngine | None":
    from unicode_rbnf import RbnfEngine  # Late, since most segments never need it.

    codes = (locale.replace("-", "_"), bare(locale), {"nb": "no", "tl": "fil"}.get(bare(locale)))
    known = [code for code in codes if code and code in RbnfEngine.get_supported_languages()]
    return RbnfEngine.for_language(known[0]) if known else None
