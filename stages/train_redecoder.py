"""Train the Mask-CURRENT network that the argument names on the parallel text."""

import sys

from mtproof.lab.models.redecoder.config import RedecoderConfig
from mtproof.lab.models.redecoder.training import train_redecoder
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.launcher import hand_to_launcher
from mtproof.lab.pipeline.subwords import learn_casing
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.errors import exit_on_input_error
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param

with exit_on_input_error():
    hand_to_launcher()
    name = sys.argv[1]
    config = param(RedecoderConfig, "redecoder", name)
    pretrained, ids = paths.MODELS / config.transformer, paths.SUBWORDS / config.transformer
    checkpoint = Checkpoint.for_run(name, [config], [pretrained, ids])
    translator = Translator.load(pretrained)
    casing = learn_casing(paths.PARALLEL, translator.vocabulary)
    model, record = train_redecoder(config, translator, casing, ids, checkpoint)
    if is_main_process():
        model.save(paths.MODELS / name, record)
        checkpoint.remove()
