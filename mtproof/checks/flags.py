"""Faults that a rule finds more surely than a model."""

import html
import unicodedata
from collections import Counter
from functools import cache
from typing import Any, Literal, get_args

import regex
from langcodes import Language

from mtproof.text.numbers import keeps_numbers

Flag = Literal["copy", "script", "loop", "number", "url", "placeholder"]
FLAGS: tuple[Flag, ...] = get_args(Flag)

_IN_URL = r"[^\s<>\"“”„«»()\[\]\p{Han}\p{Hangul}\u3000-\u30ff\uff00-\uffef]"
_URL = regex.compile(
    rf"(?i-f)(?:(?<![a-z])(?:https?|ftp)://|(?<![a-z])www\.){_IN_URL}+(?<![.,;:!?'’।])"
    r"|(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+"
)
_PRINTF = regex.compile(
    r"(?<![0-9])%(?:([0-9]+)\$|(\(\w+\)))?([-+#0]?[0-9]*(?:\.[0-9]+)?(?:l{0,2}|z)[sdifuxc@])"
)
_PLACEHOLDER = regex.compile(
    r"\{\{ ?[\w.]+ ?\}\}|%[A-Z_]{2,}%|\$[a-z_]{2,}\w*"
    r"|\{\w+, ?(?:plural|select|selectordinal|number|date|time)\b"
    # The braces of an ICU message's branch hold text to translate.
    r"|(?<!(?:\b(?:zero|one|two|few|many|other|male|female)|=[0-9]+) ?)"
    r"\$?\{[a-zA-Z0-9_.-]*(?:[:!][^{}\s]{1,20})?\}"
    r"|</?[a-zA-Z0-9][a-zA-Z0-9:_-]*(?= ?/?>| [\w:-]+=[^<>]{0,500}>)"
)
_QT_ARGUMENT = regex.compile(r"(?<!\w)%[1-9]\b(?!\$)")
_IDENTIFIER = regex.compile(r"(?<![\w.])[a-z0-9]++(?:[._][a-z0-9]{2,}+)+|(?<!\S)--?[a-z][a-z-]+")
_TAG = regex.compile(r"</?[a-zA-Z][^<>]{0,500}>")
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Khmer}\p{Lao}\p{Myanmar}"
_WORD = regex.compile(rf"[{_UNSPACED}]|[[\p{{L}}\p{{M}}\u200c\u200d]--[{_UNSPACED}]]+", regex.V1)
_WORD_OR_NUMBER = regex.compile(rf"{_WORD.pattern}|\p{{N}}+", regex.V1)
_SCRIPTS = {
    "Hans": "Han",
    "Hant": "Han",
    "Jpan": "Han Hiragana Katakana",
    "Kore": "Hangul Han",
    **dict.fromkeys(("sr", "bs", "uz", "kk", "az"), "Latin Cyrillic"),
    **dict.fromkeys(("ku", "ms", "ha"), "Latin Arabic"),
    "pa": "Gurmukhi Arabic",
}
# Interfaces put English phrases in title case.
_NEVER_IN_A_NAME = frozenset(
    regex.findall(
        r"\w+",
        "you your my our this not is are to all please add cancel change choose create delete edit"
        " enter get learn log manage remove reset save select send show sign try update view",
    )
)
_LONGEST_NAME = 5
_LONGEST_LOOP = 30
_LONG_ENOUGH_ONCE_MORE = 8


def flags(source: str, mt: str, language: str | None) -> tuple[Flag, ...]:
    """`language` is the translation's. Without it, the script is not checked."""
    prose = _prose(source), _prose(mt)
    source_words, mt_words = (_WORD.findall(_IDENTIFIER.sub(" ", text)) for text in prose)
    found = {
        "copy": _letters(source_words) == _letters(mt_words) and not _is_name(source_words),
        "script": bool(language and _in_another_script(mt_words, source_words, language)),
        "loop": _loops(prose[1]) and not _loops(prose[0], least=2),
        "number": not keeps_numbers(*prose, language),
        "url": set(_URL.findall(source)) != set(_URL.findall(mt)) and not _has_urls(source, mt),
        "placeholder": not _keeps_placeholders(_URL.sub(" ", source), _URL.sub(" ", mt)),
    }
    return tuple(flag for flag in FLAGS if found[flag])


