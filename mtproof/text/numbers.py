"""Whether a translation keeps the numbers that its source writes in digits."""

import unicodedata
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

import regex

from mtproof.text.number_words import chinese_values, is_spelt, month_names, scale_of

_NUMBER = regex.compile(
    r"[0-9]{1,60}(?:(?:[.,]|[.,]? (?=[0-9]{3}(?![0-9]))|'(?=[0-9]{3}))[0-9]{1,60}){0,20}"
)
_SPLIT_BY_TOKENIZER = regex.compile(r"(?<=[0-9]) (?:(\.) |(,) (?=0))(?=[0-9])")
_OTHER_DIGIT = regex.compile(r"[\p{Nd}--0-9]", regex.V1)
_SEPARATORS = str.maketrans("٫٬’", ".,'")
_NEXT_IN_RANGE = regex.compile(r" ?(?:[-–—~至到]|to|and|or|bis|und) ?\p{Sc}?")
_HOUR = regex.compile(r":\d\d|\.\d\d(?!\d)| ?(?:[ap]\.? ?m\b|[点點时時]|uhr\b|h\b|o'clock)")
_SHORT_YEAR = regex.compile(r"[-–'/.] ?\0|\0 ?(?:'?s\b|年|er\b|[-–/])")
_LONGEST = 30
_MOST_NUMBERS = 200


class _Number(NamedTuple):
    text: str
    values: set[Decimal]
    """Every way to read it, with any word of scale that follows."""
    before: str
    after: str


def keeps_numbers(source: str, mt: str, language: str | None) -> bool:
    """`language` is the translation's. Without it, numbers in words are known in fewer."""
    wanted = list(_numbers(_plain(source)))
    if not wanted:
        return True
    mt = _plain(mt)
    found = list(_numbers(mt))
    if max(len(wanted), len(found)) > _MOST_NUMBERS:  # A table, where the rules would be slow
        return {number.text for number in wanted} <= {number.text for number in found}
    values = chinese_values(mt).union(*(number.values for number in found))
    for number in found:  # A date or a list may be written as one number.
        if len(parts := regex.split("[.,] ?| ", number.text)) > 2 or " " in number.text:
            values.update(map(Decimal, parts))
    repeated, written = (Counter(x.text for x in own) for own in (wanted, found))
    if len(wanted) == len(found) and repeated.keys() < written.keys():
        return False  # One of two equal numbers has become another.
    return all(_is_kept(number, values, found, mt, language) for number in wanted)


def _plain(text: str) -> str:
    # A Chinese comma never groups digits.
    text = unicodedata.normalize("NFKC", text.replace("，", ";")).translate(_SEPARATORS).lower()
    text = _OTHER_DIGIT.sub(lambda match: str(unicodedata.digit(match[0])), text)
    plain: str = _SPLIT_BY_TOKENIZER.sub(r"\1\2", text)
    return plain


def _numbers(text: str) -> Iterator[_Number]:
    matches = list(_NUMBER.finditer(text))
    for match, following in zip(matches, [*matches[1:], None], strict=False):
        start, end = match.span()
        scales = scale_of(text[end : end + _LONGEST])
        values = {value * scale for value in _readings(match[0]) for scale in scales}
        if following:
            later = scale_of(text[following.end() : following.end() + _LONGEST])
            if _NEXT_IN_RANGE.fullmatch(text, end, following.start()):  # 3 to 5 million
                values |= {value * scale for value in values for scale in later}
            elif scales != {1} and following.start() - end <= 2:  # 1万3千
                values |= {
                    a + b * c for a in values for b in _readings(following[0]) for c in later
                }
        yield _Number(match[0], values, text[max(start - 6, 0) : start], text[end : end + 10])


def _readings(text: str) -> set[Decimal]:
    """1,000 is a thousand or one, but 1,5 is only one and a half."""
    parts = regex.split("[.,'] ?| ", text)

    def grouped(groups: list[str]) -> bool:  # India groups in twos before the last three.
        return len(groups) == 1 or (len(groups[-1]) == 3 and {*map(len, groups[1:])} <= {2, 3})

    readings = {Decimal("".join(parts))} if grouped(parts) else set()
    if len(parts) > 1 and grouped(parts[:-1]):
        readings.add(Decimal(f"{''.join(parts[:-1])}.{parts[-1]}"))
    return readings


def _is_kept(
    number: _Number, values: set[Decimal], found: list[_Number], mt: str, language: str | None
) -> bool:
    def is_there(value: Decimal) -> bool:
        return value in values or is_spelt(value, mt, language)

    if any(map(is_there, number.values | set(_conversions(number, found, mt)))):
        return True
    parts = regex.split("[.,'] ?| ", number.text)
    if len(parts) > 1:  # A date, a time, a version or a list
        timed = len(parts) == 2 and _HOUR.match(number.after)
        if timed or len(parts) > 2 or " " in number.text or any(":" in x.after[:1] for x in found):
            pieces = (_Number(x, {Decimal(x)}, ":", ":00") for x in parts)
            return all(_is_kept(piece, values, found, mt, language) for piece in pieces)
        return False
    whole = int(Decimal(number.text))
    in_date = regex.match(r" ?[月/.:-]", number.after) or number.before[-1:] in ("/", ".", "-")
    if in_date and any(name in mt for name in month_names(whole, language)):
        return True
    return number.text == "00"  # Of a whole hour


def _conversions(number: _Number, found: list[_Number], mt: str) -> Iterator[Decimal]:
    """What a translator rightly turns the number into."""
    for value in number.values:
        if _HOUR.match(number.after) or any(_HOUR.match(x.after) for x in found):
            yield from (value + 12, value - 12) if value <= 24 else ()
        if len(number.text) == 4 and 1000 < value < 2200:
            if regex.match(r" ?'?s|er|-[ехt]", number.after):  # The 1980s are 20世纪80年代.
                yield value % 100
            if number.before[-1:] in "-–/" or regex.match(" ?[-–/]", number.after):
                yield value % 100
        if len(number.text) == 2 and _SHORT_YEAR.search(f"{number.before}\0{number.after}"):
            yield from (value + century for century in range(1500, 2100, 100))
        if regex.match(" ?世[纪紀]", number.after):
            yield from (x for other in found for x in other.values if x // 100 == value - 1)
        if regex.match(" ?[折成]", number.after):
            yield from (value * 10, 100 - value * 10, 100 - value)
        if regex.match(" ?(%|per ?cent)", number.after) and regex.search("[折成]", mt):
            yield from (value / 10, (100 - value) / 10) if not value % 5 else ()
    if regex.match(" ?[分秒点點时時]", number.after):  # 9秒58 is 9.58 seconds.
        yield from (x for own in found if number.text in own.text.split(".") for x in own.values)
