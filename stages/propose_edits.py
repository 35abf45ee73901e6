"""Propose changes to the training and dev systems, for the guard that the argument names."""

import sys

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.guard.examples import write_proposals
from mtproof.lab.models.mender import Mender
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import SystemsConfig
from mtproof.lab.pipeline.systems import systems_of
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param

with exit_on_input_error():
    name = sys.argv[1]
    config, systems = param(GuardConfig, "guard", name), param(SystemsConfig, "systems")
    redecoder = Mender.load(paths.MODELS / config.redecoder).redecoder
    parallel = read_segments(paths.split_file(paths.PARALLEL, "train"))
    train, dev = (systems_of(split, systems) for split in ("train", "dev"))
    write_proposals(config, redecoder, parallel, train, dev, paths.PROPOSALS / name)
