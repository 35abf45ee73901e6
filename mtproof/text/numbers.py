"""The numbers that a text writes in digits, read as its locale writes them."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from mtproof.text.cldr import cldr
from mtproof.text.locales import bare
from mtproof.text.number_words import Locales, scales

_FRACTIONS = "¼½¾⅓⅔⅕⅛"
HAS_NUMBER = re.compile(rf"[\d{_FRACTIONS}]")
# A tokeniser leaves spaces around the marks.
_MARK = r"[.,]|(?<![0-9]{4})[.,]? (?=[0-9]{3}(?![0-9]))|'(?=[0-9]{3})| \. | , (?=0)"
_NUMBER = rf"(?:(?<![^\s($€£=<>-])\.)?[0-9]{{1,60}}(?:(?:{_MARK})[0-9]{{1,60}}){{0,20}}"
_USUAL = re.compile(rf"(?:{_NUMBER})(?: ?[{_FRACTIONS}])?|[{_FRACTIONS}]")
_PERSIAN = re.compile(rf"[0-9]{{1,9}}/[0-9]{{1,9}}(?![/0-9])|{_USUAL.pattern}")
_IN_RANGE = re.compile(r" ?(?:[-~/、]|[^\W\d]{1,5}) ?[$€£¥₹]? ?")
_FIRST_EAST_ASIAN = "\u0e00"  # From Thai on, a short word of scale is no abbreviation.
_BEFORE_A_SCALE = re.compile(" ?(?:多?[个個](?=[亿億])|[多余餘여])")
_CURRENCY = re.compile("(?:[$€£]|dola ?)$")
_NAME = re.compile(r"[^\W\d\u2e80-\ud7ff]{3}-$")
_UNITS_TOO = "千兆百천"  # As in 千克, a kilogram


class Number(NamedTuple):
    start: int
    end: int
    """With any words of scale."""
    digits: str
    values: frozenset[Decimal]
    """Every way to read it. A date or a version has none."""
    unscaled: frozenset[Decimal]

    @property
    def parts(self) -> list[str]:
        return re.findall("[0-9]+", self.digits)


def read_numbers(text: str, locales: Locales) -> list[Number]:
    """The text is folded. Several locales stand for one that is not known."""
    pattern = _PERSIAN if bare(locales[0]) == "fa" else _USUAL
    decimal, group = _marks(locales[0]) if len(locales) == 1 else ("", "")
    numbers: list[Number] = []
    terms: list[tuple[Decimal, int]] = []  # Of a sum such as 1억 2천만, each with its power
    for match in pattern.finditer(text):
        unscaled = frozenset(_readings(match[0], decimal, group))
        start, end, options = _scaled(text, *match.span(), locales)
        values = {x * 10 ** sum(powers) for x, powers in product(unscaled, options)}
        number = Number(start, end, match[0], frozenset(values), unscaled)
        continues = terms and text[numbers[-1].end : start] in ("", " ", "零")
        if continues and len(unscaled) == 1 and max(values) and _is_lower(number, options, terms):
            terms = _added(terms, min(unscaled), options[0])
            first, total = numbers.pop(), sum((x for x, _ in terms), Decimal())
            totals = {total}
            if len(match[0]) == 1 and not options[0] and first.end == start:  # 1万2 is 12,000.
                totals.add(total + int(match[0]) * (10 ** (terms[-2][1] - 1) - 1))
            number = first._replace(end=end, values=frozenset(totals))
        else:
            is_head = len(unscaled) == 1 and options[0]
            terms = _added([], min(unscaled), options[0]) if is_head else []
        numbers.append(number)
    return list(_with_shared_scales(numbers, text))


def _is_lower(number: Number, options: list[list[int]], terms: list[tuple[Decimal, int]]) -> bool:
    first_power = options[0][0] if options[0] else 0
    return bool(min(number.unscaled) * 10**first_power < 10 ** terms[-1][1])


def _added(
    terms: list[tuple[Decimal, int]], value: Decimal, powers: list[int]
) -> list[tuple[Decimal, int]]:
    """A scale multiplies all the smaller terms before it: 1천2백만 is 1,200 times 10,000."""
    for power in powers:
        value += sum(x for x, own in terms if own < power)
        terms, value = [(x, own) for x, own in terms if own >= power], value * 10**power
    return [*terms, (value, powers[0] if len(powers) == 1 else sum(powers))]


def _scaled(text: str, start: int, end: int, locales: Locales) -> tuple[int, int, list[list[int]]]:
    """The span with its words of scale, and each way to read those as powers of ten."""
    known, options = scales(locales), [list[int]()]
    currency = _CURRENCY.search(text, max(start - 6, 0), start)  # Swahili's milioni $100
    if found := known.leading.before(text, currency.start() if currency else start):
        return found.start, end, [*([power] for power in found.meanings), []]
    # The 2 of SARS-CoV-2 may stand before "million" by chance.
    doubted: list[list[int]] = [[]] if _NAME.search(text, max(start - 4, 0), start) else []
    for _ in range(3):
        more = _BEFORE_A_SCALE.match(text, end)
        if not (found := known.following.after(text, more.end() if more else end)):
            break
        word = text[found.start : found.end]
        is_short = len(word) < 3 and word < _FIRST_EAST_ASIAN and word.lower() not in ("bn", "mn")
        if is_short and options[0]:
            break
        if is_short or found.ending or word in _UNITS_TOO:  # It may be a unit or another word.
            doubted += options
        options = [[*powers, power] for powers in options for power in sorted(found.meanings)]
        if is_short or (
            word in _UNITS_TOO and text[found.end : found.end + 1] in "克米瓦卡字帕赫升"
        ):
            return start, end, doubted + options
        end = found.end
    return start, end, options + doubted


def _with_shared_scales(numbers: list[Number], text: str) -> Iterator[Number]:
    """In "3 to 5 million", the 3 may be millions too."""
    for number, following in pairwise(numbers):
        is_scaled = following.values != following.unscaled and all(following.unscaled)
        if is_scaled and _IN_RANGE.fullmatch(text, number.end, following.start):
            factors = {x / y for x, y in product(following.values, following.unscaled)}
            shared = {x * y for x, y in product(number.unscaled, factors)}
            number = number._replace(values=number.values | shared)
        yield number
    yield from numbers[-1:]


def _readings(digits: str, decimal: str, group: str) -> set[Decimal]:
    """1,5 is one and a half anywhere. Only the locale tells what 1,500 is."""
    if digits[-1] in _FRACTIONS:
        fraction = round(Decimal(unicodedata.numeric(digits[-1])), 3)
        return {x + fraction for x in _readings(digits[:-1].strip() or "0", decimal, group)}
    if digits.isdigit():
        return {Decimal(digits)}
    parts, marks = re.split("[^0-9]+", digits), re.findall("[^0-9]+", digits)
    marks = [mark.strip() for mark in marks]

    def are_groups(parts: list[str], marks: list[str]) -> bool:
        sizes = {*map(len, parts[1:])}  # India groups in twos before the last three.
        fits = len(parts[-1]) == 3 and sizes <= {2, 3} and parts[0][:1] not in ("", "0")
        return not marks or (fits and len(set(marks)) == 1 and marks[0] != "/")

    as_whole = are_groups(parts, marks)
    as_fraction = marks[-1] not in ("", "'", *marks[:-1]) and are_groups(parts[:-1], marks[:-1])
    if as_whole and as_fraction:
        as_whole, as_fraction = marks[0] != decimal, marks[0] != group
    fraction_text = f"{''.join(parts[:-1])}.{parts[-1]}"
    return {Decimal(x) for x in ["".join(parts)] * as_whole + [fraction_text] * as_fraction}


@cache
def _marks(locale: str) -> tuple[str, str]:
    """The decimal mark and the mark between groups, where the locale settles them."""
    data = cldr(locale)
    # Spanish and Arabic are written both ways, from one country to the next.
    if not data or (data.language in ("es", "ar") and not data.territory):
        return "", ""
    symbols = data.number_symbols["latn"]
    return symbols["decimal"], symbols["group"]
