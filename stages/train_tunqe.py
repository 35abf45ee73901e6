"""Fine-tune the TUNQE model that the argument names."""

import sys

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.training import fine_tune
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.launcher import hand_to_launcher
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.errors import exit_on_input_error
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param

with exit_on_input_error():
    hand_to_launcher()
    name = sys.argv[1]
    config = param(Config, "tunqe", name)
    files = [paths.split_file(paths.LABELLED, split) for split in ("train", "dev")]
    pretrained = paths.MODELS / config.transformer
    checkpoint = Checkpoint.for_run(name, [config], [pretrained, *files])
    train, dev = (list(read_segments(file)) for file in files)
    model, record = fine_tune(config, Translator.load(pretrained), train, dev, checkpoint)
    if is_main_process():
        model.save(paths.MODELS / name, record)
        checkpoint.remove()
