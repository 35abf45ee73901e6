"""A translation in another language of the right script."""

from collections.abc import Iterator

from mtproof.checks.rule import Pair, Rule
from mtproof.results.finding import Finding
from mtproof.text.cldr import cldr
from mtproof.text.identify import can_identify, code_of, guess, script_pattern

_FEWEST_WORDS, _FEWEST_LETTERS = 4, 24
# Too alike to tell apart in one sentence
_KIN = (
    {"bs", "hr", "sr", "sl"},
    {"id", "ms", "jv", "su"},
    {"no", "nn", "da"},
    {"cs", "sk"},
    {"es", "gl"},
    {"pt", "gl"},
    {"hi", "mr", "ne", "bho", "sa"},
    {"nl", "af"},
    {"zh", "ja"},
)


class LanguageRule(Rule):
    name = "language"

    def findings(self, pair: Pair) -> Iterator[Finding]:
        mt = pair.mt
        if not mt.locale or len(mt.words) < _FEWEST_WORDS or not can_identify(mt.locale):
            return
        wanted = code_of(mt.locale)
        if mt.markup.fault or guess(mt.plain, mt.locale) == wanted:
            return
        # Names and terms that are kept from the source would mislead.
        kept, own = set(pair.source.words), script_pattern(mt.locale)
        words = [x for x in mt.words if own.match(x) and not (x in kept and len(x) > 3)]
        text = " ".join(words)
        if len(words) < _FEWEST_WORDS or len(text) < _FEWEST_LETTERS:
            return
        found = guess(text, mt.locale)
        if not found or found == wanted or any({found, wanted} <= group for group in _KIN):
            return
        if found == guess(text) == guess(mt.plain) and script_pattern(wanted).match(words[0]):
            name = (data := cldr(found)) and data.english_name
            message = f"This reads as {name or found}. Translate it into {mt.locale}."
            yield self.finding(mt, mt.span_of_words(), message)
