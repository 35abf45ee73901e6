"""The mark that ends a segment."""

import re
from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule, Text
from mtproof.results.finding import Finding, Severity

_MARKS = {
    "a question mark": "?？؟;⁇⁈՞፧",
    "an exclamation mark": "!！",
    "a colon": ":：",
    "an ellipsis": "…⋯",
    "a full stop": ".。．।۔։።။។॥|｡",
}
_NAMES = {mark: name for name, marks in _MARKS.items() for mark in marks}
_CLOSING = " \t\r\n\xa0\u202f\"'”“’‘»«)）]」』"
_WITHOUT_END_MARKS = {"th", "lo", "hy", "bo", "dz"}
_ABBREVIATION = re.compile(r"(?<![^\W\d])[^\W\d]{1,4}\.$|[0-9]\.$")


class PunctuationRule(Rule):
    name = "punctuation"
    severity = Severity.MINOR

    def findings(self, pair: Pair) -> Iterator[Finding]:
        (wanted, _), (written, end) = _ending(pair.source), _ending(pair.mt)
        languages = {pair.source.language, pair.mt.language}
        if wanted == written or not end or languages & _WITHOUT_END_MARKS:
            return
        both, mt = {wanted, written}, pair.mt.prose.text[:end]
        if both == {"a full stop", "an exclamation mark"} or (
            "か" in mt[-2:] and "ja" in languages
        ):
            return
        stopped = mt if written else pair.source.prose.text.rstrip(_CLOSING)
        if both == {"a full stop", None} and _ABBREVIATION.search(stopped[-6:]):
            return
        message = f"The source ends with {wanted}. End the translation with one too."
        if not wanted:
            message = f"Only the translation ends with {written}. Remove it."
        yield self.finding(pair.mt, pair.mt.prose.raw_span(end - 1, end), message)


def _ending(text: Text) -> tuple[str | None, int]:
    prose = text.prose.text.rstrip(_CLOSING)
    if prose.endswith("..."):
        return "an ellipsis", len(prose)
    is_semicolon = prose.endswith(";") and text.language != "el"
    return None if is_semicolon else _NAMES.get(prose[-1:]), len(prose)
