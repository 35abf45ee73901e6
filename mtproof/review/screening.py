"""Tokenising a user's text, or finding that no model should read it."""

import unicodedata
from collections.abc import Iterable, Iterator

from mtproof.corpus.segment import Segment
from mtproof.support.errors import InputError
from mtproof.text.languages import CHINESE
from mtproof.text.tokens import Token, is_han, tokenize

MOST_CHARACTERS = 100_000
# No window holds a longer word, and BPE's work on it grows with the square of its length.
MOST_CHARACTERS_IN_A_WORD = 2_000
_INVISIBLE = ("Cc", "Cf", "Zs", "Zl", "Zp")


def is_blank(text: str) -> bool:
    return all(unicodedata.category(character) in _INVISIBLE for character in text)


def readable_tokens(text: str, language: str | None, tokenized: bool) -> list[Token] | None:
    """None if the text is too long. Without a language, the script chooses the tokeniser."""
    if len(text) > MOST_CHARACTERS:
        return None
    tokens = tokenize(text, language or _likely_language(text), tokenized)
    return None if any(len(token.text) > MOST_CHARACTERS_IN_A_WORD for token in tokens) else tokens


def _likely_language(text: str) -> str:
    # Latin names take many more letters than the Chinese around them.
    is_chinese = not text.isascii() and 6 * sum(map(is_han, text)) > sum(map(str.isalpha, text))
    return CHINESE if is_chinese else "en"


def paired(sources: Iterable[str], translations: Iterable[str]) -> Iterator[Segment]:
    sides = _texts(sources, "sources"), _texts(translations, "translations")
    if len(sides[0]) != len(sides[1]):
        raise InputError(
            f"There are {len(sides[0])} sources but {len(sides[1])} translations. "
            "Give one translation for each source."
        )
    return map(Segment, *sides)


def _texts(texts: Iterable[str], name: str) -> list[str]:
    if isinstance(texts, str):
        raise InputError(f"`{name}` is one string. Give a list of them, even for one segment.")
    listed = list(texts)
    for number, text in enumerate(listed, 1):
        if not isinstance(text, str):
            raise InputError(f"Row {number} of `{name}` is {text!r}, not text. Use '' for no text.")
        if text.encode(errors="ignore").decode() != text:
            raise InputError(f"Row {number} of `{name}` has half of a surrogate pair. Remove it.")
    return listed
