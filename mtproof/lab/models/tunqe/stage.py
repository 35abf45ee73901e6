"""The stage that fine-tunes a TUNQE model."""

from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.training import fine_tune
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.stage import TRAIN_AND_DEV, hand_to_launcher, labelled, stage
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param


@stage
def train_model(name: str) -> None:
    hand_to_launcher()
    config = param(Config, "tunqe", name)
    pretrained = paths.MODELS / config.transformer
    inputs = [pretrained, *TRAIN_AND_DEV, paths.CODE / "tunqe", paths.WEIGHTS / name]
    checkpoint = Checkpoint.for_run(name, [config], inputs)
    train, dev = labelled("train"), labelled("dev")
    model, record = fine_tune(config, Translator.load(pretrained), train, dev, checkpoint)
    if is_main_process():
        model.save(paths.MODELS / name, record)
        checkpoint.remove()
