"""The stage that fits the baseline."""

from mtproof.lab.models.linear.config import Config
from mtproof.lab.models.linear.model import Features
from mtproof.lab.models.linear.training import fit
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.stage import labelled, project_pair, stage
from mtproof.support.settings import param
from mtproof.text.alignment import Aligner
from mtproof.text.tokens import TextConfig


@stage
def train_model(name: str) -> None:
    pair, text = project_pair(), param(TextConfig, "text")
    features = Features(pair, text, Aligner.load(paths.ALIGNER))
    train, dev = labelled("train"), labelled("dev")
    fit(param(Config, "linear", name), features, train, dev).save(paths.MODELS / name)
