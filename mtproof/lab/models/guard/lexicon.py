"""What the parallel text says of words: how common each is, and what it translates."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Self

from mtproof.lab.words.protected import protected_spans
from mtproof.support.output import write_json
from mtproof.text.alignment import Aligner, AlignerConfig

_FILE = "word_counts.json"
_FEWEST_USES = 2
_CACHED_WORDS = 2**16

Sentences = tuple[Sequence[str], Sequence[str]]


class Lexicon:
    def __init__(self, aligner: Aligner, counts: Mapping[str, int]) -> None:
        self.aligner = aligner
        self.counts = counts
        """Of the target language's words."""
        self.best_translation = lru_cache(_CACHED_WORDS)(aligner.best_translation)

    @classmethod
    def learn(cls, pairs: Iterable[Sentences], config: AlignerConfig) -> Self:
        counts: Counter[str] = Counter()

        def counted(pair: Sentences) -> Sentences:
            counts.update(pair[1])
            return pair

        aligner = Aligner.train(map(counted, pairs), config)
        return cls(aligner, {word: n for word, n in counts.items() if n >= _FEWEST_USES})

    def save(self, folder: Path) -> None:
        self.aligner.save(folder)
        write_json(folder / _FILE, self.counts)

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Aligner.load(folder), json.loads((folder / _FILE).read_bytes()))


@lru_cache(_CACHED_WORDS)
def may_be_written(word: str) -> bool:
    """Not a number or the like, a piece such as 's, or a quote that could face either way."""
    joins = any(mark in word for mark in "'\"<>") or not word.isprintable()
    return not (joins or protected_spans(word))
