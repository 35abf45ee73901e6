"""Measure a model that this project did not train, under the name that the argument gives."""

import sys

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig
from mtproof.lab.pipeline.estimator_metrics import measure_estimator, score_splits
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.tasks.scorer import Scorer

with exit_on_input_error():
    name, splits = sys.argv[1], param(EvaluateConfig, "evaluate").splits
    scored = score_splits(Scorer.load(param(str, "saved_models", name)), splits, param(str, "pair"))
    write_json(paths.METRICS / f"{name}.json", measure_estimator(name, scored))
