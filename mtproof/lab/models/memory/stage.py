"""The stage that trains a memory model."""

from mtproof.lab.models.memory.config import Config
from mtproof.lab.models.memory.training import fit
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.stage import labelled, project_pair, stage
from mtproof.support.settings import param
from mtproof.text.alignment import Aligner


@stage
def train_model(name: str) -> None:
    config, pair = param(Config, "memory", name), project_pair()
    train, dev = labelled("train"), labelled("dev")
    model, record = fit(config, pair, Aligner.load(paths.ALIGNER), train, dev)
    model.save(paths.MODELS / name, record)
