"""The stages that pretrain a Transformer, or import one of fairseq's."""

from mtproof.lab.models.translator.config import ImportConfig, PretrainConfig
from mtproof.lab.models.translator.fairseq.engine import pretrain_with_fairseq
from mtproof.lab.models.translator.fairseq.importing import import_model
from mtproof.lab.models.translator.training import pretrain
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.stage import hand_to_launcher, project_pair, stage
from mtproof.lab.pipeline.subwords import write_ids
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param


@stage
def train_model(name: str) -> None:
    config, ids = param(PretrainConfig, "pretrain", name), paths.SUBWORDS / name
    if config.engine != "fairseq":  # fairseq starts its own processes.
        hand_to_launcher()
    checkpoint = Checkpoint.for_run(name, [config], [ids, paths.CODE / "translator"])
    if config.engine == "fairseq":
        model, record = pretrain_with_fairseq(config, ids, checkpoint.folder)
    else:
        model, record = pretrain(config, ids, checkpoint)
    if is_main_process():
        model.save(paths.MODELS / name, record)
        checkpoint.remove()


@stage
def import_fairseq(name: str) -> None:
    config, pair = param(ImportConfig, "imported", name), project_pair()
    model, record = import_model(config, pair, paths.DATA)
    model.save(paths.MODELS / name, record)
    write_ids(paths.PARALLEL, model.vocabulary, paths.SUBWORDS / name)
