"""The stage that fits a stack."""

from mtproof.lab.models.estimator import load_estimator
from mtproof.lab.models.stack.config import Config
from mtproof.lab.models.stack.training import fit
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.stage import labelled, project_pair, stage
from mtproof.support.output import write_json
from mtproof.support.settings import param


@stage
def train_model(name: str) -> None:
    config, pair = param(Config, "stack", name), project_pair()
    folders = [paths.MODELS / member for member in config.members]
    dev = labelled("dev")
    stack, figures = fit(config, pair, list(map(load_estimator, folders)), dev)
    stack.save(paths.MODELS / name, folders)
    write_json(paths.METRICS / f"{name}.training.json", figures)
