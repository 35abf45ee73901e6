"""A translation in another language of the right script."""

import re
from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding
from mtproof.text.cldr import cldr
from mtproof.text.identify import (
    alphabet,
    can_identify,
    code_of,
    guess,
    scored_guess,
    script_pattern,
)

_FEWEST_WORDS, _FEWEST_LETTERS = 3, 16
# A short text has to be typical of the other language, and one of a kindred language long.
_SHORT, _TYPICAL_SCORE, _LONG, _TELLING_SCORE = 30, 800, 80, 1500
# These are never told apart. The script rule tells Chinese from Japanese.
_TWINS = ({"bs", "hr", "sr"}, {"id", "ms", "jv", "su"}, {"no", "nn"}, {"sv", "nn"}, {"zh", "ja"})
_KIN = (
    {"bs", "hr", "sr", "sl"},
    {"no", "nn", "da", "sv"},
    {"cs", "sk"},
    {"es", "gl"},
    {"pt", "gl"},
    {"it", "gl"},
    {"hi", "mr", "ne", "bho", "sa"},
    {"nl", "af"},
    {"ru", "bg", "sr", "mk"},
    {"uk", "sr"},
)
# No engine strays into these, but CLD2 often sees them in their larger relatives.
_UNLIKELY = {"co", "ia", "ie", "la", "mg", "sco", "oc", "rm", "lb", "fy"}
# CLD2 takes much Latinate wording for English, so that needs one of its own words too.
_ENGLISH = re.compile(
    r"\b(?:the|you|your|and|with|this|that|not|were|have|been|could|cannot|please|from|which)\b"
)


class LanguageRule(Rule):
    name = "language"
    reads_branches = True

    def findings(self, pair: Pair) -> Iterator[Finding]:
        mt = pair.mt
        if not mt.locale or len(mt.words) < _FEWEST_WORDS or not can_identify(mt.locale):
            return
        wanted = code_of(mt.locale)
        if mt.markup.fault or guess(mt.plain) == wanted:
            return
        # Names, titles and terms that are kept from the source would mislead.
        kept, own = set(pair.source.words), script_pattern(mt.locale)
        words = [x for x in mt.words if x not in kept and own.match(x)]
        if len(words) < _FEWEST_WORDS or not script_pattern(wanted).match(words[0]):
            return
        if found := _other_language(" ".join(words), wanted, len(mt.plain.split())):
            name = (data := cldr(found)) and data.english_name
            message = f"This reads as {name or found}. Translate it into {mt.locale}."
            yield self.finding(mt, mt.span_of_words(), message)


def _other_language(text: str, wanted: str, spaced_words: int) -> str | None:
    found, score = scored_guess(text)
    if not found or found == wanted or len(text) < _FEWEST_LETTERS or not cldr(found):
        return None
    if found in _UNLIKELY or any({found, wanted} <= group for group in _TWINS):
        return None
    if found == "en":
        return found if _ENGLISH.search(text.lower()) else None
    letters = {x for word in text.split() if not word.istitle() for x in word if not x.isascii()}
    ours, theirs = (letters and letters & alphabet(x) for x in (wanted, found))
    if (theirs - ours and alphabet(wanted)) or (score >= _TELLING_SCORE and len(text) >= _SHORT):
        return found
    if ours - theirs or spaced_words <= _FEWEST_WORDS:  # Three words need a telling letter.
        return None
    if any({found, wanted} <= group for group in _KIN) and len(text) < _LONG:
        return None
    is_typical = len(text) >= _SHORT or score >= _TYPICAL_SCORE
    return found if is_typical and guess(text, wanted) == found else None
