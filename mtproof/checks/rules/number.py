"""Numbers that are changed, lost, added or swapped, and their signs."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise, zip_longest

from mtproof.checks.amounts import Amounts, is_converted
from mtproof.checks.choices import exact_number
from mtproof.checks.figures import Figures
from mtproof.checks.rule import Pair, Rule
from mtproof.checks.spelt import changed_word
from mtproof.results.finding import Finding
from mtproof.text import number_words, numerals
from mtproof.text.numbers import Number
from mtproof.text.plurals import plural_forms

# In a longer segment, translators add years and sums from the sentences around it.
_MOST_WORDS_FOR_AN_ADDITION = 12
_LINK = re.compile(r" [a-zà-žа-яα-ω]{1,4}(?: of)? ")
# These name the whole first: 20 içinden 5.
_WHOLE_FIRST = {"tr", "az", "kk", "uz", "ky", "hu", "fi", "et", "eu", "mn"}
_BELOW_ZERO = re.compile("零下|氷点下|영하|мороз|negati|below|[▲△]")
_EITHER_WAY = re.compile(r"±|\+ ?/? ?-|plus|más|mais|più|плюс|正负|正負|上下|プラス")
_ROUND_WORDS = re.compile(r"decade|\b(?:a|half) (?:century|[mb]illion)")
_COMPARISON = re.compile("([<≤>≥])=? ?$")
# A ⟦number⟧ in its surroundings, and the other side's words that may stand for it
_IMPLIED = (
    ("⟦(19|20)..⟧", "[今去明同上前]年|同比|(this|last|next|previous|same|on)[ -]+year"),
    (r"⟦1⟧ ?[\u4e00-\u9fff]", r"\b(an?|per|each|every)\b"),
    ("⟦1⟧ ?[-~至到] ?[0-9]{1,2} ?月", "first"),
    ("⟦1⟧.{1,3}6 ?月|1.{1,3}⟦6⟧ ?月", "first half"),
    ("⟦10⟧ ?[多余餘]", "dozen"),
    ("⟦[23]⟧ ?倍", "tripl|quadrupl"),
    ("打 ?⟦1(10|19|20)⟧", "police|ambulance|fire|emergency"),
    (r"\b(no\.?|number) ?⟦1⟧", "冠军|冠軍|榜首|头号"),
    ("⟦50⟧ ?(%|per ?cent)", "半|half|hälfte|moitié|mitad|metade|metà|половин"),
    (r"[双雙] ?⟦11⟧|⟦11\.11⟧", "single|[双雙]十一"),
)


class NumberRule(Rule):
    name = "number"
    reads_branches = True

    def findings(self, pair: Pair) -> Iterator[Finding]:
        if pair.source.spells_a_number:
            yield from self._words(pair)
        if amounts := pair.amounts:
            yield from self._differences(pair, amounts)
            if not amounts.is_a_table:
                yield from self._signs(pair, amounts)
                yield from self._swaps(pair, amounts)
                yield from self._months(pair, amounts)

    def _differences(self, pair: Pair, amounts: Amounts) -> Iterator[Finding]:
        source, mt = amounts.source, amounts.mt
        missing = amounts.missing or _fewer_times(amounts)
        for in_name in (False, True):
            lost = [x for x in missing if source.is_in_a_name(x) == in_name]
            added = [x for x in amounts.added if mt.is_in_a_name(x) == in_name]
            for old, new in zip_longest(lost, added):
                if old and new:
                    yield self._changed(pair, amounts, old, new)
                elif old and (not in_name or _keeps_the_name(old, amounts)):
                    yield from self._lost(pair, amounts, old)
                elif new and not in_name:
                    yield from self._added(pair, amounts, new)

    def _changed(self, pair: Pair, amounts: Amounts, old: Number, new: Number) -> Finding:
        was, now = pair.source.quoted(old.start, old.end), pair.mt.quoted(new.start, new.end)
        message = f"{was} became {now}. Write the source's number."
        if old.values and new.values and (old.parts == new.parts or old.unscaled & new.unscaled):
            meant, read = (f"{max(x.values).normalize():f}" for x in (old, new))
            message = (
                f"{was} is {meant}, but {now} reads as {read} in this language. Write {meant}."
            )
        return self.finding(pair.mt, pair.mt.prose.raw_span(new.start, new.end), message)

    def _lost(self, pair: Pair, amounts: Amounts, old: Number) -> Iterator[Finding]:
        mt, value = amounts.mt, max(old.values, default=Decimal(-1))
        has_dual = "two" in plural_forms(mt.locales[0]) and value in (1, 2)
        is_counted = (form := pair.unit.plural_form) and value in (0, 1, exact_number(form))
        is_counted = is_counted or (value == 1 and amounts.source.after(old)[:1] == "倍")  # Doubled
        is_fraction = not old.digits[-1].isdigit() or re.search(
            "[13]/[234]", amounts.source.text[max(old.start - 2, 0) : old.end + 2]
        )
        if (has_dual or is_counted or is_fraction) and not _stray_word(mt, amounts.source):
            return
        # Words that CLDR cannot spell may say it.
        is_unsure = 0 <= value <= 100 and not number_words.can_spell(mt.locales)
        message = f"{pair.source.quoted(old.start, old.end)} is missing. Put it in the translation."
        span = pair.source.prose.raw_span(old.start, old.end)
        minor = is_unsure or _may_be_words(old, amounts) or _is_implied(old, amounts.source, mt)
        yield self.finding(pair.source, span, message, minor=minor)

    def _added(self, pair: Pair, amounts: Amounts, new: Number) -> Iterator[Finding]:
        source, now = amounts.source, pair.mt.quoted(new.start, new.end)
        span, value = pair.mt.prose.raw_span(new.start, new.end), max(new.values, default=0)
        is_dual = value == 2 and "two" in plural_forms(source.locales[0])
        if (
            value in (0, 1) or is_dual or not number_words.can_spell(source.locales)
        ):  # A day is 1日.
            return
        if amounts.mt.after(new)[:1] == "$" and "%" in amounts.mt.before(new)[-2:]:
            return  # A broken placeholder, which has its own finding
        is_short = len(pair.source.words) <= _MOST_WORDS_FOR_AN_ADDITION
        is_short = is_short and not _is_implied(new, amounts.mt, source)
        is_loose = _may_be_words(new, amounts)
        if (
            is_short
            and value <= 20
            and not (is_loose and amounts.mt.is_an_hour(new))
            and (word := _stray_word(source, amounts.mt))
        ):
            yield self.finding(pair.mt, span, f"The source says {word}, not {now}. Write {word}.")
            return
        is_sure = is_short and not is_loose and not _has_number_words(source)
        is_gloss = "(" in amounts.mt.before(new) and source.numbers and amounts.mt.measure(new)
        message = f"{now} is not in the source. Remove it, unless the source says it in words."
        yield self.finding(pair.mt, span, message, minor=bool(is_gloss) or not is_sure)

    def _words(self, pair: Pair) -> Iterator[Finding]:
        is_short = len(pair.source.words) <= _MOST_WORDS_FOR_AN_ADDITION
        if is_short and (change := changed_word(pair.source, pair.mt)):
            old, new = change
            was, now = pair.source.quoted(old.start, old.end), pair.mt.quoted(new.start, new.end)
            message = f"{was} became {now}. Write the source's number."
            yield self.finding(pair.mt, pair.mt.prose.raw_span(new.start, new.end), message)

    def _months(self, pair: Pair, amounts: Amounts) -> Iterator[Finding]:
        source, mt = amounts.source, amounts.mt
        for day in source.numbers:
            if not (month := source.month_beside(day)):
                continue
            if number_words.has_month(Decimal(month), mt.lower, mt.locales):
                continue
            for twin in (x for x in mt.numbers if int(day.digits) in map(int, x.parts[:2])):
                is_date = len(twin.parts) == 3 and mt.may_be_parts(twin)
                if (is_date or mt.month_beside(twin)) and not mt.says(Decimal(month)):
                    message = f"This date is not in the source's month, {month}. Write that month."
                    span = pair.mt.prose.raw_span(twin.start, twin.end)
                    yield self.finding(pair.mt, span, message)

    def _signs(self, pair: Pair, amounts: Amounts) -> Iterator[Finding]:
        source, mt = amounts.source, amounts.mt
        for old in source.numbers:
            twins = [x for x in mt.numbers if x.values & old.values]
            if len(twins) != 1 or sum(bool(x.values & old.values) for x in source.numbers) > 1:
                continue
            new, message = twins[0], ""
            ours, theirs = (
                _COMPARISON.search(source.before(old)),
                _COMPARISON.search(mt.before(new)),
            )
            if source.is_negative(old) and not _may_be_negative(new, mt):
                message = "has lost its minus sign. Put it back."
            elif mt.is_negative(new) and not _may_be_negative(old, source):
                message = "has a minus sign that the source lacks. Remove it."
            elif ours and theirs and (ours[1] in "<≤") != (theirs[1] in "<≤"):
                message = f"follows {theirs[1]}, but {ours[1]} in the source. Turn the sign round."
            elif "±" in source.before(old)[-2:] and not _EITHER_WAY.search(mt.lower):
                message = "has lost its ±. Put it back."
            if message:
                start = new.start - (mt.before(new)[-1:] == "-")
                is_share = mt.after(new).lstrip().startswith("%")
                is_change = is_share and "lacks" in message and source.before(old)[-1:] != "+"
                message = f"{pair.mt.quoted(new.start, new.end)} {message}"
                span = pair.mt.prose.raw_span(start, new.end)
                yield self.finding(pair.mt, span, message, minor=is_change)  # -20% is 20% off.

    def _swaps(self, pair: Pair, amounts: Amounts) -> Iterator[Finding]:
        if {pair.source.language, pair.mt.language} & _WHOLE_FIRST:
            return
        ours, theirs = list(_linked(amounts.source)), list(_linked(amounts.mt))
        for first, second in theirs:
            turned = (second.values, first.values)
            if first.values != second.values and turned in [(a.values, b.values) for a, b in ours]:
                if (first.values, second.values) in [(a.values, b.values) for a, b in ours]:
                    continue
                message = f"{first.digits} and {second.digits} have changed places. Swap them."
                yield self.finding(
                    pair.mt, pair.mt.prose.raw_span(first.start, second.end), message
                )


def _linked(side: Figures) -> Iterator[tuple[Number, Number]]:
    """Two numbers with one short word between them, as in "5 of 20"."""
    for first, second in pairwise(side.numbers):
        link = _LINK.fullmatch(side.text, first.end, second.start)
        if link and not side.measure(first) and not _is_dated(link[0], side):
            yield first, second


def _is_dated(text: str, side: Figures) -> bool:
    return any(number_words.has_month(Decimal(x), text, side.locales) for x in range(1, 13))


def _fewer_times(amounts: Amounts) -> list[Number]:
    """One of two equal numbers has become another."""
    source, mt = amounts.source.numbers, amounts.mt.numbers
    if not amounts.added or len(source) != len(mt) or amounts.is_a_table:
        return []
    counts = [[sum(x.values == y.values for y in side) for side in (source, mt)] for x in source]
    return [x for x, (wanted, found) in zip(source, counts, strict=True) if wanted > found > 0][:1]


def _keeps_the_name(number: Number, amounts: Amounts) -> bool:
    """COVID-19 may be translated whole, but a kept RS-232 needs its number."""
    name = re.search("[a-z]{2,}(?=-?$)", amounts.source.before(number))
    return bool(name and name[0] != "covid" and re.search(rf"\b{name[0]}\b", amounts.mt.lower))


def _may_be_words(number: Number, amounts: Amounts) -> bool:
    """Spans of time have many idioms: 24 hours is a day, and 30 minutes half an hour."""
    own, other = amounts.source, amounts.mt
    if number not in own.numbers or number in amounts.added:
        own, other = other, own
    if number.values & {24, 7} and re.search("24 ?[/x×*] ?7|7 ?[/x×*] ?24", own.lower):
        return True
    around = own.text[max(number.start - 3, 0) : number.end + 3]
    if not other.numbers and re.search("[0-9]:(?:15|30|45)", around):  # Half past two
        return True
    if any(not x % 10 for x in number.values) and _ROUND_WORDS.search(other.lower):
        return True
    measure = own.measure(number)
    is_time = measure and any(x.startswith("duration") for x in measure.units)
    is_round = number.values & {1, 6, 7, 10, 12, 14, 15, 18, 24, 30, 48, 60, 90, 100}
    return bool(is_time and is_round) or is_converted(number, own, other)


def _is_implied(number: Number, own: Figures, other: Figures) -> bool:
    around = f"{own.before(number)}⟦{number.digits}⟧{own.after(number)}"
    return any(re.search(x, around) and re.search(words, other.lower) for x, words in _IMPLIED)


def _stray_word(own: Figures, other: Figures) -> int | None:
    """A number from 3 to 12 that one side has in words, and the other not at all."""
    values = (Decimal(x) for x in range(3, 13))
    spelt = (x for x in values if x not in own.values and own.says(x))
    return next((int(x) for x in spelt if not other.says(x)), None)


def _has_number_words(side: Figures) -> bool:
    values = (*range(2, 21), *range(30, 101, 10), 1000, 10**6, 10**9)
    return any(side.says(Decimal(x)) for x in values if x not in side.values) or bool(
        numerals.chinese_values(side.text) - {1}
    )


def _may_be_negative(number: Number, side: Figures) -> bool:
    near = side.lower[max(number.start - 25, 0) : number.end + 40]
    words = (*number_words.minus_words(side.locales), *number_words.spellings(0, side.locales))
    is_dashed = re.search(r"[-(]\W{0,3}$", side.before(number)) or side.after(number)[:1] == "-"
    return bool(is_dashed or _BELOW_ZERO.search(near) or any(x[:3] in near for x in words))
