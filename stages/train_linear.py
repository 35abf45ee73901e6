"""Fit the linear baseline that the argument names."""

import sys

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.linear.config import Config
from mtproof.lab.models.linear.model import Features
from mtproof.lab.models.linear.training import fit
from mtproof.lab.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.text.alignment import Aligner
from mtproof.text.languages import parse_pair
from mtproof.text.tokens import TextConfig

with exit_on_input_error():
    name = sys.argv[1]
    pair, text = parse_pair(param(str, "pair")), param(TextConfig, "text")
    features = Features(pair, text, Aligner.load(paths.ALIGNER))
    train, dev = (
        list(read_segments(paths.split_file(paths.LABELLED, s))) for s in ("train", "dev")
    )
    fit(param(Config, "linear", name), features, train, dev).save(paths.MODELS / name)
