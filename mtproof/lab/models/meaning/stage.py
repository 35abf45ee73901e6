"""The stages that gather a model's rows, train it and measure it."""

import json
from typing import Any

from mtproof.engine.folder import TRAINING_RECORD
from mtproof.lab.judged.metrics import measure
from mtproof.lab.judged.predictions import Prediction, predictions
from mtproof.lab.judged.row import Split, read_rows, write_rows
from mtproof.lab.models.meaning.config import Config
from mtproof.lab.models.meaning.gathering import gather
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig
from mtproof.lab.pipeline.curves import write_curve
from mtproof.lab.pipeline.estimator_metrics import measure_splits, score_splits, with_rows
from mtproof.lab.pipeline.headlines import write_metrics
from mtproof.lab.pipeline.stage import project_pair, stage
from mtproof.support.progress import report
from mtproof.support.settings import param
from mtproof.tasks.scorer import Scorer

_SPLITS: tuple[Split, ...] = ("train", "dev", "test")


@stage
def gather_rows(name: str) -> None:
    config = param(Config, "meaning", name)
    for split in _SPLITS:
        rows = gather(getattr(config.rows, split), split)
        write_rows(paths.split_file(paths.ROWS / name, split), rows)


@stage
def train_model(name: str) -> None:
    from mtproof.lab.models.meaning.distilling import distil  # These load torch.
    from mtproof.lab.models.meaning.training import train_meaning
    from mtproof.lab.training.checkpoint import Checkpoint

    config = param(Config, "meaning", name)
    files = [paths.split_file(paths.ROWS / name, split) for split in ("train", "dev")]
    checkpoint = Checkpoint.for_run(
        name, [config], [*files, paths.CODE / "meaning", paths.WEIGHTS / name]
    )
    rows, dev = (list(read_rows(file)) for file in files)
    train = distil if config.teaching else train_meaning
    train(config, rows, dev, paths.MODELS / name, checkpoint)
    checkpoint.remove()


@stage
def evaluate(name: str) -> None:
    """On the project's `qe` splits, as any estimator, and on its own `test` sets."""
    config, model = param(Config, "meaning", name), paths.MODELS / name
    record = json.loads((model / TRAINING_RECORD).read_bytes())
    kept = (x for x in record["curve"] if x["update"] == record["best_update"])
    metrics: dict[str, Any] = {"dev": next(kept, record.get("start"))}
    write_curve(record["curve"], paths.CURVES / f"{name}.csv")
    (paths.PREDICTIONS / name).mkdir(parents=True, exist_ok=True)
    wanted = param(EvaluateConfig, "evaluate").splits
    if splits := with_rows(wanted):
        scored = score_splits(Scorer.load(model), splits, str(project_pair()))
        metrics |= measure_splits(name, scored)
    test = list(read_rows(paths.split_file(paths.ROWS / name, "test"))) if "test" in wanted else []
    teacher = config.teaching.teacher if config.teaching else None
    for own in dict.fromkeys(row.set for row in test):
        rows = [row for row in test if row.set == own]
        found = {x: predictions(x, rows) for x in (str(model), config.start, teacher) if x}
        found["length"] = [Prediction(-len(row.mt)) for row in rows]
        metrics[own] = {x: measure(rows, given) for x, given in found.items()}
        for x, figures in metrics[own].items():
            shown = ", ".join(f"{key} {value}" for key, value in figures.items() if "/" not in key)
            report(f"{x:24} {own}: {shown}")
    write_metrics(name, metrics)
