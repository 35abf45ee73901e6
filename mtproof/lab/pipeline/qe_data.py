"""Tokenising the quality estimation splits."""

from pathlib import Path

from mtproof.corpus.segment import read_segments, write_segments
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.cleaning import Cleaner, sentence_key
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import QeConfig
from mtproof.lab.pipeline.corpora import read_all, read_keys, require_rows
from mtproof.lab.pipeline.paths import split_file
from mtproof.lab.pipeline.stage import project_pair, stage
from mtproof.support.errors import InputError
from mtproof.support.output import write_json
from mtproof.support.progress import report
from mtproof.support.settings import param
from mtproof.text.languages import LanguagePair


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


@stage
def tokenize_qe() -> None:
    config, held_out = param(QeConfig, "qe"), read_keys(paths.HELD_OUT)
    counts = prepare_qe(Catalog(), config, project_pair(), held_out, paths.QE)
    write_json(paths.METRICS / "qe-text.json", counts)
