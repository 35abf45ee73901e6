"""Spaces and line breaks at either end, which programs rely on when they join strings."""

from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding, Severity

_HOLD_THEIR_OWN_SPACE = "：，。！？；（）、"


class SpacesRule(Rule):
    name = "spaces"
    severity = Severity.MINOR

    def findings(self, pair: Pair) -> Iterator[Finding]:
        source, mt = pair.source.raw, pair.mt.raw
        for place, at in (("starts", 0), ("ends", -1)):
            wanted, written = source[at:][:1], mt[at:][:1]
            if wanted.isspace() == written.isspace() or written in _HOLD_THEIR_OWN_SPACE:
                continue
            span = (0, 1) if place == "starts" else (len(mt) - 1, len(mt))
            blank = "a line break" if "\n" in (wanted, written) else "a space"
            message = f"The source {place} with {blank}. Add one."
            if written.isspace():
                message = f"Only the translation {place} with {blank}. Remove it."
            yield self.finding(pair.mt, span, message)
