"""The stage that fine-tunes a multitask model."""

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.multitask.config import Config
from mtproof.lab.models.multitask.training import fine_tune
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.stage import hand_to_launcher, stage
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.support.processes import is_main_process
from mtproof.support.settings import param
from mtproof.text.languages import Pair


@stage
def train_model(name: str) -> None:
    hand_to_launcher()
    config = param(Config, "multitask", name)
    folders = {param(Pair, "pair"): paths.LABELLED}
    folders |= {x: paths.MORE_PAIRS / str(x) for x in param(dict[Pair, object], "more_pairs")}
    files = [
        {pair: paths.split_file(folder, split) for pair, folder in folders.items()}
        for split in ("train", "dev")
    ]
    inputs = [file for split in files for file in split.values()]
    inputs += [paths.CODE / "multitask", paths.WEIGHTS / name]
    checkpoint = Checkpoint.for_run(name, [config], inputs)
    train, dev = ({pair: list(read_segments(x)) for pair, x in split.items()} for split in files)
    trained = fine_tune(config, train, dev, checkpoint)
    if is_main_process():
        trained.save(paths.MODELS / name)
        checkpoint.remove()
