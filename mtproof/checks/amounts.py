"""Which numbers of a source and its translation account for each other."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import product

from mtproof.checks.figures import AND_A_HALF, DECADE, SHORT_YEAR, Figures
from mtproof.text import number_words
from mtproof.text.measures import converts
from mtproof.text.numbers import Number

_MOST_NUMBERS = 100
_EXAMPLE_CODE = re.compile(r"(?:e\.g\.|example|such as|like),? \+[0-9]{1,3}(?![0-9%.,]| ?[°%0-9])")
_CENTS = re.compile(r" ?(?:¢|(?:cents?|pence|centimes?|centavos?|céntimos?)\b)")
_TENTHS = re.compile("[折成割]|[一二三七八九]分(?![之钟鐘])")
# How many of China's market units make a metric one
_MARKET_UNITS = {"亩": (re.compile(r"hectare|ha\b"), 15), "斤": (re.compile("kg|kilo"), 2)}
# What to add to a year of the Thai, Persian, Taiwanese, Japanese and Nepali calendars
_ERAS = {"th": (-543,), "fa": (621, 622), "zh": (1911,), "ja": (2018, 1988, 1925), "ne": (-56, -57)}


class Amounts:
    def __init__(self, source: Figures, mt: Figures) -> None:
        self.source, self.mt = source, mt
        self.is_a_table = max(len(source.numbers), len(mt.numbers)) > _MOST_NUMBERS
        """Then only the digits are compared, since the rest would be slow."""
        self.missing = self._unexplained(source, mt)
        self.added = self._unexplained(mt, source)

    def _unexplained(self, own: Figures, other: Figures) -> list[Number]:
        left = [number for number in own.numbers if not number.values & other.values]
        if self.is_a_table:
            written = {tuple(number.parts) for number in other.numbers}
            return [number for number in left if tuple(number.parts) not in written]
        return [number for number in left if not _is_explained(number, own, other)]


def is_converted(number: Number, own: Figures, other: Figures) -> bool:
    """Whether the other side has the same amount in another unit."""
    if not other.numbers:
        return False
    ours = [(value, unit) for x, value, unit in own.amounts if x == number]
    return any(
        converts(value, unit, written, its_unit, _step(theirs))
        or converts(written, its_unit, value, unit, _step(number))
        for (value, unit), (theirs, written, its_unit) in product(
            ours, other.amounts if ours else ()
        )
    )


def _step(number: Number) -> float:
    places = [-int(x.as_tuple().exponent) for x in number.unscaled]
    return float(10 ** -max(places, default=0))


def _is_explained(number: Number, own: Figures, other: Figures) -> bool:
    if _is_a_dialling_code(number, own, other):
        return True
    if any(map(other.says, number.values)) or any(map(other.says, _rewritten(number, own, other))):
        return True
    twins = [x for x in other.numbers if x.parts == number.parts]
    if twins and not (number.values and all(x.values for x in twins)):
        return True
    for twin in (x for x in other.numbers if x.unscaled & number.unscaled):
        # The word after it may be a word of scale that CLDR lacks.
        for side, bare in ((own, number), (other, twin)):
            if bare.values == bare.unscaled and not number_words.scales(side.locales).are_complete:
                return True
            if bare.values != bare.unscaled and side.has_a_unit_for_scale(bare):
                return True
    if any(_is_rounded(number, x) or _is_rounded(x, number) for x in other.numbers):
        return True
    for digits, (start, end) in own.runs_of_digits.items():
        is_regrouped = len(digits) > 6 or "，" in own.text[start:end] + other.text
        if start <= number.start < end and is_regrouped and digits in other.runs_of_digits:
            return number.values == number.unscaled and (not twins or len(number.parts) > 2)
    if _is_split(number, other) or any(
        number.digits in x.parts and _is_split(x, own) for x in other.numbers
    ):
        return True
    if _is_a_dotted_date(number, other) or any(
        number.digits in x.parts and _is_a_dotted_date(x, own) for x in other.numbers
    ):
        return True
    has_times = any(re.match(r"[:h/]\d\d?", other.after(x)) for x in other.numbers)
    is_dotted = len(number.parts) == 2 and "." in number.digits and len(number.parts[0]) <= 2
    if own.may_be_parts(number) or (is_dotted and has_times):
        if not number.values and not re.fullmatch(
            r"\d\d?\.\d\d?\.\d{2,4}|\d{4}.*|.* .*|.*,.*", number.digits
        ):
            return False  # A version
        return all(_has_part(Decimal(part), other) for part in number.parts)
    if len(number.parts) != 1:
        return is_converted(number, own, other)
    value, before, after = Decimal(number.parts[0]), own.before(number), own.after(number)
    in_date = re.match(r"(?:[、至到] ?\d\d?)? ?[月월/.-]", after) or re.search(
        "(?:[/.-]|tháng )$", before
    )
    if in_date and number_words.has_month(value, other.lower, other.locales):
        return True
    is_whole_hour = number.digits == "00"
    return is_whole_hour or _is_in_a_sum(number, own, other) or is_converted(number, own, other)


def _is_a_dialling_code(number: Number, own: Figures, other: Figures) -> bool:
    """One that is given as an example, which each country replaces with its own."""
    if own.before(number)[-1:] != "+" or len(number.digits) > 3:
        return False
    return "+" in other.text and any(_EXAMPLE_CODE.search(x.lower) for x in (own, other))


def _is_rounded(exact: Number, rounded: Number) -> bool:
    """To three digits or more, as it moves to another scale: 12345.67万 is 123.5 million."""
    if exact.values == exact.unscaled or rounded.values == rounded.unscaled:
        return False
    if not (min(exact.unscaled) and min(rounded.unscaled)):
        return False
    scale, own_scale = (max(x.values) / max(x.unscaled) for x in (rounded, exact))
    step, value = Decimal(str(_step(rounded))) * scale, max(rounded.values)
    is_coarser = step > Decimal(str(_step(exact))) * own_scale and scale != own_scale
    return is_coarser and value >= 100 * step and 2 * abs(max(exact.values) - value) <= step


def _is_split(number: Number, other: Figures) -> bool:
    """The other side has a space after its decimal point: 84. 32."""
    return len(number.parts) == 2 and bool(re.search(r"\b" + "[.] ".join(number.parts), other.text))


def _is_a_dotted_date(number: Number, other: Figures) -> bool:
    """Chinese names an event by its month and day, as 7.19 for July 19."""
    if not re.fullmatch(r"1?[0-9]\.[1-3]?[0-9]", number.digits):
        return False
    month, day = number.parts
    is_named = any(other.month_beside(x) == int(month) for x in other.numbers if x.digits == day)
    return is_named or bool(re.search(f"(?<![0-9]){month} ?月 ?{day}(?![0-9])", other.text))


def _has_part(value: Decimal, other: Figures) -> bool:
    spellings = (value, value + 12, value - 12, value + 1900, value + 2000, value % 100)
    is_month = number_words.has_month(value, other.lower, other.locales)
    return not value or is_month or any(map(other.says, spellings))


def _is_in_a_sum(number: Number, own: Figures, other: Figures) -> bool:
    """It is part of a fraction or a time that the other side writes as one number."""
    around = own.lower[max(number.start - 6, 0) : number.end + 6]
    for whole, over, under in re.findall(r"(?:([0-9]+) )?([0-9]) ?/ ?([1-9])(?![0-9])", around):
        if Decimal(whole or 0) + round(Decimal(over) / Decimal(under), 3) in other.values:
            return True
    is_timed = re.search(r"[0-9] ?[:h分秒点點时時米块·・'\"] ?[0-9]|[0-9]/[0-9]", around)
    return bool(is_timed) and any(
        Decimal(number.parts[0]) in map(Decimal, x.parts) for x in other.numbers if "." in x.digits
    )


def _rewritten(number: Number, own: Figures, other: Figures) -> Iterator[Decimal]:
    """What a translator rightly turns the number into."""
    before, after = own.before(number), own.after(number)
    for value in number.values:
        if value <= 24 and (own.is_an_hour(number) or any(map(other.is_an_hour, other.numbers))):
            yield from (value + 12, value - 12)
        if len(number.digits) == 4 and 1000 < value < 2200:
            is_decade = DECADE.match(after) or (not value % 10 and SHORT_YEAR.search(f"{before}\0"))
            if is_decade or re.search("[-/] ?$", before) or re.match(" ?[-/]", after):
                yield value % 100  # The 1980s are 20世纪80年代.
            elif any(other.is_a_short_year(x) and value % 100 in x.values for x in other.numbers):
                yield value % 100
        if own.is_a_short_year(number):
            yield from (value + century for century in range(1500, 2100, 100))
        if value < 10 and re.match("、?[2-9]0 ?年代", after):  # 7、80年代
            yield from (value * 10, 1900 + value * 10)
        if 1900 < value < 2000 and re.search(f"(?<![0-9]){number.digits[2]}、.0 ?年代", other.text):
            yield value % 100 / 10
        if re.match(" ?世[纪紀]", after):
            yield from (x for x in other.values if x // 100 == value - 1 or x == value * 10)
        if value % 100 == 0 and DECADE.match(after) and re.search("世[纪紀]", other.text):
            yield value / 100 + 1
        if re.fullmatch("0[0-9]00", number.digits):  # At 0500
            yield value / 100
        if any(x.digits == f"0{value}00" for x in other.numbers):
            yield value * 100
        if AND_A_HALF.match(after):
            yield value + Decimal("0.5")
        if _CENTS.match(after):
            yield value / 100
        if any(_CENTS.match(other.after(x)) for x in other.numbers):
            yield value * 100
        if re.match(" ?[折成割]", after):
            yield from (value * 10, 100 - value * 10, 100 - value)
        if re.match(" ?(%|per ?cent)", after) and _TENTHS.search(other.text):
            yield from (value / 10, (100 - value) / 10, 100 - value) if not value % 5 else ()
        for name, (metric, size) in _MARKET_UNITS.items():
            if after.lstrip(" 多余").startswith(name) and metric.search(other.lower):
                yield value / size
            elif name in other.text and metric.match(after.lstrip()):
                yield value * size
        for side, sign in ((own, 1), (other, -1)):
            years = (value + sign * x for x in _ERAS.get(side.locales[0][:2], ()))
            yield from (
                x for x in years if 1850 < (x if sign > 0 else value) < 2100 and x in other.values
            )
