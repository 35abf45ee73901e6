"""A translation in another script than its locale's."""

from collections.abc import Iterator
from functools import cache
from itertools import filterfalse
from typing import Any, cast

import regex

from mtproof.checks.names import is_name
from mtproof.checks.rule import Pair, Rule, Text
from mtproof.results.finding import Finding
from mtproof.text.cldr import cldr
from mtproof.text.identify import foreign_characters, script_pattern
from mtproof.text.locales import in_full
from mtproof.text.lookalikes import words_with_lookalikes

_KANA = regex.compile(r"[\p{Script=Hiragana}\p{Script=Katakana}]")
_HAN = regex.compile(r"\p{Script=Han}")
_NAMES = {"Hans": "Simplified Chinese", "Hant": "Traditional Chinese", "Jpan": "Japanese"}
_NAMES["Kore"] = "Korean"
_HANGUL = regex.compile(r"\p{Script=Hangul}")
# UTF-8 that was read as Windows-1252, or bytes that were no text at all
_GARBLED = regex.compile(r"\ufffd+|(?<=[a-z])Ã[\xa1-\xbfŸ]|â€[™œ“”¦žś\x9d]|(?:[ÐÑ][\x80-\xbf]){2,}")
# Names and old forms put a few characters of another script into any text.
_FOREIGN_SHARE = 0.1
_LONGEST_WITHOUT_KANA, _MOST_KEPT_TERMS = 16, 2


class ScriptRule(Rule):
    name = "script"
    reads_branches = True

    def findings(self, pair: Pair) -> Iterator[Finding]:
        mt = pair.mt
        if not mt.raw.isascii() and (garbled := _garbled(mt.raw, pair.source.raw)):
            message = "These characters were read in the wrong encoding. Write them anew."
            yield self.finding(mt, garbled, message)
            return
        if not mt.raw.isascii() and (word := _disguised(mt, pair.source)):
            message = f"{mt.quoted(*word)} has a lookalike letter of another script. Type it anew."
            yield self.finding(mt, mt.prose.raw_span(*word), message)
            return
        if not mt.locale or not mt.words:
            return
        if script_pattern(mt.locale).match("a") and mt.raw.isascii():
            return
        if pair.glossary and pair.glossary.keeps(mt.prose.text, pair.unit.locales):
            return
        script = in_full(mt.locale).script or ""
        if _is_mostly_foreign(mt, pair.source, mt.locale):
            if _names_a_language(pair.source):  # A menu shows each in its own script.
                return
            own = script_pattern(mt.locale)
            foreign = [at for at, word in enumerate(mt.words) if not own.match(word)]
            message = f"This is not in the script of {mt.locale}. Write it in that script."
            yield self.finding(mt, mt.span_of_words(foreign[0], foreign[-1]), message)
        elif script in _NAMES and (signs := _signs_of_another(mt, pair.source, script)):
            shown = " ".join(list(dict.fromkeys(signs))[:5])
            message = f"This is not {_NAMES[script]} ({shown}). Write it in {_NAMES[script]}."
            yield self.finding(mt, mt.span_of_words(), message)
        elif stray := _stray(mt, pair.source, mt.locale):
            message = f"{mt.quoted(*stray)} has letters of another script. Write it in {mt.locale}."
            yield self.finding(mt, mt.prose.raw_span(*stray), message)


def _garbled(text: str, source: str) -> tuple[int, int] | None:
    return next((x.span() for x in _GARBLED.finditer(text) if x[0] not in source), None)


def _disguised(mt: Text, source: Text) -> tuple[int, int] | None:
    for start, end in words_with_lookalikes(mt.prose.text):
        word = mt.prose.text[start:end]
        name = regex.match("[a-zA-Z]{2,}", word)  # It may take an ending, as in Googleом.
        if word not in source.raw and not (name and name[0] in source.words):
            return start, end
    return None


def _names_a_language(text: Text) -> bool:
    data = text.locale and cldr(text.locale)
    return bool(data and len(text.words) < 4 and {*text.words} & {*data.languages.values()})


def _stray(mt: Text, source: Text, locale: str) -> tuple[int, int] | None:
    """A word that a model wrote in a third script."""
    found = _third_script(locale, source.locale or "en").search(mt.plain)
    if found and not _names_a_language(source):
        is_gloss = regex.search(
            "[(（][^()（）]*$", mt.plain[max(found.start() - 40, 0) : found.start()]
        )
        if not is_gloss and found[0] not in source.raw:
            return cast("tuple[int, int]", found.span())
    return None


@cache
def _third_script(*locales: str) -> Any:
    """Any text may hold Latin names and Greek symbols."""
    known = "".join(script_pattern(x).pattern.replace("|", "") for x in locales)
    usual = r"\p{Latin}\p{Greek}\p{Common}\p{Inherited}"
    return regex.compile(rf"[\p{{L}}--[{known}{usual}]]{{2,}}", regex.V1)


def _is_mostly_foreign(mt: Text, source: Text, locale: str) -> bool:
    foreign = list(filterfalse(script_pattern(locale).match, mt.words))
    if not foreign:
        return False
    kept = set(source.lower_words)
    is_respelt = len(foreign) == 2 and "".join(foreign).lower() in kept  # E-mail
    new = [word for word in foreign if word.lower() not in kept]
    if is_respelt or (is_name(foreign) and not new):
        return False
    native = len(mt.words) - len(foreign)
    if not native:  # An abbreviation may stand for words of the source, as OK and ID do.
        return not all(word.isupper() and word.isascii() and len(word) < 5 for word in foreign)
    # Names and a term or two often stay in the source's script.
    plain = [word for word in foreign if word.lower() not in kept or not word[0].isupper()]
    return len(new) > native or len(plain) > native + _MOST_KEPT_TERMS


def _signs_of_another(mt: Text, source: Text, script: str) -> list[str]:
    """Among the scripts that share Chinese characters."""
    han, kana = _HAN.findall(mt.plain), _KANA.findall(mt.plain)
    if script == "Kore":
        return han if len(han) > 2 and not _HANGUL.search(mt.plain) else []
    if script == "Jpan":
        if kana:
            return []
        is_chinese = len(han) > _LONGEST_WITHOUT_KANA and regex.search("[，的了是]", mt.plain)
        return foreign_characters(mt.plain, script) or (han if is_chinese else [])
    if len([x for x in kana if x not in source.plain]) > len(han) / 4:
        return list(kana)
    if mt.locale == "zh":  # It does not say which.
        return []
    foreign = foreign_characters(mt.plain, script)
    least = 1 if len(han) <= 6 else max(2, _FOREIGN_SHARE * len(han))
    return foreign if len(foreign) >= least else []
