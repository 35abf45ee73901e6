"""The language pairs that a multitask model learns besides the project's own."""

from pathlib import Path
from tempfile import TemporaryDirectory

from mtproof.corpus.labelling import train_aligner
from mtproof.corpus.segment import read_segments
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.models.linear.config import Config as LinearConfig
from mtproof.lab.models.linear.model import Features
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import LabelConfig, QeConfig
from mtproof.lab.pipeline.corpora import read_keys
from mtproof.lab.pipeline.labels import label_splits
from mtproof.lab.pipeline.qe_data import prepare_qe
from mtproof.lab.pipeline.stage import labelled, stage
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.alignment import AlignerConfig
from mtproof.text.languages import LanguagePair, Pair
from mtproof.text.tokens import TextConfig


def prepare_pair(pair: LanguagePair, config: QeConfig, held_out: set[str]) -> dict[str, int]:
    """What the stages from `tokenize_qe` to `train_linear` do for the project's own pair."""
    # Most projects have no such pair, and need not wait for scikit-learn to load.
    from mtproof.lab.models.linear.training import fit

    folder = paths.MORE_PAIRS / str(pair)
    with TemporaryDirectory() as scratch:
        counts = prepare_qe(Catalog(), config, pair, held_out, Path(scratch))
        tokenized = read_segments(paths.split_file(Path(scratch), "train"))
        aligner = train_aligner(tokenized, param(AlignerConfig, "align"))
        label_splits(Path(scratch), aligner, param(LabelConfig, "label"), pair, folder)
    features = Features(pair, param(TextConfig, "text"), aligner)
    train, dev = labelled("train", folder), labelled("dev", folder)
    fit(LinearConfig(), features, train, dev).save(folder / "linear")
    return counts


@stage
def more_pairs() -> None:
    configs, held_out = param(dict[Pair, QeConfig], "more_pairs"), read_keys(paths.HELD_OUT)
    counts = {str(pair): prepare_pair(pair, config, held_out) for pair, config in configs.items()}
    write_json(paths.MORE_PAIRS / "counts.json", counts)
