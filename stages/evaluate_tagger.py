"""Measure the tagger that the argument names."""

import sys

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig
from mtproof.lab.pipeline.tagger_metrics import measure_tagger
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param

with exit_on_input_error():
    name = sys.argv[1]
    metrics = measure_tagger(name, param(EvaluateConfig, "evaluate").splits)
    write_json(paths.METRICS / f"{name}.json", metrics)
