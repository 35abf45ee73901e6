"""Re-decode the systems with the model that the argument names, and score them."""

import sys

from mtproof.lab.models.mender import Mender
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig, SystemsConfig
from mtproof.lab.pipeline.curves import export_curve
from mtproof.lab.pipeline.redecoder_metrics import dev_metrics_of_paper_mode, measure_on_test
from mtproof.lab.pipeline.systems import systems_of
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param

with exit_on_input_error():
    name = sys.argv[1]
    config, splits = param(SystemsConfig, "systems"), param(EvaluateConfig, "evaluate").splits
    mender = Mender.load(paths.MODELS / name)
    (paths.PREDICTIONS / name).mkdir(parents=True, exist_ok=True)
    metrics = export_curve(paths.MODELS / name, paths.CURVES / f"{name}.csv")
    if "dev" in splits and not mender.guard:  # A guard's training measures dev.
        metrics["dev"] = dev_metrics_of_paper_mode(mender, systems_of("dev", config))
    if "test" in splits:
        metrics["test"] = {
            system.name: measure_on_test(name, mender, system, config.metrics)
            for system in systems_of("test", config)
        }
    write_json(paths.METRICS / f"{name}.json", metrics)
