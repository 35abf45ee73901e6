"""Which numbers of a source and its translation account for each other."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property
from itertools import product

from mtproof.text import number_words
from mtproof.text.cldr import folded
from mtproof.text.identify import guess
from mtproof.text.measures import Measure, converts, measure_of, size_of, unit_after
from mtproof.text.numbers import Number, read_numbers

_USUAL_LANGUAGES = ("en", "de", "zh")
_MOST_NUMBERS = 100
_HOUR = re.compile(
    r":\d\d|\.\d\d(?!\d)| ?(?:[ap]\.? ?m\b|[点點时時시]|uhr\b|h\b|h\d|heure|hora|uur\b|o'clock|час)"
)
_SHORT_YEAR = re.compile(
    r"[-'/.] ?\0|\0 ?(?:'?s\b|[年后後]|년|er\b|[-/]|、\d0 ?[年后後])|(?:années|años|anos|anni) \0"
)
_AFTER_A_DAY = re.compile(r"(?:\.|[a-z]{2})? (?:de |of )?\w+")
_DECADE = re.compile(r" ?'?s|er|-[ехt]|年代|년대")
_EXAMPLE_CODE = re.compile(r"(?:e\.g\.|example|such as|like),? \+[0-9]{1,3}(?![0-9%.,]| ?[°%0-9])")
_CENTS = re.compile(r" ?(?:¢|(?:cents?|pence|centimes?|centavos?|céntimos?)\b)")
_RUN_OF_DIGITS = re.compile(r"[0-9](?:[ ./()，-]{0,3}[0-9]){4,40}")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉①②③④⑤⑥⑦⑧⑨", "01234567890123456789123456789")
# What to add to a year of the Thai, Persian, Taiwanese, Japanese and Nepali calendars
_ERAS = {"th": (-543,), "fa": (621, 622), "zh": (1911,), "ja": (2018, 1988, 1925), "ne": (-56, -57)}


class Figures:
    """The numbers of one side."""

    def __init__(self, prose: str, locale: str | None) -> None:
        self.text = folded(prose)
        self.lower = self.text.lower()
        likely = (locale,) if locale else (guess(prose) or "en", *_USUAL_LANGUAGES)
        self.locales = tuple(dict.fromkeys(likely))
        self.numbers = read_numbers(self.text, self.locales)
        self.values = {value for number in self.numbers for value in number.values}

    def before(self, number: Number) -> str:
        return self.lower[max(number.start - 12, 0) : number.start]

    def after(self, number: Number) -> str:
        return self.lower[number.end : number.end + 12]

    def measure(self, number: Number) -> Measure | None:
        return measure_of(number, self.text, self.locales)

    def says(self, value: Decimal) -> bool:
        return (
            value in self.values
            or value in self._other_values
            or value in self._plainly_spelt
            or number_words.is_spelt(value, self.lower, self.locales)
        )

    def is_in_a_name(self, number: Number) -> bool:
        """As in B2B, m2 and COVID-19."""
        before = self.text[max(number.start - 4, 0) : number.start]
        after = self.text[number.end : number.end + 3]
        is_glued = re.search(r"[A-Za-zА-я]$|(?:[A-Za-z]{2}|[\u0370-\u1fff]{3})-$", before)
        return bool(is_glued or re.match("[A-Z]{2}|[DGK](?![a-z])", after))

    def has_a_unit_for_scale(self, number: Number) -> bool:
        """Czech's "27 mil" is miles as well as millions."""
        unit = unit_after(self.text, number.start + len(number.digits), self.locales)
        return bool(unit and unit.end == number.end)

    def may_be_a_year(self, number: Number) -> bool:
        """Or a decade."""
        is_decade = re.fullmatch("[0-9]0", number.digits) and _DECADE.match(self.after(number))
        return bool(is_decade or re.fullmatch("1[5-9]..|20..", number.digits))

    def month_beside(self, number: Number) -> int | None:
        """Of a day."""
        if not re.fullmatch("[0-3]?[0-9]", number.digits):
            return None
        before = re.search(r"\w+ $", self.text[max(number.start - 15, 0) : number.start])
        after = _AFTER_A_DAY.match(self.text, number.end)
        beside = " ".join(x[0] for x in (before, after) if x)
        return number_words.month_among(beside, self.locales[0])

    def is_an_hour(self, number: Number) -> bool:
        return bool(_HOUR.match(self.after(number)))

    def may_be_parts(self, number: Number) -> bool:
        """Whether it may be a date, a time or a list, and not one number."""
        parts = number.parts
        if len(parts) != 2:
            return len(parts) > 2 and (not number.values or " " in number.digits)
        is_short = len(parts[0]) <= 2 and len(parts[1]) == 2 and "." in number.digits
        is_marked = self.is_an_hour(number) or self.after(number).startswith(". ")
        return bool(re.search("[ /]|,(19|20)..$", number.digits)) or (is_short and is_marked)

    @cached_property
    def runs_of_digits(self) -> dict[str, tuple[int, int]]:
        """Telephone numbers and the like, which each country groups in its own way."""
        runs = _RUN_OF_DIGITS.finditer(self.text)
        return {re.sub("[^0-9]", "", run[0]): run.span() for run in runs}

    @cached_property
    def amounts(self) -> list[tuple[Number, float, str]]:
        """Each number's value and unit. In "6 ft 2 in" and "1 h 30 min", both have the sum too."""
        found: list[tuple[Number, float, str]] = []
        measures = list(map(self.measure, self.numbers))
        for at in reversed(range(len(measures) - 1)):  # The first of a range has the last's unit.
            if not measures[at] and self.numbers[at + 1].start - self.numbers[at].end <= 5:
                measures[at] = measures[at + 1]
        for number, measure in zip(self.numbers, measures, strict=True):
            sign = -1 if self.is_negative(number) else 1
            earlier = [x for x in found[-8:] if 0 < number.start - x[0].end <= 14]
            units = measure.units if measure else {"length-inch"} if _has_feet(earlier) else ()
            for value, unit in product(number.values, units):
                found.append((number, sign * float(value), unit))
                for first, whole, larger in earlier:
                    big, small = size_of(larger), size_of(unit)
                    if big and small and big[0] == small[0] and big[1] > small[1]:
                        total = whole + float(value) * small[1] / big[1]
                        found += [(first, total, larger), (number, total, larger)]
        return found

    def is_negative(self, number: Number) -> bool:
        """Not after a number, where the dash makes a range, and not as a bullet."""
        before = self.before(number)
        is_dashed = re.search(r"(?:^|[\s(=:~/\u2e80-\ud7ff])(?:-[$€£]?|[$€£]-)$", before)
        return bool(is_dashed) and not re.search(r"[0-9][^\s,;]{0,2} ?-$", before)

    @cached_property
    def _plainly_spelt(self) -> set[int]:
        """A quick answer, which spares loading every inflection."""
        values = number_words.common_spellings(self.locales[0])
        return {values[x] for x in self.lower.replace("-", " ").split() if x in values}

    @cached_property
    def _other_values(self) -> set[Decimal]:
        values = number_words.chinese_values(self.text) | number_words.roman_values(self.text)
        for number in filter(self.may_be_parts, self.numbers):
            values.update(map(Decimal, number.parts))
        for over, under in re.findall(r"(?<![0-9/])([0-9]) ?/ ?([1-9])(?![0-9/])", self.text):
            fraction = round(Decimal(over) / Decimal(under), 3)
            values |= {fraction, *(x + fraction for x in self.values)}
        raised = re.findall("[⁰¹²³⁴-⁹₀-₉①-⑨]{1,9}", self.text)
        return values | {Decimal(x.translate(_RAISED)) for x in raised}


