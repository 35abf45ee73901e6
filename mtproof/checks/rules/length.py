"""A translation that is longer than its file allows."""

from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding, Severity


class LengthRule(Rule):
    name = "length"
    severity = Severity.MINOR

    def findings(self, pair: Pair) -> Iterator[Finding]:
        most, length = pair.unit.max_length, len(pair.mt.raw)
        if most is not None and length > most:
            message = f"It has {length} characters, and {most} are allowed. Shorten it."
            yield self.finding(pair.mt, (max(most, 0), length), message)
