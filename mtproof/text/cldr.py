"""What Unicode's locale data, CLDR, says of a locale, and finding its words beside a number."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Generic, NamedTuple, TypeVar

import regex
from babel import Locale, UnknownLocaleError

from mtproof.text.locales import bare

T = TypeVar("T")
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Khmer}\p{Lao}\p{Myanmar}"
_RUNS_ON = regex.compile(rf"[{UNSPACED}\p{{Hangul}}ー]")
_REST_OF_WORD = regex.compile(rf"[[\p{{L}}\p{{M}}]--[{UNSPACED}\p{{Hangul}}]]{{0,30}}", regex.V1)
_OPTIONAL_MARKS = dict.fromkeys(
    [*range(0x64B, 0x653), *map(ord, "\xad\u093c\u09bc\u200e\u200f\u061c")]
)


@cache
def cldr(locale: str) -> Locale | None:
    for code in (locale, locale.rpartition("-")[0], bare(locale)):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(code, sep="-")
    return None


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        character = chr(code)
        if character.isdecimal():
            character = str(unicodedata.decimal(character))
        elif character.isspace():
            character = " "
        elif 0xFF01 <= code <= 0xFFE6 and character != "，":  # That comma never groups digits.
            character = unicodedata.normalize("NFKC", character)[0]
        return self.setdefault(code, character)


_FOLDING = _Folding(zip(map(ord, "٫٬،’٪−–—‑İёأإآيكµ⋅şţ"), ".,,'%----Iеااایکμ·șț", strict=True))


def folded(text: str) -> str:
    """With one spelling of each digit, space and dash, and at the same offsets."""
    return text.translate(_FOLDING)


@cache
def _spellings(written: str) -> set[str]:
    return {folded(written), folded(written.translate(_OPTIONAL_MARKS))} - {""}


class Found(NamedTuple, Generic[T]):
    meanings: frozenset[T]
    start: int
    end: int
    ending: int
    """How many letters of inflection follow the listed form."""


class Vocabulary(Generic[T]):
    """Words and symbols. A form in its exact case wins, as Mb does over MB."""

    def __init__(self, entries: Iterable[tuple[str, T]], shortest_stem: int) -> None:
        self._exact: dict[str, set[T]] = {}
        self._lower: dict[str, set[T]] = {}
        self._stems: dict[str, set[T]] = {}
        for written, meaning in set(entries):
            for form in _spellings(written):
                self._exact.setdefault(form, set()).add(meaning)
                if len(form) > 1:
                    self._lower.setdefault(form.lower(), set()).add(meaning)
                for stem in (form, form[:-1])[: 1 + (len(form) > 5)]:
                    if len(stem) >= shortest_stem:
                        self._stems.setdefault(stem.lower(), set()).add(meaning)
        self._lengths = sorted(set(map(len, (*self._exact, *self._stems))), reverse=True)

    def after(self, text: str, at: int) -> Found[T] | None:
        """The longest form that starts there, or after one space or hyphen."""
        start = at + (text[at : at + 1] in (" ", "-"))
        for length in self._lengths:
            form = text[start : (end := start + length)]
            whole, stem = self._meanings(form), self._stems.get(form.lower())
            if len(form) == length and (whole or stem):
                is_word = form[-1].isalpha() or unicodedata.category(form[-1])[0] == "M"
                may_go_on = is_word and not _RUNS_ON.match(form[-1])
                ending = len(_REST_OF_WORD.match(text, end)[0]) if may_go_on else 0
                if meanings := stem if ending else whole or stem:
                    return Found(frozenset(meanings), start, end + ending, ending)
        return None

    def before(self, text: str, at: int) -> Found[T] | None:
        end = at - (text[at - 1 : at] == " ")
        for length in self._lengths:
            start = end - length
            if start >= 0 and (meanings := self._meanings(text[start:end])):
                is_glued = start and _REST_OF_WORD.match(text, start - 1, start + 1)[0][1:]
                if not is_glued:
                    return Found(frozenset(meanings), start, end, 0)
        return None

    def _meanings(self, form: str) -> set[T] | None:
        return self._exact.get(form) or self._lower.get(form.lower())
