"""Measure the multitask model that the argument names, on each of its language pairs."""

import sys

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig
from mtproof.lab.pipeline.estimator_metrics import measure_estimator, measure_splits, score_splits
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.tasks.scorer import Scorer
from mtproof.text.languages import Pair

with exit_on_input_error():
    name, splits = sys.argv[1], param(EvaluateConfig, "evaluate").splits
    scorer = Scorer.load(paths.MODELS / name)
    metrics = measure_estimator(name, score_splits(scorer, splits, param(str, "pair")))
    for pair in map(str, param(dict[Pair, object], "more_pairs")):
        folder = paths.MORE_PAIRS / pair
        baseline = score_splits(Scorer.load(folder / "linear"), splits, pair, folder)
        metrics[pair] = measure_splits(f"{name}/{pair}", score_splits(scorer, splits, pair, folder))
        metrics[pair]["linear"] = measure_splits(f"{name}/{pair}/linear", baseline)
    write_json(paths.METRICS / f"{name}.json", metrics)
