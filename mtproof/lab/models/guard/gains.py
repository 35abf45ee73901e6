"""What a change gains against a reference, in words. Case is ignored."""

from collections import Counter
from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from mtproof.lab.words.draft import Change
from mtproof.stats.schemes import Scheme, splitter

Words = Sequence[str]
_ORDERS = range(1, 5)


def ter_gains(mt: Words, reference: Words, changes: Sequence[Change]) -> list[float]:
    """The edits saved, leaving shifts aside."""
    before = Levenshtein.distance(mt, reference)
    changed = ([*mt[: x.start], *x.words, *mt[x.end :]] for x in changes)
    return [before - Levenshtein.distance(words, reference) for words in changed]


class BleuGains:
    """BLEU is nearly linear in one change: a match is worth more the fewer a system has."""

    def __init__(
        self, pairs: Sequence[tuple[Words, Words]], language: str, short: bool = False
    ) -> None:
        """`pairs` holds one system's translations, each with its reference.

        For a system that is too `short`, the brevity penalty repays what a longer text costs.
        """
        self._length_cost = 0 if short else 1
        self._split = splitter(Scheme.STANDARD, language, tokenized=False)
        matches, length = Counter[int](), 0
        for mt, reference in pairs:
            units = self._units(mt)
            length += len(units)
            for ngram, count in (_ngrams(units) & _ngrams(self._units(reference))).items():
                matches[len(ngram)] += count
        self._worth = {n: (length + 1) / (len(_ORDERS) * (matches[n] + 1)) for n in _ORDERS}

    def __call__(self, mt: Words, reference: Words, changes: Sequence[Change]) -> list[float]:
        present, wanted = _ngrams(self._units(mt)), _ngrams(self._units(reference))
        reach, gains = max(_ORDERS) - 1, []
        for start, end, words, _ in changes:
            left = self._units(mt[:start][-reach:])[-reach:]
            right = self._units(mt[end : end + reach])[:reach]
            old, new = self._units(mt[start:end]), self._units(words)
            difference = _ngrams([*left, *new, *right])
            difference.subtract(_ngrams([*left, *old, *right]))
            gain = sum(
                self._worth[len(x)] * (min(present[x] + more, most) - min(present[x], most))
                for x, more in difference.items()
                if (most := wanted[x])
            )
            # Dropping a word earns nothing by itself: the brevity penalty would take that back.
            gains.append(gain - self._length_cost * max(len(new) - len(old), 0))
        return gains

    def _units(self, words: Words) -> list[str]:
        return [unit for word in words for unit in self._split(word)]


def _ngrams(units: Words) -> Counter[tuple[str, ...]]:
    return Counter(tuple(units[i : i + n]) for n in _ORDERS for i in range(len(units) - n + 1))
