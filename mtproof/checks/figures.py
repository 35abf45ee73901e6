"""The numbers of one text, and what their surroundings say of them."""

import re
from decimal import Decimal
from functools import cached_property
from itertools import product

from mtproof.text import number_words, numerals
from mtproof.text.cldr import folded
from mtproof.text.identify import guess
from mtproof.text.measures import Measure, measure_of, size_of, unit_after
from mtproof.text.numbers import Number, read_numbers

_USUAL_LANGUAGES = ("en", "de", "zh")
_HOUR = re.compile(
    r":\d\d|\.\d\d(?!\d)| ?(?:[ap]\.? ?m\b|[点點时時시]|uhr\b|h\b|h\d|heure|hora|uur\b|o'clock|час)"
)
SHORT_YEAR = re.compile(
    r"[-'/.] ?\0|\0 ?(?:'?s\b|[年后後]|년|er\b|[-/]|、\d0 ?[年后後])|(?:années|años|anos|anni) \0"
    r"|(?:\bfy|al year) ?\0|\0 ?[财財]年"
)
_AFTER_A_DAY = re.compile(r"(?:\.|[a-z]{2})? (?:de |of )?\w+")
DECADE = re.compile(r" ?'?s|er|-[ехt]|年代|년대")
# A date, a height or a race's time, which others write with a point: 8·11, 1米8 and 57秒79
_JOINED = re.compile(r"(?<![0-9])([0-9]{1,2})[·・'\"秒米块]([0-9]{1,3})(?![0-9])")
AND_A_HALF = re.compile(" ?[个個岁歲年天倍点點]半")
_RUN_OF_DIGITS = re.compile(r"[0-9](?:[ ./()，-]{0,3}[0-9]){4,40}")
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉①②③④⑤⑥⑦⑧⑨", "01234567890123456789123456789")


class Figures:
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
        return bool(is_glued or re.match("[A-Z]{2}|[DGK](?![a-z])|[A-Z][店级級]", after))

    def has_a_unit_for_scale(self, number: Number) -> bool:
        """Czech's "27 mil" is miles as well as millions."""
        unit = unit_after(self.text, number.start + len(number.digits), self.locales)
        return bool(unit and unit.end == number.end)

    def may_be_a_year(self, number: Number) -> bool:
        """Or a decade."""
        is_decade = re.fullmatch("[0-9]0", number.digits) and DECADE.match(self.after(number))
        return bool(is_decade or re.fullmatch("1[5-9]..|20..", number.digits))

    def is_a_short_year(self, number: Number) -> bool:
        around = f"{self.before(number)}\0{self.after(number)}"
        return len(number.digits) == 2 and bool(SHORT_YEAR.search(around))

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
        ends_a_score = re.search("[0-9][-:]$", self.before(number))  # As in 37-0,30
        is_listed = ends_a_score and "," in number.digits and self.locales[0][:2] in ("zh", "ja")
        is_apart = re.search("[ /]|,(19|20)..$", number.digits)
        return bool(is_apart or is_listed or (is_short and is_marked))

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
        if not is_dashed or re.search(r"[0-9][^\s,;]{0,2} ?-$", before):
            return False
        return not (self.month_beside(number) and before[-2:] == " -")  # A range of days

    @cached_property
    def _plainly_spelt(self) -> set[int]:
        """A quick answer, which spares loading every inflection."""
        values = number_words.common_spellings(self.locales[0])
        return {values[x] for x in self.lower.replace("-", " ").split() if x in values}

    @cached_property
    def _other_values(self) -> set[Decimal]:
        values = numerals.chinese_values(self.text) | numerals.roman_values(self.text)
        for number in filter(self.may_be_parts, self.numbers):
            values.update(map(Decimal, number.parts))
        for over, under in re.findall(r"(?<![0-9/])([0-9]) ?/ ?([1-9])(?![0-9/])", self.text):
            fraction = round(Decimal(over) / Decimal(under), 3)
            values |= {fraction, *(x + fraction for x in self.values)}
        for whole, rest in _JOINED.findall(self.text):
            values.add(Decimal(f"{whole}.{rest}"))
        for number in (x for x in self.numbers if AND_A_HALF.match(self.after(x))):
            halves = {x + Decimal("0.5") for x in number.values}
            values |= {Decimal(30)} if self.is_an_hour(number) else halves
        raised = re.findall("[⁰¹²³⁴-⁹₀-₉①-⑨]{1,9}", self.text)
        return values | {Decimal(x.translate(_RAISED)) for x in raised}


def _has_feet(amounts: list[tuple[Number, float, str]]) -> bool:
    return any(unit == "length-foot" for _, _, unit in amounts)
