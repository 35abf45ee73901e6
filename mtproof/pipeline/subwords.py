"""Learning BPE on the parallel training text, and writing both splits as ids."""

from collections import Counter
from pathlib import Path

from mtproof.corpus.segment import read_segments
from mtproof.corpus.token_ids import write_token_ids
from mtproof.models.vocabulary import Vocabulary
from mtproof.pipeline.paths import split_file
from mtproof.support.progress import report, track
from mtproof.text.casing import Casing
from mtproof.text.languages import LanguagePair
from mtproof.text.subwords import BpeConfig, Subwords, flatten
from mtproof.text.tokens import TextConfig


def learn_vocabulary(
    parallel: Path, pair: LanguagePair, text: TextConfig, config: BpeConfig
) -> Vocabulary:
    source: Counter[str] = Counter()
    target: Counter[str] = Counter()
    for segment in track(read_segments(split_file(parallel, "train")), "Counting words"):
        source.update(text.forms(segment.source.split(), pair.source))
        target.update(text.forms(segment.reference.split(), pair.target))
    report(f"Learning up to {config.merges} merges for each language")
    return Vocabulary(pair, text, Subwords.learn(source, config), Subwords.learn(target, config))


def learn_casing(parallel: Path, vocabulary: Vocabulary) -> Casing:
    """Empty for a vocabulary that keeps case."""
    segments = read_segments(split_file(parallel, "train")) if vocabulary.text.lowercase else ()
    return Casing.learn(segment.reference.split() for segment in segments)


def write_ids(parallel: Path, vocabulary: Vocabulary, folder: Path) -> None:
    vocabulary.save(folder)
    for split in ("train", "dev"):
        for side, field, pieces in (
            ("source", "source", vocabulary.source_pieces),
            ("target", "reference", vocabulary.target_pieces),
        ):
            segments = track(read_segments(split_file(parallel, split)), f"Splitting {side} words")
            ids = (flatten(pieces(getattr(segment, field).split())) for segment in segments)
            write_token_ids(folder / f"{split}.{side}", ids)
