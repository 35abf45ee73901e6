"""A word typed twice."""

from collections.abc import Iterator
from operator import eq

import regex

from mtproof.checks.rule import Pair, Rule, Text
from mtproof.results.finding import Finding, Severity

# After a comma, German's "die die" is right.
_TWICE = regex.compile(
    r"(?<![\w'’-]|, (?:\w{2,5} )?)([\p{Ll}\p{Lu}]\p{Ll}{1,40}+) ((?i:\1))(?![\w'’-])"
)
_RIGHT_TWICE = {"en": "had that", "fr": "nous vous", "de": "sie", "nl": "je dat", "pt": "se"}
_REDUPLICATING = {"id", "ms", "tr", "vi", "sw", "tl", "fil", "az", "hi"}


class DoubledRule(Rule):
    name = "doubled"
    severity = Severity.MINOR

    def findings(self, pair: Pair) -> Iterator[Finding]:
        mt, language = pair.mt, pair.mt.language or ""
        if language in _REDUPLICATING or not _has_twins(mt) or _has_twins(pair.source):
            return
        for match in _TWICE.finditer(mt.prose.text):
            if match[2].islower() and match[2] not in _RIGHT_TWICE.get(language, "").split():
                span = mt.prose.raw_span(*match.span(2))
                yield self.finding(mt, span, f"{match[2]} stands twice. Remove one.")


def _has_twins(text: Text) -> bool:
    return any(map(eq, text.lower_words, text.lower_words[1:]))
