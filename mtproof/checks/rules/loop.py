"""A translation that says the same again and again."""

from collections.abc import Iterator
from operator import eq

import regex

from mtproof.checks.rule import WORD, Pair, Rule
from mtproof.results.finding import Finding, Severity
from mtproof.text.prose import OBJECT

_TOKEN = regex.compile(rf"{WORD.pattern}|\p{{N}}+|{OBJECT}", regex.V1)
_LONGEST_LOOP = 30
_LONG_ENOUGH_ONCE_MORE = 8
_LONGEST_LAUGH = 8  # 哈哈哈哈


class LoopRule(Rule):
    name = "loop"
    severity = Severity.CRITICAL

    def findings(self, pair: Pair) -> Iterator[Finding]:
        words = pair.mt.words
        if (
            len(words) < 4
            or len({*zip(words, words[1:], words[2:], strict=False)}) >= len(words) - 2
        ):
            return  # Every loop has the same three words twice.
        tokens = list(_TOKEN.finditer(pair.mt.prose.text))
        found = _loop([token[0].casefold() for token in tokens], 3)
        if found and not _repeats(_TOKEN.findall(pair.source.prose.text.casefold()), found):
            span = pair.mt.prose.raw_span(tokens[found[0]].start(), tokens[found[1]].end())
            yield self.finding(pair.mt, span, "This repeats the words before it. Remove it.")


def _repeats(source: list[str], loop: tuple[int, int]) -> bool:
    """A long phrase may stand twice with words between, which the translation moves."""
    size = loop[1] - loop[0] + 1
    is_long = _LONG_ENOUGH_ONCE_MORE <= size <= _LONGEST_LOOP
    starts = range(len(source) - size + 1) if is_long else ()
    phrases = [tuple(source[at : at + size]) for at in starts]
    return len(set(phrases)) < len(phrases) or bool(_loop(source, 2))


def _loop(words: list[str], least: int) -> tuple[int, int] | None:
    """The first and last word of the repeats of a phrase that stands `least` times in a row.

    A single word needs one more, and a long phrase only two.
    """
    for period in range(1, min(_LONGEST_LOOP, len(words) // 2) + 1):
        is_long = period >= _LONG_ENOUGH_ONCE_MORE
        needed, run = period if is_long else period * (least - 1) + (period == 1), 0
        if sum(map(eq, words, words[period:])) < needed:
            continue
        for at, (earlier, word) in enumerate(zip(words, [*words[period:], ""], strict=False)):
            if word == earlier:
                run += 1
                continue
            last = at + period - 1
            is_laugh = len(set(words[last - run : last + 1])) == len(words[last]) == 1 if run else 0
            if run >= needed and not (is_laugh and least > 2 and run + period <= _LONGEST_LAUGH):
                return last - run + 1, last
            run = 0
    return None
