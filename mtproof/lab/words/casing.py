"""Giving a lower-casing model's words their usual case."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Self

from mtproof.support.output import write_json
from mtproof.text.tokens import has_letters

_FILE = "casing.json"
_SENTENCE_ENDS = frozenset(".!?")


class Casing:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        """`spellings` holds the words whose usual case is not lower."""
        self._spellings = dict(spellings)

    @classmethod
    def learn(cls, sentences: Iterable[Sequence[str]]) -> Self:
        counts = Counter(
            word
            for words in sentences
            if not "".join(words).islower()  # Some corpora have lost their case.
            for index, word in enumerate(words)
            if not starts_sentence(words, index)
        )
        usual = {word.lower(): word for word, _ in reversed(counts.most_common())}
        return cls({lower: word for lower, word in sorted(usual.items()) if word != lower})

    def spell(self, words: Iterable[str]) -> list[str]:
        return [self._spellings.get(word, word) for word in words]

    def restore(self, words: Sequence[str]) -> list[str]:
        """As `spell`, with a capital at the start of each sentence."""
        return [
            capitalized(word) if starts_sentence(words, index) else word
            for index, word in enumerate(self.spell(words))
        ]

    def save(self, folder: Path) -> None:
        write_json(folder / _FILE, self._spellings)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(json.loads((folder / _FILE).read_bytes()))


def starts_sentence(words: Sequence[str], index: int) -> bool:
    """Whether only quotes and the like lie between the word and the last full stop."""
    for before in range(index - 1, -1, -1):
        if words[before] in _SENTENCE_ENDS:
            return True
        if has_letters(words[before]):
            return False
    return True


def capitalized(word: str) -> str:
    return word[:1].upper() + word[1:]