def _has_feet(amounts: list[tuple[Number, float, str]]) -> bool:
    return any(unit == "length-foot" for _, _, unit in amounts)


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
    for digits, (start, end) in own.runs_of_digits.items():
        is_regrouped = len(digits) > 6 or "，" in own.text[start:end] + other.text
        if start <= number.start < end and is_regrouped and digits in other.runs_of_digits:
            return number.values == number.unscaled and (not twins or len(number.parts) > 2)
    if _is_split(number, other) or any(
        number.digits in x.parts and _is_split(x, own) for x in other.numbers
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


def _is_split(number: Number, other: Figures) -> bool:
    """The other side has a space after its decimal point: 84. 32."""
    return len(number.parts) == 2 and bool(re.search(r"\b" + "[.] ".join(number.parts), other.text))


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
    is_timed = re.search(r"[0-9] ?[:h分秒点點时時] ?[0-9]|[0-9]/[0-9]", around)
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
            is_decade = _DECADE.match(after) or (
                not value % 10 and _SHORT_YEAR.search(f"{before}\0")
            )
            if is_decade or re.search("[-/] ?$", before) or re.match(" ?[-/]", after):
                yield value % 100  # The 1980s are 20世纪80年代.
            elif any(_is_short_year(x, other) and value % 100 in x.values for x in other.numbers):
                yield value % 100
        if _is_short_year(number, own):
            yield from (value + century for century in range(1500, 2100, 100))
        if re.match(" ?世[纪紀]", after):
            yield from (x for x in other.values if x // 100 == value - 1 or x == value * 10)
        if value % 100 == 0 and _DECADE.match(after) and re.search("世[纪紀]", other.text):
            yield value / 100 + 1
        if re.fullmatch("0[0-9]00", number.digits):  # At 0500
            yield value / 100
        if any(x.digits == f"0{value}00" for x in other.numbers):
            yield value * 100
        if _CENTS.match(after):
            yield value / 100
        if any(_CENTS.match(other.after(x)) for x in other.numbers):
            yield value * 100
        if re.match(" ?[折成割]", after):
            yield from (value * 10, 100 - value * 10, 100 - value)
        if re.match(" ?(%|per ?cent)", after) and re.search("[折成割]", other.text):
            yield from (value / 10, (100 - value) / 10, 100 - value) if not value % 5 else ()
        for side, sign in ((own, 1), (other, -1)):
            years = (value + sign * x for x in _ERAS.get(side.locales[0][:2], ()))
            yield from (
                x for x in years if 1850 < (x if sign > 0 else value) < 2100 and x in other.values
            )


def _is_short_year(number: Number, own: Figures) -> bool:
    around = f"{own.before(number)}\0{own.after(number)}"
    return len(number.digits) == 2 and bool(_SHORT_YEAR.search(around))
