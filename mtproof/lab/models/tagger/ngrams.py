"""Which runs of words a language is known to have."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

LONGEST = 5
# No word is empty, so the empty string can stand for a sentence's edge.
EDGE = ""


def count_ngrams(sentences: Iterable[Sequence[str]]) -> Counter[str]:
    return Counter(ngram for words in sentences for ngram in _ngrams([EDGE, *words, EDGE]))


def _ngrams(words: Sequence[str]) -> Iterator[str]:
    for size in range(1, LONGEST + 1):
        for start in range(len(words) - size + 1):
            yield " ".join(words[start : start + size])


@dataclass(frozen=True)
class Without:
    """The n-grams that are left when one sentence is taken out of the counts."""

    counts: Mapping[str, int]
    own: Mapping[str, int]

    def __contains__(self, ngram: object) -> bool:
        return self.counts.get(str(ngram), 0) > self.own.get(str(ngram), 0)


class Coverage:
    """Which n-grams of one sentence are known. Positions count its words from 0."""

    def __init__(self, words: Sequence[str], known: Container[str]) -> None:
        self._words = [EDGE, *words, EDGE]
        self._known = known

    def longest_ending_at(self, position: int) -> int:
        return next(
            n for n in range(LONGEST + 1) if n == LONGEST or not self._has(position - n, n + 1)
        )

    def longest_starting_at(self, position: int) -> int:
        return next(n for n in range(LONGEST + 1) if n == LONGEST or not self._has(position, n + 1))

    def back_off(self, start: int) -> int:
        """How far a language model backs off on the trigram from `start`: 7 is not at all."""
        if self._has(start, 3):
            return 7
        first_two, last_two = self._has(start, 2), self._has(start + 1, 2)
        if last_two:
            return 6 if first_two else 5
        if not self._has(start + 2, 1):
            return 1
        return 4 if first_two else 3 if self._has(start + 1, 1) else 2

    def _has(self, start: int, size: int) -> bool:
        inside = -1 <= start <= len(self._words) - 1 - size
        return inside and " ".join(self._words[start + 1 : start + 1 + size]) in self._known
