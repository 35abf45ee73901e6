"""Train the tagger that the argument names."""

import sys

from mtproof.corpus.segment import read_segments
from mtproof.lab.corpora.word_vectors import WordVectors
from mtproof.lab.models.tagger.config import Config
from mtproof.lab.models.tagger.training import Materials, train_tagger
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.cost import recording_cost
from mtproof.lab.pipeline.launcher import hand_to_launcher
from mtproof.lab.pipeline.word_vectors import SIDES
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.errors import exit_on_input_error
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param
from mtproof.text.alignment import Aligner
from mtproof.text.languages import parse_pair
from mtproof.text.tokens import TextConfig

name = sys.argv[1]
with exit_on_input_error(), recording_cost(paths.METRICS / f"{name}.training.json"):
    hand_to_launcher()
    config, text = param(Config, "tagger", name), param(TextConfig, "text")
    files = [paths.split_file(paths.LABELLED, split) for split in ("train", "dev")]
    bert = paths.BERT_FEATURES / str(config.bert)
    inputs = [*files, paths.ALIGNER, paths.WORD_VECTORS, bert]
    checkpoints = {
        level: Checkpoint.for_run(f"{name}.{level}", [config, text], inputs)
        for level in ("words", "gaps")
    }
    train, dev = (list(read_segments(file)) for file in files)
    source, target = (WordVectors.load(paths.WORD_VECTORS, side) for side in SIDES)
    materials = Materials(
        parse_pair(param(str, "pair")),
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
