"""The unit or currency that stands beside a number, by the names that CLDR gives it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple
from unicodedata import category

import regex
from babel import Locale

from mtproof.text.cldr import Found, Vocabulary, cldr
from mtproof.text.number_words import Locales
from mtproof.text.numbers import Number

_FOOT, _POUND, _GALLON, _DAY = 0.3048, 453.59237, 3.785411784, 86400
# The size of each unit, in one unit of its dimension
_SIZES: dict[str, dict[str, float]] = {
    "length": {"nanometer": 1e-9, "micrometer": 1e-6, "millimeter": 1e-3, "centimeter": 0.01}
    | {"meter": 1, "kilometer": 1e3, "inch": _FOOT / 12, "foot": _FOOT, "yard": 3 * _FOOT}
    | {"mile": 5280 * _FOOT, "nautical-mile": 1852},
    "speed": {"kilometer-per-hour": 1e3, "mile-per-hour": 5280 * _FOOT, "knot": 1852},
    "area": {"square-centimeter": 1e-4, "square-meter": 1, "hectare": 1e4, "acre": 4046.86}
    | {"square-kilometer": 1e6, "square-foot": _FOOT**2, "square-mile": (5280 * _FOOT) ** 2},
    "volume": {"milliliter": 1e-3, "centiliter": 0.01, "deciliter": 0.1, "liter": 1}
    | {"cubic-centimeter": 1e-3, "cubic-meter": 1e3, "gallon": _GALLON, "pint": _GALLON / 8}
    | {"quart": _GALLON / 4, "cup": _GALLON / 16, "fluid-ounce": _GALLON / 128}
    | {"tablespoon": _GALLON / 256, "teaspoon": _GALLON / 768},
    "mass": {"microgram": 1e-6, "milligram": 1e-3, "gram": 1, "kilogram": 1e3, "tonne": 1e6}
    | {"ton": 1e6, "ounce": _POUND / 16, "pound": _POUND, "stone": 14 * _POUND},
    "duration": {"millisecond": 1e-3, "second": 1, "minute": 60, "hour": 3600, "day": _DAY}
    | {"week": 7 * _DAY, "month": 30.4375 * _DAY, "year": 365.25 * _DAY},
    "digital": {"bit": 1 / 8, "kilobit": 125, "megabit": 125e3, "gigabit": 125e6, "byte": 1}
    | {"kilobyte": 1e3, "megabyte": 1e6, "gigabyte": 1e9, "terabyte": 1e12},
    "power": {"milliwatt": 1e-3, "watt": 1, "kilowatt": 1e3, "megawatt": 1e6, "gigawatt": 1e9}
    | {"horsepower": 745.7},
    "frequency": {"hertz": 1, "kilohertz": 1e3, "megahertz": 1e6, "gigahertz": 1e9},
    "pressure": {"hectopascal": 100, "millibar": 100, "kilopascal": 1e3, "bar": 1e5}
    | {"megapascal": 1e6, "pound-force-per-square-inch": 6894.76},
    "electric": {"milliampere": 1e-3, "ampere": 1},
    "voltage": {"volt": 1},
    "charge": {"mAh": 1, "Ah": 1e3},
    "dose": {"international-unit": 1},
    "substance": {"millimole": 1},
    "energy": {"kilojoule": 1, "kilocalorie": 4.184, "kilowatt-hour": 3600},
    "concentr": {"percent": 10, "permille": 1},
    "temperature": {"celsius": 1, "fahrenheit": 5 / 9},
}
_CURRENCIES = regex.findall(
    r"\w+",
    "USD EUR GBP JPY CNY CHF INR RUB KRW BRL CAD AUD NZD HKD TWD SGD MXN SEK NOK DKK PLN CZK HUF"
    " RON TRY UAH ILS THB VND IDR ZAR",
)
# Everyday names that CLDR lacks
_ALSO = {"mcg": "mass-microgram", "lbs": "mass-pound", "公斤": "mass-kilogram", "元": "CNY"}
_ALSO |= {"l": "volume-liter", "℃": "temperature-celsius"}
_ALSO |= {f"{x}bps": f"digital-{y}bit" for x, y in (("k", "kilo"), ("M", "mega"), ("G", "giga"))}
_ALSO |= {f"{x[0].upper()}iB": f"digital-{x}byte" for x in ("kilo", "mega", "giga", "tera")}
_ALSO |= {"s": "duration-second", "h": "duration-hour", "кВтч": "energy-kilowatt-hour"}
_ALSO |= dict.fromkeys(("IU", "I.E", "IE", "UI", "МЕ"), "dose-international-unit")
_ALSO |= {"mmol": "substance-millimole", "mAh": "charge-mAh", "Ah": "charge-Ah"}
_ALSO |= dict.fromkeys(("周岁", "周年", "周歲", "週年"), "duration-year")
_ALSO |= {"원": "KRW", "TL": "TRY"}
_LEADING = {"¥": "CNY", "RMB": "CNY", "US$": "USD"}
_SQUARED = regex.compile(r"(?<=[mtм])([23])(?![0-9])")
_LONGEST_ENDING = 3
_IMPERIAL_ROUNDING, _BINARY_PREFIX, _OVEN_ROUNDING = 0.1, 0.075, 0.035


class Measure(NamedTuple):
    units: frozenset[str]
    """All that it may be: CLDR's names, such as `mass-gram`, and the codes of currencies."""
    start: int
    end: int
    """With its number."""


def unit_after(text: str, at: int, locales: Locales) -> Measure | None:
    """Without a number. The text is folded."""
    found = _leading_unit(text[at : at + 50], locales)
    return found and Measure(found.meanings, at + found.start, at + found.end)


