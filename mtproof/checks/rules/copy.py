"""Text that is left in the source's language."""

import re
from collections.abc import Iterator

from mtproof.checks.names import is_name, is_plain_word
from mtproof.checks.rule import Pair, Rule, Text
from mtproof.results.finding import Finding
from mtproof.text.identify import can_identify, code_of, guess, script_pattern

_SHORTEST_STRETCH, _FEWEST_SHARED, _NEAR_SHARE = 7, 4, 0.75
_QUOTED = re.compile("[\"“”„«»‘’'(（《「:]")


class CopyRule(Rule):
    name = "copy"
    reads_branches = True

    def findings(self, pair: Pair) -> Iterator[Finding]:
        source, mt = pair.source, pair.mt
        if source.words and not mt.prose.text.strip():
            yield self.finding(mt, (0, len(mt.raw)), "This has only markup. Translate the text.")
        if not mt.words or (mt.language and mt.language == source.language):
            return
        if source.letters != mt.letters:
            yield from self._stretch(pair)
            return
        words = source.words
        is_respelt = len(words) < 4 and mt.plain.count("-") > source.plain.count("-")  # E-Mail-Link
        if is_respelt or source.lower_words[:2] == ["lorem", "ipsum"]:
            return
        if pair.glossary and pair.glossary.keeps(source.prose.text, pair.unit.locales):
            return
        if source.raw in pair.unit.fixed:
            return
        if mt.locale and len(words) > 3 and _is_in(source, mt.locale):
            return  # The source quotes the other language.
        # Only Latin names stay as they are among another script.
        is_foreign = mt.locale and not any(
            script_pattern(x).match(words[0]) for x in (mt.locale, "en")
        )
        is_latin = not mt.locale or script_pattern(mt.locale).match("a")
        if is_foreign or not is_name(words) or is_plain_word(words, bool(is_latin)):
            yield self.finding(mt, mt.span_of_words(), "This is the source's text. Translate it.")
        elif all(len(word) > 3 and word[1:].islower() for word in words):
            message = "This is the source's text. Translate it, unless it is the same in both."
            yield self.finding(mt, mt.span_of_words(), message, minor=True)

    def _stretch(self, pair: Pair) -> Iterator[Finding]:
        """A clause of the source inside the translation. Titles and quotations may stay."""
        theirs, ours = pair.source.words, pair.mt.words
        size = _SHORTEST_STRETCH
        shared = set(theirs).intersection(ours)
        if len(shared) >= _FEWEST_SHARED and _is_near_copy(pair, shared):
            message = "This is almost the source's text. Translate it."
            yield self.finding(pair.mt, pair.mt.span_of_words(), message)
            return
        if len(shared) < size - 1:
            return
        known = {tuple(theirs[at : at + size]) for at in range(len(theirs) - size + 1)}
        starts = [at for at in range(len(ours)) if tuple(ours[at : at + size]) in known]
        starts = [at for at in starts if sum(map(str.islower, ours[at : at + size])) >= size - 1]
        if starts:
            last = next(at for at in starts if at + 1 not in starts) + size - 1
            start, end = pair.mt.span_of_words(starts[0], last)
            is_quoted = bool(_QUOTED.search(pair.mt.raw, max(start - 30, 0), start))
            message = "This part is the source's text. Translate it."
            yield self.finding(pair.mt, (start, end), message, minor=is_quoted)


def _is_near_copy(pair: Pair, shared: set[str]) -> bool:
    """The source with a word or two changed, and still in its language."""
    source, mt = pair.source, pair.mt
    if not (source.locale and mt.locale and can_identify(mt.locale)):
        return False
    plain = sum(x.islower() and len(x) > 1 for x in shared)
    if plain < _FEWEST_SHARED or sum(x in shared for x in mt.words) < _NEAR_SHARE * len(mt.words):
        return False
    is_quoted = _QUOTED.search(source.prose.text.replace("'", "").replace("’", ""))
    return not is_quoted and guess(mt.plain, mt.locale) == code_of(source.locale)


def _is_in(text: Text, locale: str) -> bool:
    expected = text.locale if text.locale and can_identify(text.locale) else None
    return guess(text.plain, expected) == code_of(locale)
