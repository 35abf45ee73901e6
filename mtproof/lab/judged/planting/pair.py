"""A right pair with what planters need to know of it, and their ways to rewrite text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TypeVar

from mtproof.lab.judged.planting.lexicon import UNSPACED, Lexicon, words
from mtproof.lab.judged.planting.wordlists import Grammar, Swaps, english_words, grammar
from mtproof.lab.judged.right import Right
from mtproof.text.tokens import Token

T = TypeVar("T")
_LONGEST_PHRASE = 3
_USES_OF_A_WORD = 80


@dataclass
class Pair:
    english: str
    text: str
    lexicon: Lexicon
    frequencies: Counter[str]
    """Of English words, in all the pairs."""
    random: Random

    @property
    def grammar(self) -> Grammar:
        return grammar(self.lexicon.language)

    @property
    def space(self) -> str:
        return "" if self.lexicon.language in UNSPACED else " "

    @cached_property
    def links(self) -> dict[Token, Token]:
        return self.lexicon.links(Right(self.english, self.lexicon.language, self.text))

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick(self, options: Sequence[T]) -> T | None:
        return self.random.choice(options) if options else None

    def swap(self, swaps: Swaps) -> tuple[Token, list[str]] | None:
        """An English phrase and what may replace it. Very common words are mostly passed over."""
        found = [
            (phrase, swaps[form])
            for phrase, form in phrases(self.english)
            if form in swaps and self.chance(_USES_OF_A_WORD / (self.frequencies[form] or 1))
        ]
        return self.pick(found)


def phrases(text: str) -> Iterator[tuple[Token, str]]:
    """Each run of a few words, with its spelling in a word list."""
    tokens = words(text)
    for index, first in enumerate(tokens):
        for last in tokens[index : index + _LONGEST_PHRASE]:
            phrase = Token(text[first.start : last.end], first.start, last.end)
            form = phrase.text.replace("’", "'")
            yield phrase, form
            if index == 0 and form != uncapitalised(form):
                yield phrase, uncapitalised(form)


def is_content(word: str) -> bool:
    """For English."""
    return word.isalpha() and len(word) > 2 and word.lower() not in english_words("function")


def uncapitalised(text: str) -> str:
    return text[:1].lower() + text[1:]


def cased_like(old: str, new: str) -> str:
    return new[:1].upper() + new[1:] if old[:1].isupper() else new


def replaced(text: str, word: Token, new: str) -> str:
    """With the spaces, commas and first capital that a writer would leave."""
    before, after = text[: word.start], text[word.end :]
    if not new and (not before or before.endswith(" ")):
        if after[:1].isspace() or not before:
            after = after.lstrip(" ,，、")
        else:
            before = before.rstrip(" ,")
    return cased_like(text, before + new + after)


def replaced_english(text: str, word: Token, new: str) -> str:
    text = replaced(text, word, new)
    text = re.sub(r"\b([Aa]) (?=[aeio]|un[^i])(?!one|eu)", r"\1n ", text)
    return re.sub(r"\b([Aa])n (?=[b-df-gj-np-tv-z])", r"\1 ", text)


def inserted(text: str, at: int, new: str) -> str:
    return text[:at] + new + text[at:]
