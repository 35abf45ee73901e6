"""Pretrain the Transformer that the argument names on the parallel text."""

import sys

from mtproof.models.translator.config import PretrainConfig
from mtproof.models.translator.training import pretrain
from mtproof.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.training.checkpoint import Checkpoint

with exit_on_input_error():
    name = sys.argv[1]
    config = param(PretrainConfig, "pretrain", name)
    checkpoint = Checkpoint.for_run(name, [config], [paths.SUBWORDS / name])
    model, record = pretrain(config, paths.SUBWORDS / name, checkpoint)
    model.save(paths.MODELS / name, record)
    checkpoint.remove()
