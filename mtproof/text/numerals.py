"""The values of Chinese and Roman numerals."""

import unicodedata
from decimal import Decimal

import regex

POWERS = dict(zip("十百千万萬亿億兆", (1, 2, 3, 4, 4, 8, 8, 12), strict=True))
_DIGITS = dict(zip("零一二三四五六七八九〇两兩", [*range(10), 0, 2, 2], strict=True))
_NUMERAL = regex.compile(
    rf"([{''.join([*_DIGITS, *POWERS])}]{{1,24}})"
    rf"(?:[点點]([{''.join(_DIGITS)}]{{1,8}})([{''.join(POWERS)}]{{0,2}}))?"
)
_FILLER = regex.compile(" |(?<=[十百千])[多余餘](?=[万萬亿億])")
_ZERO = regex.compile("(?<=[一二三四五六七八九])[O0○Ο]{1,2}(?=[一二三四五六七八九年])")
_SMALL = "[一二两三四五六七八九十]{1,3}"
_RANGE = regex.compile(f"({_SMALL})[到至~-]{_SMALL}([百千万萬亿億]{{1,2}})")  # 三到十万
_TWO_DIGITS = regex.compile("[一二两三四五六七八九]{2}")
_ROMAN = regex.compile(
    r"(?<![a-zA-Z])(?=[IVXLM])(M{0,2}(?:CM)?)(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})"
    r"(?![a-zA-Z]{4}|[A-Z]|[a-df-z])|\b(x{1,2})(ix|iv|v?i{0,3})e?\b"
)
_ROMAN_DIGITS = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100, "m": 1000}
# Cyrillic lookalikes, and Unicode's own numerals
_AS_LATIN = {ord("Х"): "X", ord("І"): "I"}
_AS_LATIN |= {x: unicodedata.normalize("NFKC", chr(x)) for x in range(0x2160, 0x216C)}


def chinese_values(text: str) -> set[Decimal]:
    values: set[int | Decimal] = set()
    text = _ZERO.sub(lambda zeros: "零" * len(zeros[0]), _FILLER.sub("", text))
    values.update(_chinese_value(first + scale) for first, scale in _RANGE.findall(text))
    for numeral, decimals, scale in _NUMERAL.findall(text):
        values.add(whole := _chinese_value(numeral))
        if numeral[-1] in _DIGITS and (power := POWERS.get(numeral[-2:-1])):  # 三万五 is 35,000.
            values.add(whole + _DIGITS[numeral[-1]] * (10 ** (power - 1) - 1))
        # 七八十 is 70 or 80, and 十三五 the 13th five-year plan.
        if (twins := _TWO_DIGITS.search(numeral)) and set(numeral) & set(POWERS):
            values.add(_chinese_value(numeral[: twins.start() + 1] + numeral[twins.end() :]))
        if decimals:
            value = Decimal(f"{whole}.{''.join(str(_DIGITS[x]) for x in decimals)}")
            values |= {value * 10 ** sum(map(POWERS.__getitem__, scale))}
            values.add(_chinese_value(decimals + scale))  # The minutes of 三点二十
        elif all(character in _DIGITS for character in numeral):  # 二〇一八, or 三四 for 3 or 4
            digits = [_DIGITS[character] for character in numeral]
            values.update([*digits, int("".join(map(str, digits)))])
    return set(map(Decimal, values))


def _chinese_value(numeral: str) -> int:
    if not numeral or (numeral[-1] in _DIGITS and not set(numeral) & set(POWERS)):
        return _DIGITS.get(numeral[-1:], 0)
    largest = max(numeral, key=lambda character: POWERS.get(character, 0))
    head, _, tail = numeral.rpartition(largest)
    scale: int = 10 ** POWERS[largest]
    return (_chinese_value(head) or 1) * scale + _chinese_value(tail)


def roman_values(text: str) -> set[Decimal]:
    values = set()
    for groups in _ROMAN.findall(text.translate(_AS_LATIN)):
        digits = [_ROMAN_DIGITS[letter] for letter in "".join(groups).lower()]
        signed = (-a if a < b else a for a, b in zip(digits, [*digits[1:], 0], strict=False))
        values.add(Decimal(sum(signed)))
    return values - {Decimal(0)}
