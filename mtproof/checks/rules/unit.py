"""A number that keeps its value, but not its unit or currency."""

import re
from collections.abc import Iterator
from functools import lru_cache

import regex

from mtproof.checks.amounts import Amounts, is_converted
from mtproof.checks.figures import Figures
from mtproof.checks.rule import WORD, Pair, Rule, Text
from mtproof.checks.spelt import spelt_in
from mtproof.results.finding import Finding
from mtproof.text.cldr import cldr, folded
from mtproof.text.markup.pieces import Kind
from mtproof.text.measures import Measure, agree, unit_after
from mtproof.text.prose import OBJECT

_MOST_STAND_INS = 20
_NEVER_IMPLIED = ("mass", "volume", "digital")
_PERCENT = "concentr-percent"
_SIGN = regex.compile(r"[%\p{Sc}]")
# What CLDR lacks
_SHARE = regex.compile(r"%|p(?:[eo]u?r|ro) ?[cszt]i?[eė]n|pct|\bpoint|百分|[折成割趴]|\ufffc")
_MONEY = regex.compile(r"\p{Sc}|[元块塊刀镑円]|ドル|달러|d[oó]l|дол|buck|quid|\ufffc")
# In these, CLDR lacks too many of the words that may follow.
_OTHER_SCRIPT = regex.compile(r" ?[\p{L}--[\p{Latin}\p{Cyrillic}\p{Han}]]", regex.V1)
_PER = re.compile("/| [a-zа-я]{1,3} ")


class UnitRule(Rule):
    name = "unit"
    reads_branches = True

    def findings(self, pair: Pair) -> Iterator[Finding]:
        amounts = pair.amounts
        changes = _of_digits(amounts) if amounts and not amounts.is_a_table else ()
        for old, new in (*changes, *_of_stand_ins(pair)):
            was, now = pair.source.quoted(old.start, old.end), pair.mt.quoted(new.start, new.end)
            message = f"{was} became {now}. Keep the unit, or convert the number too."
            yield self.finding(pair.mt, pair.mt.prose.raw_span(new.start, new.end), message)
        if amounts and not amounts.is_a_table and (lost := _lost(amounts) or _lost_sign(amounts)):
            message = f"{pair.source.quoted(lost.start, lost.end)} has lost its unit. Put it back."
            yield self.finding(
                pair.source, pair.source.prose.raw_span(lost.start, lost.end), message
            )


def _lost(amounts: Amounts) -> Measure | None:
    """Only where nothing follows the number, since a word may be a name that CLDR lacks."""
    source, mt = amounts.source, amounts.mt
    if not len(source.numbers) == len(mt.numbers) == 1 or amounts.missing:
        return None
    if mt.after(mt.numbers[0]).strip(" .!?。") or mt.measure(mt.numbers[0]):
        return None
    old = source.measure(source.numbers[0])
    return old if old and all(x.startswith(_NEVER_IMPLIED) for x in old.units) else None


def _lost_sign(amounts: Amounts) -> Measure | None:
    """A currency's sign or %, where the translation has none, nor any word for one."""
    source, mt = amounts.source, amounts.mt
    for number in source.numbers if _SIGN.search(source.text) and cldr(mt.locales[0]) else ():
        old = source.measure(number)
        if not old or not _SIGN.search(source.text, old.start, old.end):
            continue
        twins = [x for x in mt.numbers if x.values & number.values]
        are_bare = not any(mt.measure(x) or _OTHER_SCRIPT.match(mt.after(x)) for x in twins)
        if twins and are_bare and not _may_name(old, mt):
            return old
    return None


def _may_name(measure: Measure, side: Figures) -> bool:
    is_share = _PERCENT in measure.units
    if (_SHARE if is_share else _MONEY).search(side.lower):
        return True
    units = (unit_after(side.text, x.start(), side.locales) for x in WORD.finditer(side.text))
    return any(x and agree(x, measure) for x in (*units, *map(side.measure, side.numbers)))


def _of_digits(amounts: Amounts) -> Iterator[tuple[Measure, Measure]]:
    source, mt = amounts.source, amounts.mt
    for number in source.numbers:
        twins = [x for x in mt.numbers if x.values & number.values]
        if not twins or source.before(number)[-1:] == ":" == mt.before(twins[0])[-1:]:  # 7:00 PT
            continue
        old = source.measure(number)
        measures = [x for x in map(mt.measure, twins) if x] if old else []
        if not old or len(measures) < len(twins):
            continue
        # "A 2012 Danish study" and "the 90s" have a word for "year" in many languages.
        is_dated = source.may_be_a_year(number) or mt.may_be_a_year(twins[0])
        if is_dated and any("duration-year" in x.units for x in (old, *measures)):
            continue
        if not any(agree(old, x) for x in measures):
            # In "1 cm in 1 year", the one that is left may be the other's.
            equals = [source.measure(x) for x in source.numbers if x.values & number.values]
            is_another = any(x and agree(x, measures[0]) for x in equals)
            is_another = is_another and len(equals) > len(twins)
            if not is_another and not is_converted(number, source, mt):
                yield old, measures[0]
        elif len(twins) == 1:
            ours, theirs = _divisor(old, source), _divisor(measures[0], mt)
            if ours and theirs and not agree(ours, theirs):
                yield old._replace(end=ours.end), measures[0]._replace(end=theirs.end)


def _divisor(measure: Measure, side: Figures) -> Measure | None:
    """The kg of "mg/kg", and the day of "mg a day"."""
    per = _PER.match(side.text, measure.end)
    found = per and unit_after(side.text, per.end(), side.locales)
    return found if found and found.end - found.start > 1 else None


def _of_stand_ins(pair: Pair) -> Iterator[tuple[Measure, Measure]]:
    """A placeholder or a word may stand for the number: "%d minutes", "five minutes"."""
    if OBJECT not in pair.source.prose.text and not pair.source.spells_a_number:
        return
    wanted = _units_of_stand_ins(pair.source)
    written = _units_of_stand_ins(pair.mt) if wanted else {}
    for key, olds in wanted.items():
        news = written.get(key, [])
        if len(olds) == len(news) == 1 and olds[0] and news[0] and not agree(olds[0], news[0]):
            yield olds[0], news[0]


@lru_cache(2**9)  # One source serves many locales.
def _units_of_stand_ins(text: Text) -> dict[object, list[Measure | None]]:
    """Only those of which some use has a unit."""
    if not text.locale:
        return {}
    prose, found = text.prose, dict[object, list[Measure | None]]()
    keys = {x.start: x.key for x in text.markup.pieces if x.kind == Kind.VARIABLE}
    places: list[tuple[object, tuple[int, int]]] = [
        (keys.get(prose.starts[x.start()]), x.span()) for x in re.finditer(OBJECT, prose.text)
    ]
    if text.spells_a_number:
        places += ((x.value, (x.start, x.end)) for x in spelt_in(text))
    for key, (start, end) in [x for x in places if x[0]][:_MOST_STAND_INS]:
        unit = unit_after(folded(prose.text[end : end + 50]), 0, (text.locale,))
        # One letter is too often a word or an ending.
        is_clear = unit and (unit.end - unit.start > 1 or not prose.text[end : end + 2].isascii())
        measure = Measure(unit.units, start, end + unit.end) if unit and is_clear else None
        found.setdefault(key, []).append(measure)
    return {key: measures for key, measures in found.items() if any(measures)}
