"""The language pairs that a multitask model learns besides the project's own."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from mtproof.corpus.labelling import train_aligner
from mtproof.corpus.segment import Segment, read_segments
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.models.linear.config import Config as LinearConfig
from mtproof.lab.models.linear.model import Features
from mtproof.lab.models.linear.training import fit
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import LabelConfig, QeConfig
from mtproof.lab.pipeline.qe_data import label_splits, prepare_qe
from mtproof.support.settings import param
from mtproof.text.alignment import AlignerConfig
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import TextConfig


def prepare_pair(pair: LanguagePair, config: QeConfig, held_out: set[str]) -> dict[str, int]:
    """What the stages from `tokenize_qe` to `train_linear` do for the project's own pair."""
    folder = paths.MORE_PAIRS / str(pair)
    with TemporaryDirectory() as scratch:
        counts = prepare_qe(Catalog(), config, pair, held_out, Path(scratch))
        (tokenized,) = _splits(Path(scratch), ["train"])
        aligner = train_aligner(tokenized, param(AlignerConfig, "align"))
        label_splits(Path(scratch), aligner, param(LabelConfig, "label"), pair, folder)
    features = Features(pair, param(TextConfig, "text"), aligner)
    fit(LinearConfig(), features, *_splits(folder, ["train", "dev"])).save(folder / "linear")
    return counts


def _splits(folder: Path, names: Sequence[str]) -> list[list[Segment]]:
    return [list(read_segments(paths.split_file(folder, name))) for name in names]
