"""The hand-crafted features of each MT word, after the 28 of WMT17's baseline."""

import json
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from mtproof.corpus.segment import Segment
from mtproof.lab.models.tagger.ngrams import EDGE, Coverage, Without, count_ngrams
from mtproof.support.output import write_json
from mtproof.text.alignment import Links
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import TextConfig

Row = list[str | float]
_FILE = "ngrams.json"
_STOP_WORDS = 100


class _Known(NamedTuple):
    """What the training text of one language holds."""

    ngrams: Mapping[str, int]
    stop_words: Sequence[str]

    @classmethod
    def learn(cls, text: Iterable[Sequence[str]]) -> Self:
        # Each counts once, so that leaving a sentence out leaves no copy of it behind.
        sentences = dict.fromkeys(map(tuple, text))
        counts = Counter(word.lower() for words in sentences for word in words if word.isalpha())
        return cls(count_ngrams(sentences), [word for word, _ in counts.most_common(_STOP_WORDS)])


@dataclass(frozen=True)
class Baseline:
    pair: LanguagePair
    text: TextConfig
    source: _Known
    target: _Known

    @classmethod
    def learn(cls, pair: LanguagePair, text: TextConfig, segments: Sequence[Segment]) -> Self:
        """From the sources and the post-edits."""
        sources = (text.forms(x.source.split(), pair.source) for x in segments)
        targets = (text.forms(x.reference.split(), pair.target) for x in segments)
        return cls(pair, text, _Known.learn(sources), _Known.learn(targets))

    def rows(self, segment: Segment, links: Links, learned_from: bool = False) -> Iterator[Row]:
        """A segment that was `learned_from` ignores its own n-grams, which give its tags away."""
        raw_source, raw_mt = segment.source.split(), segment.mt.split()
        source = self.text.forms(raw_source, self.pair.source)
        mt = self.text.forms(raw_mt, self.pair.target)
        known: list[Container[str]] = [self.source.ngrams, self.target.ngrams]
        if learned_from:
            post_edit = self.text.forms(segment.reference.split(), self.pair.target)
            known = [
                Without(side.ngrams, count_ngrams([words]))
                for side, words in ((self.source, source), (self.target, post_edit))
            ]
        source_ngrams, mt_ngrams = Coverage(source, known[0]), Coverage(mt, known[1])
        origins = {j: i for i, j in sorted(links, reverse=True)}
        for j, raw in enumerate(raw_mt):
            i = origins.get(j)
            left, word, right = _around(mt, j)
            source_left, origin, source_right = (EDGE,) * 3 if i is None else _around(source, i)
            own_class = _word_class(raw, self.target)
            origin_class = EDGE if i is None else _word_class(raw_source[i], self.source)
            categories = (
                *(word, left, right, origin, source_left, source_right),
                raw.lower() in self.target.stop_words,
                _is_punctuation(raw),
                raw[0].isupper() and raw in raw_source,  # German capitalises every noun.
                any(map(str.isdigit, raw)),
                *(mt_ngrams.longest_ending_at(j), mt_ngrams.longest_starting_at(j)),
                EDGE if i is None else source_ngrams.longest_ending_at(i),
                EDGE if i is None else source_ngrams.longest_starting_at(i),
                *map(mt_ngrams.back_off, (j - 2, j - 1, j)),
                *(own_class, origin_class, f"{own_class} {origin_class}"),
                *(f"{word} {left}", f"{word} {right}", f"{word} {origin}"),
                *(f"{word} {left} {origin}", f"{word} {right} {origin}"),
            )
            yield [len(source), len(mt), len(source) / len(mt), *map(str, categories)]

    def save(self, folder: Path) -> None:
        write_json(
            folder / _FILE, {"source": self.source._asdict(), "target": self.target._asdict()}
        )

    @classmethod
    def load(cls, folder: Path, pair: LanguagePair, text: TextConfig) -> Self:
        sides = json.loads((folder / _FILE).read_bytes())
        return cls(pair, text, _Known(**sides["source"]), _Known(**sides["target"]))


def _around(words: Sequence[str], position: int) -> tuple[str, str, str]:
    left = words[position - 1] if position else EDGE
    return left, words[position], words[position + 1] if position + 1 < len(words) else EDGE


def _is_punctuation(word: str) -> bool:
    return all(unicodedata.category(character)[0] in "PS" for character in word)


def _word_class(word: str, known: _Known) -> str:
    """Stands in for the part of speech, for which there is no tagger in every language."""
    if word.lower() in known.stop_words or _is_punctuation(word):
        return word.lower()
    if any(map(str.isdigit, word)):
        return "0"
    return ("X-" if word[0].isupper() else "x-") + word[-2:].lower()