@lru_cache(2**12)
def _leading_unit(text: str, locales: Locales) -> Found[str] | None:
    raised = _SQUARED.sub(lambda x: "²³"[int(x[1]) - 2], text)
    found = _vocabularies(locales)[0].after(raised, 0)
    return found if found and found.ending <= _LONGEST_ENDING else None


def measure_of(number: Number, text: str, locales: Locales) -> Measure | None:
    """The text is folded."""
    after = _leading_unit(text[number.end : number.end + 50], locales)
    before = _vocabularies(locales)[1].before(text, number.start)
    if before and regex.search(r"[0-9] ?$", text[max(before.start - 2, 0) : before.start]):
        before = None  # It is the unit of the number before.
    if before and after and before.meanings & after.meanings:
        return Measure(before.meanings & after.meanings, before.start, number.end + after.end)
    if before and (not after or not text[before.start].isalpha()):
        return Measure(before.meanings, before.start, number.end)
    if after:
        units = after.meanings | (before.meanings if before else frozenset())
        return Measure(units, number.start, number.end + after.end)
    return None


def agree(first: Measure, second: Measure) -> bool:
    return any(_are_alike(*both) for both in product(first.units, second.units))


def _are_alike(first: str, second: str) -> bool:
    """Whether one number may stand with both. "Miles an hour" reads as miles, for example."""
    if first == second or "-" not in first or "-" not in second:
        return first == second
    (kind, name), (other_kind, other_name) = first.split("-", 1), second.split("-", 1)
    if kind == other_kind:
        return _SIZES[kind][name] == _SIZES[kind][other_name]
    is_part = name in other_name.split("-") or other_name in name.split("-")
    return is_part and "power" not in (kind, other_kind)


def converts(value: float, unit: str, written: float, other: str, step: float) -> bool:
    """Whether `written` is the same amount in another unit. `step` is its last digit's worth."""
    if "-" not in unit or "-" not in other or _are_alike(unit, other):
        return False
    (kind, name), (other_kind, other_name) = unit.split("-", 1), other.split("-", 1)
    if kind != other_kind and {kind, other_kind} != {"speed", "length"}:
        return False
    ratio = _SIZES[kind][name] / _SIZES[other_kind][other_name]
    if kind == "temperature":
        exact = (value - 32) * ratio if name == "fahrenheit" else value * ratio + 32
        slack = max(1.5 * step, 1.5 * ratio, _OVEN_ROUNDING * written * (written >= 100))
        return min(abs(exact - written), abs(value * ratio - written) * 2) <= slack
    exact = value * ratio
    is_whole = abs(round(factor := max(ratio, 1 / ratio)) - factor) < 1e-6 * factor
    share = _BINARY_PREFIX if kind == "digital" else 1e-3 if is_whole else _IMPERIAL_ROUNDING
    return abs(exact - written) <= max(share * abs(exact), min(step / 2, abs(exact) / 4))


def size_of(unit: str) -> tuple[str, float] | None:
    kind, _, name = unit.partition("-")
    return (kind, _SIZES[kind][name]) if name else None


@cache
def _vocabularies(locales: Locales) -> tuple[Vocabulary[str], Vocabulary[str]]:
    following, leading = list((_ALSO | _LEADING).items()), list(_LEADING.items())
    # English symbols are used everywhere, but some of them are words elsewhere.
    for locale in dict.fromkeys((*locales, "en")):
        if not (data := cldr(locale)):
            continue
        for before, after, unit in _unit_names(data, symbols_only=locale not in locales):
            if after or before.isalpha() or before == "%":
                (following if after else leading).append((after or before, unit))
        for name, code, is_symbol in _currency_names(data):
            following.append((name, code))
            leading += [(name, code)] * (is_symbol or data.language in ("zh", "sw", "si"))
    return Vocabulary(following, 4), Vocabulary(leading, 4)


def _unit_names(data: Locale, symbols_only: bool) -> Iterator[tuple[str, str, str]]:
    for unit in (f"{kind}-{name}" for kind, sizes in _SIZES.items() for name in sizes):
        # Babel only formats with these.
        widths = data._data["unit_patterns"].get(unit.replace("voltage", "electric"), {})
        for width in ("short",) if symbols_only else ("short", "long", "narrow"):
            for pattern in set(widths.get(width, {}).values()):
                before, number, after = (x.strip() for x in pattern.partition("{0}"))
                is_clear = (width != "narrow" and after not in ("in", "st")) or len(after) > 2
                if number and (is_clear or (after.isalpha() and after in "hmsdwy")):
                    yield before, after.rstrip("."), unit
                    yield before, after.replace("meter", "metre").replace("liter", "litre"), unit
                    yield before, after.replace(" ", "").replace("°", "° "), unit


def _currency_names(data: Locale) -> Iterator[tuple[str, str, bool]]:
    for code in _CURRENCIES:
        symbol = data.currency_symbols.get(code, code)
        sign = "".join(
            x for x in symbol if category(x) == "Sc" and code != "BRL"
        )  # $ alone is never R$.
        yield from ((x, code, True) for x in (code, symbol, sign) if len(x) > 1 or not x.isalpha())
        for name in {
            data.currencies.get(code, ""),
            *data._data["currency_names_plural"].get(code, {}).values(),
        }:
            # "Dollar" alone may be any dollar.
            words = [word for word in name.replace("-", " ").split() if len(word) > 3]
            yield from ((x, code, False) for x in (name, *words, *map(str.lower, words)))
