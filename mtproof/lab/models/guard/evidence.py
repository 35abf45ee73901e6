"""Everything that is known of one translation before any change is proposed."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mtproof.lab.models.guard.cloze import Cloze
from mtproof.lab.models.guard.edit_table import EditTable
from mtproof.lab.models.guard.lexicon import Lexicon
from mtproof.lab.models.redecoder.model import Redecoder
from mtproof.lab.words.draft import Draft

LONGEST_REPEAT = 4


class Evidence:
    """Words are spelt as the model spells them."""

    def __init__(self, draft: Draft, model: Redecoder, lexicon: Lexicon, table: EditTable) -> None:
        self.draft, self.lexicon, self.table = draft, lexicon, table
        self.vocabulary = vocabulary = model.vocabulary
        self.source = vocabulary.text.forms(draft.source, vocabulary.pair.source)
        self.words = vocabulary.text.forms(draft.words, vocabulary.pair.target)
        self.pieces = model.pieces(draft)
        self.cloze = Cloze(model, self.pieces)
        self.links = self.links_of(self.words)
        self.translations = list(map(lexicon.best_translation, self.source))
        likeliest = np.array([p for _, p in self.translations])
        self.coverage = (self.links.sum(0) / likeliest.clip(min=0.01)).clip(max=4)
        """For each source word: 1 if its best translation is there once, 0 if none is."""

    def links_of(self, words: Sequence[str]) -> NDArray[np.floating]:
        """[words, source]: p(word|source word)."""
        return self.lexicon.aligner.probabilities(self.source, words)

    def spell(self, words: Sequence[str]) -> list[list[int]]:
        return self.vocabulary.target.encode_words(words)

    @cached_property
    def ngrams(self) -> Counter[tuple[str, ...]]:
        words = self.words
        sizes = range(1, LONGEST_REPEAT + 1)
        return Counter(tuple(words[i : i + n]) for n in sizes for i in range(len(words) - n + 1))
