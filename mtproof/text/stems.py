"""Finding a term in a text, in any inflected form."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from mtproof.text.cldr import UNSPACED, cldr

_OWN_WORD = rf"{UNSPACED}\p{{Hangul}}"  # Korean joins its particles to the word.
_TOKEN = regex.compile(rf"[{_OWN_WORD}]|[[\w+#]--[{_OWN_WORD}]]+", regex.V1)
_COMPOUNDING = {"de", "nl", "sv", "da", "no", "nb", "nn", "fi", "et", "hu", "is", "af"}
_PARTICLES = {
    "de": "ab|an|auf|aus|bei|ein|fest|fort|frei|her|herunter|hinzu|hoch|mit|nach|um|vor|weiter"
    "|wieder|wiederher|zu|zurück|zusammen",
    "nl": "aan|af|bij|door|in|op|terug|toe|uit|vast",
}
_WITH_PREFIXES = {"ar", "he"}
_LONGEST_WORD, _LONGEST_ENDING = 60, 4


class Word(NamedTuple):
    text: str
    stem: str
    start: int
    end: int


def words_of(text: str, language: str | None) -> list[Word]:
    return [Word(x[0], _stem(x[0], language), *x.span()) for x in _TOKEN.finditer(text)]


def places(
    term: Sequence[Word], words: Sequence[Word], language: str | None, *, loosely: bool = False
) -> Iterator[tuple[int, int]]:
    """`loosely` also takes compounds, and forms that the stemmer does not bring together."""
    for at in range(len(words) - len(term) + 1):
        if all(
            x.stem == words[at + i].stem or (loosely and _is_near(x, words[at + i], language))
            for i, x in enumerate(term)
        ):
            yield words[at].start, words[at + len(term) - 1].end
    if loosely and len(term) == 1 and (particles := _PARTICLES.get(language or "")):
        yield from _separated(term[0], words, particles, language)


def _separated(
    verb: Word, words: Sequence[Word], particles: str, language: str | None
) -> Iterator[tuple[int, int]]:
    """German's anmelden is also "melden Sie sich an", angemeldet and anzumelden."""
    if not (parts := regex.fullmatch(rf"({particles})(\p{{Ll}}{{2,}}n)", verb.text)):
        return
    root, is_apart = _stem(parts[2], language), any(x.text == parts[1] for x in words)
    for word in words:
        rest = regex.sub(rf"^{parts[1]}(?:ge|zu)", "", text := _lower(word.text))
        if (is_apart or rest != text) and rest.startswith(root):
            yield word.start, word.end


def _is_near(wanted: Word, word: Word, language: str | None) -> bool:
    term, text = _lower(wanted.text), _lower(word.text)
    if language in _COMPOUNDING and len(wanted.stem) > 3 and wanted.stem in word.stem:
        return True
    if language in _WITH_PREFIXES and len(term) > 2 and term.rstrip("ةהםןףץך") in text:
        return True
    shared = next((at for at, x in enumerate(term) if text[at : at + 1] != x), len(term))
    is_inflected = shared >= max(len(term) - (2 if len(term) > 5 else 1), 3)
    return is_inflected and len(text) - shared <= _LONGEST_ENDING


def _lower(word: str) -> str:
    return unicodedata.normalize("NFKC", word).replace("İ", "i").lower()


@lru_cache(2**16)
def _stem(word: str, language: str | None) -> str:
    """An abbreviation keeps its capitals, so that IT is not it."""
    if 1 < len(word) < 4 and word.isupper():
        return word
    import snowballstemmer

    if len(word) > _LONGEST_WORD or not (name := _algorithm(language or "en")):
        return _lower(word)
    # A stemmer holds the word that it works on, so threads cannot share one.
    return str(snowballstemmer.stemmer(name).stemWord(_lower(word)))


@cache
def _algorithm(language: str) -> str | None:
    import snowballstemmer

    data = cldr(language)
    name = ((data and data.english_name) or "").lower().partition(" ")[0]
    return name if name in snowballstemmer.algorithms() else None
