"""A number that keeps its value, but not its unit or currency."""

from collections.abc import Iterator
from itertools import product

from mtproof.checks.amounts import is_converted
from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding
from mtproof.text.measures import are_alike


class UnitRule(Rule):
    name = "unit"

    def findings(self, pair: Pair) -> Iterator[Finding]:
        amounts = pair.amounts
        if not amounts or amounts.is_a_table:
            return
        source, mt = amounts.source, amounts.mt
        for number in source.numbers:
            twins = [x for x in mt.numbers if x.values & number.values]
            if not twins or not (old := source.measure(number)):
                continue
            measures = [x for x in map(mt.measure, twins) if x]
            units = product(old.units, (unit for x in measures for unit in x.units))
            if len(measures) < len(twins) or any(are_alike(*both) for both in units):
                continue
            if not is_converted(number, source, mt):
                new = measures[0]
                was, now = (
                    pair.source.quoted(old.start, old.end),
                    pair.mt.quoted(new.start, new.end),
                )
                message = f"{was} became {now}. Keep the unit, or convert the number too."
                yield self.finding(pair.mt, pair.mt.prose.raw_span(new.start, new.end), message)
