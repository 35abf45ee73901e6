"""Turning a segment into what a tagger's network reads."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from mtproof.corpus.labelling import mt_links
from mtproof.corpus.segment import Segment
from mtproof.formats.feature_files import missing_features
from mtproof.lab.corpora.word_vectors import WordVectors
from mtproof.lab.models.tagger.baseline import Baseline, Row
from mtproof.lab.models.tagger.bert_features import Features
from mtproof.lab.models.tagger.columns import Columns, Encoded
from mtproof.lab.models.tagger.config import Config
from mtproof.lab.words.subwords import SYMBOLS, UNK
from mtproof.support.errors import InputError
from mtproof.support.output import write_json
from mtproof.text.alignment import Aligner, Links
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.text.tokens import TextConfig

Vectors = tuple[WordVectors | None, WordVectors | None]
"""The source's and the target's, where the user has them."""
FIRST_WORD = len(SYMBOLS)
_FILE = "words.json"


@dataclass
class Example:
    source: list[int]
    mt: list[int]
    links: Links
    baseline: Encoded | None = None
    bert: Features | None = None

    def __len__(self) -> int:
        return max(len(self.source), len(self.mt))


class Inputs:
    def __init__(
        self, pair: LanguagePair, text: TextConfig, aligner: Aligner, words: Sequence[Sequence[str]]
    ) -> None:
        """`words` holds the source's vocabulary, then the target's."""
        self.pair = pair
        self.text = text
        self.aligner = aligner
        self.baseline: Baseline | None = None
        self.columns: Columns | None = None
        self._ids = [{word: i for i, word in enumerate(side, FIRST_WORD)} for side in words]
        self.vocabulary_sizes = [FIRST_WORD + len(side) for side in words]

    @classmethod
    def learn(
        cls,
        config: Config,
        pair: LanguagePair,
        text: TextConfig,
        aligner: Aligner,
        vectors: Vectors,
        segments: Sequence[Segment],
    ) -> Self:
        words = []
        for side, language, given in zip(("source", "mt"), pair, vectors, strict=True):
            raw = (word for segment in segments for word in getattr(segment, side).split())
            counts = Counter(text.forms(raw, language))
            frequent = [word for word, count in counts.items() if count >= config.min_count]
            words.append(given.words if given else frequent)
        inputs = cls(pair, text, aligner, words)
        if config.baseline:
            if config.baseline.computed:
                inputs.baseline = Baseline.learn(pair, text, segments)
            file_columns = len(_given(segments[0])[0]) if config.baseline.from_file else 0
            rows = [
                row
                for x in segments
                for row in inputs._rows(x, mt_links(x, aligner), file_columns, learned_from=True)
            ]
            inputs.columns = Columns.learn(rows, file_columns, config.baseline.min_occurs)
        return inputs

    def example(self, segment: Segment, learned_from: bool = False) -> Example:
        """All but BERT's features, which are cached or computed in batches."""
        source, mt = (
            [ids.get(form, UNK) for form in self.text.forms(text.split(), language)]
            for ids, text, language in zip(
                self._ids, (segment.source, segment.mt), self.pair, strict=True
            )
        )
        example = Example(source, mt, mt_links(segment, self.aligner))
        if self.columns:
            rows = self._rows(segment, example.links, self.columns.file_columns, learned_from)
            example.baseline = self.columns.encode(rows)
        return example

    def _rows(
        self, segment: Segment, links: Links, file_columns: int, learned_from: bool
    ) -> list[Row]:
        rows = _given(segment) if file_columns else [[] for _ in segment.mt.split()]
        if len(rows[0]) != file_columns:
            raise InputError(
                f"This tagger reads {file_columns} columns of a feature file, and this one has "
                f"{len(rows[0])}. Give every file the columns of the training file."
            )
        if self.baseline:
            for row, own in zip(
                rows, self.baseline.rows(segment, links, learned_from), strict=True
            ):
                row += own
        return rows

    def save(self, folder: Path) -> None:
        words = list(map(list, self._ids))
        description = {"pair": str(self.pair), "text": self.text.model_dump(), "words": words}
        write_json(folder / _FILE, description)
        for part in (self.aligner, self.baseline, self.columns):
            if part:
                part.save(folder)

    @classmethod
    def load(cls, folder: Path, config: Config) -> Self:
        description = json.loads((folder / _FILE).read_bytes())
        pair, text = parse_pair(description["pair"]), TextConfig(**description["text"])
        inputs = cls(pair, text, Aligner.load(folder), description["words"])
        if config.baseline:
            inputs.columns = Columns.load(folder)
            if config.baseline.computed:
                inputs.baseline = Baseline.load(folder, pair, text)
        return inputs


def _given(segment: Segment) -> list[Row]:
    if not segment.features:
        raise missing_features()
    return [list(row) for row in segment.features]
