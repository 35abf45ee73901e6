"""Fit the stack that the argument names."""

import sys

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.estimator import load_estimator
from mtproof.lab.models.stack.config import Config
from mtproof.lab.models.stack.training import fit
from mtproof.lab.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.languages import parse_pair

with exit_on_input_error():
    name = sys.argv[1]
    config, pair = param(Config, "stack", name), parse_pair(param(str, "pair"))
    folders = [paths.MODELS / member for member in config.members]
    dev = list(read_segments(paths.split_file(paths.LABELLED, "dev")))
    stack, figures = fit(config, pair, list(map(load_estimator, folders)), dev)
    stack.save(paths.MODELS / name, folders)
    write_json(paths.METRICS / f"{name}.training.json", figures)
