"""Test whether the quality estimation models differ."""

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.comparison import compare_estimators, summary
from mtproof.lab.pipeline.config import EvaluateConfig
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.progress import report
from mtproof.support.settings import param

with exit_on_input_error():
    names = paths.MODEL_NAMES.read_text().split()
    p_values = compare_estimators(names, param(EvaluateConfig, "evaluate").splits)
    write_json(paths.METRICS / "comparison.json", p_values)
    for line in summary(names):
        report(line)
