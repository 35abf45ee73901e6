"""The files that describe the tokens of line-aligned text: their features and their links."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import repeat
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.formats.feature_files import read_features
from mtproof.formats.label_files import check_links, parse_links
from mtproof.formats.lines import TextFile, count_aligned
from mtproof.support.errors import InputError
from mtproof.text.alignment import Links


class WordFiles(NamedTuple):
    source: TextFile
    mt: TextFile
    features: TextFile | None
    alignments: TextFile | None

    def check(self, feature_columns: Sequence[bool]) -> None:
        """Refuse a file that does not fit the text or the model, before any work."""
        if self.features:
            if not feature_columns:
                raise InputError("This model was trained without a feature file. Drop --features.")
            deque(read_features(self.features, self.mt, feature_columns), maxlen=0)
        if self.alignments:
            count_aligned([self.source, self.alignments])
            texts = zip(self.source, self.mt, strict=True)
            lengths = ((len(source.split()), len(mt.split())) for source, mt in texts)
            check_links(self.alignments, _links(self.alignments), lengths)

    def added_to(self, units: Iterable[Unit]) -> Iterator[Unit]:
        features = read_features(self.features, self.mt) if self.features else repeat(None)
        links = _links(self.alignments) if self.alignments else repeat(None)
        for unit, own_links, own in zip(units, links, features, strict=False):
            yield replace(unit, segment=replace(unit.segment, alignment=own_links, features=own))


def _links(file: TextFile) -> Iterator[Links]:
    return (parse_links(file, number, line) for number, line in enumerate(file, 1))
