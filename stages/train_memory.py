"""Train the memory model that the argument names."""

import sys

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.memory.config import Config
from mtproof.lab.models.memory.training import fit
from mtproof.lab.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.text.alignment import Aligner
from mtproof.text.languages import parse_pair

with exit_on_input_error():
    name = sys.argv[1]
    config, pair = param(Config, "memory", name), parse_pair(param(str, "pair"))
    train, dev = (
        list(read_segments(paths.split_file(paths.LABELLED, s))) for s in ("train", "dev")
    )
    model, record = fit(config, pair, Aligner.load(paths.ALIGNER), train, dev)
    model.save(paths.MODELS / name, record)
