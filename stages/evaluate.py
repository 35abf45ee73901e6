"""Measure the quality estimation model that the argument names."""

import sys

from mtproof.pipeline import paths
from mtproof.pipeline.config import EvaluateConfig
from mtproof.pipeline.estimator_metrics import measure_estimator
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param

with exit_on_input_error():
    name = sys.argv[1]
    metrics = measure_estimator(name, param(EvaluateConfig, "evaluate").splits)
    write_json(paths.METRICS / f"{name}.json", metrics)
