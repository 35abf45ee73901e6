"""The mark before a menu's shortcut letter, as in &Open or _Open."""

import re
from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding, Severity

# Not R&D, an entity or snake_case
_IN_A_SOURCE = {
    "&": re.compile(r"(?<![&A-Z])&(?![\w.]+;)[^\W_]|(?<=\b[A-Z])&[a-z]{2}"),
    "_": re.compile(r"(?<!\S)_[^\W_](?!\w*_)"),
}
_IN_A_TRANSLATION = {"&": re.compile(r"(?<!&)&(?![\w.]+;)\w"), "_": re.compile(r"(?<!_)_[^\W_]")}
_LONGEST_LABEL = 80


class AcceleratorRule(Rule):
    name = "accelerator"
    severity = Severity.MINOR

    def findings(self, pair: Pair) -> Iterator[Finding]:
        source, mt = pair.source.prose, pair.mt.prose
        for mark, pattern in _IN_A_SOURCE.items():
            if pair.source.raw.count(mark) != 1 or len(source.text) > _LONGEST_LABEL:
                continue
            if not (wanted := pattern.search(source.text)) or "&amp;" in pair.source.raw:
                continue
            written = list(_IN_A_TRANSLATION[mark].finditer(mt.text))
            if not written:
                message = f"The shortcut is missing. Put {mark} before a letter of the translation."
                yield self.finding(pair.source, source.raw_span(*wanted.span()), message)
            for match in written[1:2]:
                message = f"A label has one shortcut. Remove this {mark}."
                yield self.finding(pair.mt, mt.raw_span(*match.span()), message)
