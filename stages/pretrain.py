"""Pretrain the Transformer on the parallel text."""

from mtproof.models.translator.config import PretrainConfig
from mtproof.models.translator.training import pretrain
from mtproof.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.training.checkpoint import Checkpoint

with exit_on_input_error():
    config = param(PretrainConfig, "pretrain")
    checkpoint = Checkpoint.for_run("pretrain", config, [paths.SUBWORDS])
    model, record = pretrain(config, paths.SUBWORDS, checkpoint)
    model.save(paths.TRANSFORMER, record)
    checkpoint.remove()
