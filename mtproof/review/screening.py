"""Tokenising a user's text, or finding that no model should read it."""

import unicodedata

from mtproof.text.tokens import Token, tokenize

MOST_CHARACTERS = 100_000
# No window holds a longer word, and BPE's work on it grows with the square of its length.
MOST_CHARACTERS_IN_A_WORD = 2_000
_INVISIBLE = ("Cc", "Cf", "Zs", "Zl", "Zp")


def is_blank(text: str) -> bool:
    return all(unicodedata.category(character) in _INVISIBLE for character in text)


def readable_tokens(text: str, language: str, tokenized: bool) -> list[Token] | None:
    """None if the text is too long."""
    if len(text) > MOST_CHARACTERS:
        return None
    tokens = tokenize(text, language, tokenized)
    return None if any(len(token.text) > MOST_CHARACTERS_IN_A_WORD for token in tokens) else tokens
