"""The stages that cache a frozen encoder's features, and train a tagger."""

from mtproof.lab.corpora.word_vectors import WordVectors
from mtproof.lab.models.tagger.bert_features import write_cache
from mtproof.lab.models.tagger.config import BertFeaturesConfig, Config
from mtproof.lab.models.tagger.training import Materials, train_tagger
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.cost import recording_cost
from mtproof.lab.pipeline.stage import (
    TRAIN_AND_DEV,
    hand_to_launcher,
    labelled,
    project_pair,
    stage,
)
from mtproof.lab.pipeline.word_vectors import SIDES
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param
from mtproof.text.alignment import Aligner
from mtproof.text.tokens import TextConfig


@stage
def bert_features(name: str) -> None:
    config, pair = param(BertFeaturesConfig, "bert_features", name), project_pair()
    splits = {s: labelled(s) for s in ("train", "dev")}
    write_cache(config, pair, splits, paths.BERT_FEATURES / name)


@stage
def train_model(name: str) -> None:
    hand_to_launcher()
    with recording_cost(paths.METRICS / f"{name}.training.json"):
        _train(name)


def _train(name: str) -> None:
    config, text = param(Config, "tagger", name), param(TextConfig, "text")
    bert = paths.BERT_FEATURES / str(config.bert)
    inputs = [*TRAIN_AND_DEV, paths.ALIGNER, paths.WORD_VECTORS, bert, paths.CODE / "tagger"]
    checkpoints = {
        level: Checkpoint.for_run(f"{name}.{level}", [config, text], inputs)
        for level in ("words", "gaps")
    }
    train, dev = labelled("train"), labelled("dev")
    source, target = (WordVectors.load(paths.WORD_VECTORS, side) for side in SIDES)
    materials = Materials(
        project_pair(),
        text,
        Aligner.load(paths.ALIGNER),
        train,
        dev,
        (source, target),
        bert if config.bert else None,
    )
    model, records = train_tagger(config, materials, checkpoints)
    if is_main_process():
        model.save(paths.MODELS / name, records)
        for checkpoint in checkpoints.values():
            checkpoint.remove()