def _prose(text: str) -> str:
    text = html.unescape(_TAG.sub(" ", _URL.sub(" ", text)))
    plain: str = _PRINTF.sub(" ", _PLACEHOLDER.sub(" ", text))
    return plain


def _has_urls(source: str, mt: str) -> bool:
    """Each side has the other's, although a tokeniser or a sentence's end hid one from us."""
    theirs, ours = set(_URL.findall(source)), set(_URL.findall(mt))
    one_side_only = not (theirs - ours and ours - theirs)
    sides = (theirs, mt.replace(" ", "")), (ours, source.replace(" ", ""))
    return one_side_only and all(url in text for urls, text in sides for url in urls)


def _keeps_placeholders(source: str, mt: str) -> bool:
    # Turkish writes 5% as %5, so only the source's count.
    has_arguments = set(_QT_ARGUMENT.findall(source)) <= set(_QT_ARGUMENT.findall(mt))
    return has_arguments and _placeholders(source) == _placeholders(mt)


def _placeholders(text: str) -> Counter[str]:
    """printf's have their argument's place, so that they may move only if they are numbered."""
    found = Counter(each.replace(" ", "") for each in _PLACEHOLDER.findall(text))
    formats = enumerate(_PRINTF.findall(text), 1)
    return found + Counter(f"{place or name or n}{kind}" for n, (place, name, kind) in formats)


def _letters(words: list[str]) -> str:
    return unicodedata.normalize("NFKC", "".join(words)).casefold()


def _is_name(words: list[str]) -> bool:
    """A single word, a few with capitals, or a few characters: it may rightly stay the same."""
    lower = [word for word in words if word.islower()]
    if len(words) < 2:
        return True
    if any(len(word) > 3 for word in lower) or 2 * len(lower) > len(words):
        return False
    if words[-1] in lower or not _NEVER_IN_A_NAME.isdisjoint(map(str.lower, words)):
        return False
    caseless = sum(len(word) > 1 for word in words if word.lower() == word.upper())
    return caseless < 3 and len(words) - len(lower) <= _LONGEST_NAME


def _in_another_script(words: list[str], source_words: list[str], language: str) -> bool:
    own, kept = _script_of(language), set(source_words)
    foreign = [word for word in words if not own.match(word)]
    if _is_name(foreign) and kept.issuperset(foreign):
        return False
    # Names often stay in the source's script.
    telling = [word for word in foreign if not (word[0].isupper() and word in kept)]
    native = len(words) - len(foreign)
    return len(telling) > native if native else bool(foreign)


@cache
def _script_of(language: str) -> Any:
    code = Language.get(language).maximize().script or "Latn"
    names = (_SCRIPTS.get(language) or _SCRIPTS.get(code, code)).split()
    return regex.compile("|".join(rf"\p{{Script={name}}}" for name in names))


def _loops(text: str, least: int = 3) -> bool:
    """A phrase `least` times in a row. A single word needs one more, and a long phrase only two."""
    words = _WORD_OR_NUMBER.findall(text.casefold())
    if len(set(words)) == len(words):
        return False
    for period in range(1, min(_LONGEST_LOOP, len(words) // 2) + 1):
        needed = (
            period if period >= _LONG_ENOUGH_ONCE_MORE else period * (least - 1) + (period == 1)
        )
        run = 0
        for earlier, word in zip(words, words[period:], strict=False):
            run = run + 1 if word == earlier else 0
            if run >= needed:
                return True
    return False
