"""Numbers in words: spellings, months, words of scale and Chinese numerals."""

from contextlib import suppress
from decimal import Decimal
from functools import cache, lru_cache

import regex
from babel import Locale, UnknownLocaleError
from unicode_rbnf import FormatPurpose, RbnfEngine

_USUAL_LANGUAGES = ("en", "de")
_SCALES = {
    "hundred": [2],
    r"thousand|tausend|tuhat|tuhan|mii\b|mille|mil\b|тыс|тис|हजार|දහස|k\b|천|ألف": [3],
    r"lakh|लाख|ලක්ෂ": [5],
    r"mi[lj]+[ijh]?[oóõа]|mio\b|mln|mn\b|m\b|млн|миллион|мільйон|मिलियन|මිලියන|مليون": [6],
    r"crore|करोड|කෝටි": [7],
    r"mil+[ij]ard|mrd|mld|bn\b|b\b|bilh|mil millones|млрд|миллиард|अर्ब|अरब|बिलियन|බිලියන": [9],
    r"bill?i?[oó]n": [9, 12],
    r"trill?i|трлн|триллион|tn\b": [12],
}
_SCALE_WORDS = [(regex.compile(f"[ -]?(?:de )?(?:{x})"), powers) for x, powers in _SCALES.items()]
_POWERS = {
    "十": 1,
    "百": 2,
    "千": 3,
    "万": 4,
    "萬": 4,
    "만": 4,
    "亿": 8,
    "億": 8,
    "억": 8,
    "兆": 12,
}
_CHINESE_SCALE = regex.compile(f" ?[多余]? ?([{''.join(_POWERS)} ]+)")
_DIGITS = dict(zip("零一二三四五六七八九〇两兩", [*range(10), 0, 2, 2], strict=True))
_NUMERAL = regex.compile(f"[{''.join([*_DIGITS, *_POWERS])}]{{1,24}}")
_FRACTION = regex.compile(f"({_NUMERAL.pattern})点([{''.join(_DIGITS)}]{{1,8}})")
# What English and Chinese say in place of a number
_IDIOMS = {1: ("once", "single", "首"), 2: ("twice", "both", "double", "双"), 12: ("dozen",)}
_LARGEST_SPELT = 10**12


def scale_of(following: str) -> set[int]:
    """What the words after a number multiply it by."""
    if (match := _CHINESE_SCALE.match(following)) and match[1].strip():
        scale = 10 ** sum(_POWERS.get(character, 0) for character in match[1])
        # 千克 and 千米 are units.
        return {scale, 1} if match[1].strip() in "千兆百" else {scale}
    for pattern, powers in _SCALE_WORDS:
        if match := pattern.match(following):
            may_be_a_unit = len(match[0].strip(" -")) == 1
            return {10**power for power in powers} | ({1} if may_be_a_unit else set())
    return {1}


def chinese_values(text: str) -> set[Decimal]:
    text = text.replace(" ", "")
    values: set[int | Decimal] = set()
    for match in _FRACTION.finditer(text):
        decimals = "".join(str(_DIGITS[character]) for character in match[2])
        value = Decimal(f"{_chinese_value(match[1])}.{decimals}")
        values.update(value * scale for scale in scale_of(text[match.end() : match.end() + 4]))
    for numeral in _NUMERAL.findall(text):
        if all(character in _DIGITS for character in numeral):  # 二〇一八, or 三四 for 3 or 4
            digits = [_DIGITS[character] for character in numeral]
            values.update([*digits, int("".join(map(str, digits)))])
        values.add(_chinese_value(numeral))
    return set(map(Decimal, values))


def _chinese_value(numeral: str) -> int:
    if not numeral or (numeral[-1] in _DIGITS and not set(numeral) & set(_POWERS)):
        return _DIGITS.get(numeral[-1:], 0)
    largest = max(numeral, key=lambda character: _POWERS.get(character, 0))
    head, _, tail = numeral.rpartition(largest)
    scale: int = 10 ** _POWERS[largest]
    return (_chinese_value(head) or 1) * scale + _chinese_value(tail)


def is_spelt(value: Decimal, text: str, language: str | None) -> bool:
    """Outside English, a number may start a longer word, as in zweistündig."""
    end = r"(?:s|fold)?\b" if language == "en" else "(?!ty|teen|zig|ßig|zehn)"
    patterns = (
        regex.escape(word) if regex.match(r"\p{Han}", word) else rf"\b{regex.escape(word)}{end}"
        for word in _spellings(value, language)
        if word in text
    )
    return any(regex.search(pattern, text) for pattern in patterns)


@lru_cache(2**14)
def _spellings(value: Decimal, language: str | None) -> set[str]:
    """Cardinals and ordinals in lower case, in every inflection that Unicode's data has."""
    if value != value.to_integral_value() or not 0 <= value <= _LARGEST_SPELT:
        return set()
    found = set(_IDIOMS.get(int(value), ()))
    for engine in filter(None, map(_engine, _languages(language))):
        for purpose in (FormatPurpose.CARDINAL, FormatPurpose.ORDINAL):
            with suppress(ValueError, KeyError):  # A language may have no ordinals.
                found.update(engine.format_number(int(value), purpose).text_by_ruleset.values())
    words = {word.replace("\xad", "").lower() for word in found}
    words |= {word.replace("-", mark) for word in words for mark in (" ", " - ")}
    return words | {regex.sub("^(one |eine? ?)(?=[htmb])", "", word) for word in words}


@cache
def month_names(month: int, language: str | None) -> set[str]:
    names: set[str] = set()
    for code in _languages(language) if 1 <= month <= 12 else ():
        with suppress(UnknownLocaleError, ValueError):
            widths = Locale(code).months["format"]
            names.update(widths[x][month].lower().rstrip(".") for x in ("wide", "abbreviated"))
    return names


def _languages(language: str | None) -> tuple[str, ...]:
    # Chinese numerals are read, since spelt they would match inside larger ones.
    return () if language == "zh" else (language,) if language else _USUAL_LANGUAGES


@cache
def _engine(language: str) -> RbnfEngine | None:
    known = language in RbnfEngine.get_supported_languages()
    return RbnfEngine.for_language(language) if known else None
