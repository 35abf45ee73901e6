"""Aligning the quality estimation splits, and giving them the labels that they lack."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from statistics import fmean

from mtproof.corpus.labelling import label, train_aligner
from mtproof.corpus.segment import Segment, read_segments, write_segments
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import LabelConfig
from mtproof.lab.pipeline.paths import split_file
from mtproof.lab.pipeline.stage import project_pair, stage
from mtproof.support.errors import InputError
from mtproof.support.output import write_json
from mtproof.support.progress import track
from mtproof.support.settings import param
from mtproof.text.alignment import Aligner, AlignerConfig
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import TextConfig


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


@stage
def align() -> None:
    # The QE text comes first, so that `max_pairs` never cuts it off.
    files = (split_file(folder, "train") for folder in (paths.QE, paths.PARALLEL))
    segments = chain.from_iterable(map(read_segments, files))
    train_aligner(segments, param(AlignerConfig, "align")).save(paths.ALIGNER)


@stage
def add_labels() -> None:
    config, aligner = param(LabelConfig, "label"), Aligner.load(paths.ALIGNER)
    means = label_splits(paths.QE, aligner, config, project_pair(), paths.LABELLED)
    write_json(paths.METRICS / "labels.json", means)
