"""Tokenising a user's text, or finding that no model should read it."""

import unicodedata

from mtproof.text.languages import CHINESE
from mtproof.text.tokens import Token, is_han, tokenize
from mtproof.text.words import dictionary_words, needs_dictionary

MOST_CHARACTERS = 100_000
# No window holds a longer word, and BPE's work on it grows with the square of its length.
MOST_CHARACTERS_IN_A_WORD = 2_000
# Aligning and tagging take time by the product of two lengths.
MOST_WORDS = 2_000
_INVISIBLE = ("Cc", "Cf", "Zs", "Zl", "Zp")


def is_blank(text: str) -> bool:
    return all(unicodedata.category(character) in _INVISIBLE for character in text)


def is_surely_readable(text: str) -> bool:
    """Whether any tokeniser would find a word in it, and none that is too long."""
    return len(text) <= MOST_CHARACTERS_IN_A_WORD and any(map(str.isalnum, text))


def readable_tokens(
    text: str, language: str | None, tokenized: bool, dictionary: bool = False
) -> list[Token] | None:
    """None if the text is too long. Without a language, the script chooses the tokeniser.

    `dictionary` finds Japanese and Thai words, which the lab's models never learnt from.
    """
    if len(text) > MOST_CHARACTERS:
        return None
    if dictionary and not tokenized and needs_dictionary(text, language):
        tokens = dictionary_words(text)
    else:
        tokens = tokenize(text, language or _likely_language(text), tokenized)
    return None if any(len(token.text) > MOST_CHARACTERS_IN_A_WORD for token in tokens) else tokens


def _likely_language(text: str) -> str:
    # Latin names take many more letters than the Chinese around them.
    is_chinese = not text.isascii() and 6 * sum(map(is_han, text)) > sum(map(str.isalpha, text))
    return CHINESE if is_chinese else "en"
