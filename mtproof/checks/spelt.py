"""Numbers that both sides write in words."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from mtproof.checks.rule import WORD, Text
from mtproof.text.measures import agree, unit_after
from mtproof.text.number_words import common_spellings, scales

_HALF_A_DAY = 12


class Spelt(NamedTuple):
    value: int
    start: int
    end: int


def spelt_in(text: Text) -> Iterator[Spelt]:
    values = common_spellings(text.locale or "en")
    words = WORD.finditer(text.plain)
    return (Spelt(value, *x.span()) for x in words if (value := values.get(x[0].lower())))


def changed_word(source: Text, mt: Text) -> tuple[Spelt, Spelt] | None:
    """One of each side that the other lacks, unless the second may be the first's conversion."""
    if not (source.spells_a_number and mt.locale and mt.spells_a_number):
        return None
    if {x.value for x in spelt_in(source)} <= {x.value for x in spelt_in(mt)}:
        return None
    if not (_are_simple(source) and _are_simple(mt)):
        return None
    old, new = (
        next((x for x in spelt_in(own) if not other.figures.says(Decimal(x.value))), None)
        for own, other in ((source, mt), (mt, source))
    )
    if not old or not new or abs(old.value - new.value) == _HALF_A_DAY:
        return None
    was, now = (
        unit_after(side.figures.text, x.end, side.figures.locales)
        for side, x in ((source, old), (mt, new))
    )
    return None if was and now and not agree(was, now) else (old, new)


def _are_simple(text: Text) -> bool:
    """Twenty-fifth, two million and 二十五 are several words, but one number."""
    found, figures = list(spelt_in(text)), text.figures
    starts = {x.start for x in found}
    return not any(
        {x.end, x.end + 1} & starts
        or "-" in figures.text[max(x.start - 1, 0) : x.end + 1]
        or scales(figures.locales).following.after(figures.text, x.end)
        for x in found
    )
