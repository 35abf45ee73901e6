"""Numbers in words, from CLDR: spellings, months, words of scale and Chinese numerals."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import regex
from icu4py.messageformat import MessageFormat

from mtproof.text.cldr import UNSPACED, Vocabulary, cldr, folded
from mtproof.text.locales import bare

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
_POWERS = dict(zip("十百千万萬亿億兆", (1, 2, 3, 4, 4, 8, 8, 12), strict=True))
_DIGITS = dict(zip("零一二三四五六七八九〇两兩", [*range(10), 0, 2, 2], strict=True))
_NUMERAL = regex.compile(
    rf"([{''.join([*_DIGITS, *_POWERS])}]{{1,24}})"
    rf"(?:[点點]([{''.join(_DIGITS)}]{{1,8}})([{''.join(_POWERS)}]{{0,2}}))?"
)
_FILLER = regex.compile(" |(?<=[十百千])[多余餘](?=[万萬亿億])")
_TWO_DIGITS = regex.compile("[一二两三四五六七八九]{2}")
_WORD = regex.compile(r"[\p{L}\p{M}]+")
# In these scripts a word may start in the middle of a run of letters.
_JOINED = regex.compile(rf"[{UNSPACED}\p{{Hangul}}\p{{Arabic}}\p{{Hebrew}}]")
_ROMAN = regex.compile(
    r"(?<![a-zA-Z])(?=[IVXLM])(M{0,2}(?:CM)?)(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"
    r"(?![a-zA-Z]{4}|[A-Z]|[a-df-z])|\b(x{1,2})(ix|iv|v?i{0,3})e?\b"
)
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "m": 1000}
# Cyrillic lookalikes, and Unicode's own numerals
_AS_LATIN = {ord("Х"): "X", ord("І"): "I"}
_AS_LATIN |= {x: unicodedata.normalize("NFKC", chr(x)) for x in range(0x2160, 0x216C)}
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
    following = [*_BORROWED_SCALES.items(), *_POWERS.items()]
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


def chinese_values(text: str) -> set[Decimal]:
    values: set[int | Decimal] = set()
    for numeral, decimals, scale in _NUMERAL.findall(_FILLER.sub("", text)):
        values.add(whole := _chinese_value(numeral))
        # 七八十 is 70 or 80, and 十三五 the 13th five-year plan.
        if (twins := _TWO_DIGITS.search(numeral)) and set(numeral) & set(_POWERS):
            values.add(_chinese_value(numeral[: twins.start() + 1] + numeral[twins.end() :]))
        if decimals:
            value = Decimal(f"{whole}.{''.join(str(_DIGITS[x]) for x in decimals)}")
            values |= {value * 10 ** sum(map(_POWERS.__getitem__, scale))}
            values.add(_chinese_value(decimals + scale))  # The minutes of 三点二十
        elif all(character in _DIGITS for character in numeral):  # 二〇一八, or 三四 for 3 or 4
            digits = [_DIGITS[character] for character in numeral]
            values.update([*digits, int("".join(map(str, digits)))])
    return set(map(Decimal, values))


def _chinese_value(numeral: str) -> int:
    if not numeral or (numeral[-1] in _DIGITS and not set(numeral) & set(_POWERS)):
        return _DIGITS.get(numeral[-1:], 0)
    largest = max(numeral, key=lambda character: _POWERS.get(character, 0))
    head, _, tail = numeral.rpartition(largest)
    scale: int = 10 ** _POWERS[largest]
    return (_chinese_value(head) or 1) * scale + _chinese_value(tail)


def roman_values(text: str) -> set[Decimal]:
    values = set()
    for groups in _ROMAN.findall(text.translate(_AS_LATIN)):
        digits = [_ROMAN_DIGITS[letter] for letter in "".join(groups).lower()]
        signed = (-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=False))
        values.add(Decimal(sum(signed)))
    return values - {Decimal(0)}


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
