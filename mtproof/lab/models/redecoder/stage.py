"""The stage that trains a Mask-CURRENT network on the parallel text."""

from mtproof.lab.models.redecoder.config import RedecoderConfig
from mtproof.lab.models.redecoder.training import train_redecoder
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.stage import hand_to_launcher, stage
from mtproof.lab.pipeline.subwords import learn_casing
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param


@stage
def train_model(name: str) -> None:
    hand_to_launcher()
    config = param(RedecoderConfig, "redecoder", name)
    pretrained, ids = paths.MODELS / config.transformer, paths.SUBWORDS / config.transformer
    checkpoint = Checkpoint.for_run(name, [config], [pretrained, ids, paths.CODE / "redecoder"])
    translator = Translator.load(pretrained)
    casing = learn_casing(paths.PARALLEL, translator.vocabulary)
    model, record = train_redecoder(config, translator, casing, ids, checkpoint)
    if is_main_process():
        model.save(paths.MODELS / name, record)
        checkpoint.remove()
