"""Preparing the quality estimation splits: tokenising, aligning and labelling."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from mtproof.corpus.labelling import label
from mtproof.corpus.segment import Segment, read_segments, write_segments
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.cleaning import Cleaner, sentence_key
from mtproof.lab.pipeline.config import LabelConfig, QeConfig
from mtproof.lab.pipeline.corpora import read_all, require_rows
from mtproof.lab.pipeline.paths import split_file
from mtproof.support.errors import InputError
from mtproof.support.progress import report, track
from mtproof.text.alignment import Aligner
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import TextConfig


def prepare_qe(
    catalog: Catalog, config: QeConfig, pair: LanguagePair, held_out: set[str], folder: Path
) -> dict[str, int]:
    """Write the splits and return their counts. Dev and test keep every row."""
    cleaner = Cleaner(config.cleaning, held_out)
    write_segments(
        split_file(folder, "train"), cleaner.clean(read_all(catalog, config.train, pair))
    )
    if config.train:
        require_rows("qe.train", cleaner.counts)
    counts = dict(cleaner.counts)
    sources = {}
    for split, names in (("dev", config.dev), ("test", config.test)):
        segments = list(read_all(catalog, names, pair))
        for row, segment in enumerate(segments, 1):
            if not segment.source or (segment.hter is None and not segment.reference):
                raise InputError(
                    f"Row {row} of qe.{split} lacks its source, or both an HTER and a post-edit. "
                    "It cannot be evaluated: complete or remove it."
                )
        if names and not segments:
            raise InputError(f"qe.{split} has no rows. Check its corpora.")
        write_segments(split_file(folder, split), segments)
        counts[split] = len(segments)
        sources[split] = {sentence_key(segment.source) for segment in segments}
    _check_feature_widths(folder)
    if shared := len(sources["dev"] & sources["test"]):
        report(f"warning: {shared} sources are in both qe.dev and qe.test, which flatters test.")
    return counts


def _check_feature_widths(folder: Path) -> None:
    """Test's features are first read after training, which is too late to refuse them."""
    widths = {
        (split, len(x.features[0]))
        for split in ("train", "dev", "test")
        for x in read_segments(split_file(folder, split))
        if x.features
    }
    if len({width for _, width in widths}) > 1:
        found = ", ".join(f"{width} in qe.{split}" for split, width in sorted(widths))
        raise InputError(f"The .features files differ in their columns: {found}. Make them alike.")


def label_splits(
    tokenized: Path, aligner: Aligner, config: LabelConfig, pair: LanguagePair, folder: Path
) -> dict[str, float]:
    """Write each split with its labels, and return its mean HTER."""
    spelling = TextConfig(normalize=config.ignore_typography, lowercase=False)

    def labelled(split: str) -> Iterator[Segment]:
        for segment in track(read_segments(split_file(tokenized, split)), f"Labelling {split}"):
            if not segment.reference:
                yield segment
                continue
            mt, reference = (
                " ".join(spelling.forms(text.split(), pair.target))
                for text in (segment.mt, segment.reference)
            )
            done = label(replace(segment, mt=mt, reference=reference), aligner, config.hter_unit)
            yield replace(done, mt=segment.mt, reference=segment.reference)

    means = {}
    for split in ("train", "dev", "test"):
        rows = list(labelled(split))
        segments = [segment for segment in rows if segment.hter is not None]
        if rows and not segments:
            raise InputError(f"qe.{split} has neither HTER nor post-edits. Add one of the two.")
        write_segments(split_file(folder, split), segments)
        if segments:
            means[f"{split}_mean_hter"] = round(fmean(s.hter or 0 for s in segments), 4)
    return means
