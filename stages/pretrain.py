"""Pretrain the Transformer that the argument names on the parallel text."""

import sys

from mtproof.lab.models.translator.config import PretrainConfig
from mtproof.lab.models.translator.fairseq.engine import pretrain_with_fairseq
from mtproof.lab.models.translator.training import pretrain
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.launcher import hand_to_launcher
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.errors import exit_on_input_error
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param

with exit_on_input_error():
    name = sys.argv[1]
    config, ids = param(PretrainConfig, "pretrain", name), paths.SUBWORDS / name
    if config.engine != "fairseq":  # fairseq starts its own processes.
        hand_to_launcher()
    checkpoint = Checkpoint.for_run(name, [config], [ids])
    if config.engine == "fairseq":
        model, record = pretrain_with_fairseq(config, ids, checkpoint.folder)
    else:
        model, record = pretrain(config, ids, checkpoint)
    if is_main_process():
        model.save(paths.MODELS / name, record)
        checkpoint.remove()
