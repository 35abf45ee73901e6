"""Measure the quality estimation model that the argument names."""

import sys

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig
from mtproof.lab.pipeline.estimator_metrics import measure_estimator, score_splits
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.tasks.scorer import Scorer

with exit_on_input_error():
    name = sys.argv[1]
    scorer = Scorer.load(paths.MODELS / name)
    scored = score_splits(scorer, param(EvaluateConfig, "evaluate").splits)
    write_json(paths.METRICS / f"{name}.json", measure_estimator(name, scored))
