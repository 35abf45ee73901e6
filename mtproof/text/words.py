"""Words in any script, those without spaces too."""

import regex

from mtproof.text.tokens import Token

# jieba finds Chinese words, and ICU's dictionaries those of these scripts.
_UNSPACED = regex.compile(r"[\p{Hiragana}\p{Katakana}\p{Thai}\p{Khmer}\p{Lao}\p{Myanmar}]")
UNSPACED_LANGUAGES = ("bo", "dz", "ja", "km", "lo", "my", "th")


def needs_dictionary(text: str, language: str | None) -> bool:
    return language in UNSPACED_LANGUAGES or (not language and bool(_UNSPACED.search(text)))


def dictionary_words(text: str) -> list[Token]:
    from icu4py.breakers import WordBreaker

    tokens, start = [], 0
    for word in WordBreaker(text, "und"):
        if not word.isspace():
            tokens.append(Token(word, start, start + len(word)))
        start += len(word)
    return tokens
