"""Train the judge of the guard that the argument names, and choose its margins on dev."""

import sys

from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.guard.training import train_guard
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import SystemsConfig
from mtproof.lab.pipeline.redecoder_metrics import dev_metrics_of_guard
from mtproof.lab.pipeline.systems import systems_of
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param

with exit_on_input_error():
    name = sys.argv[1]
    config, systems = param(GuardConfig, "guard", name), param(SystemsConfig, "systems")
    train, dev = (systems_of(split, systems) for split in ("train", "dev"))
    model, record, gains = train_guard(config, paths.PROPOSALS / name, train, dev)
    model.save(paths.MODELS / name, record)
    write_json(paths.METRICS / f"{name}.training.json", dev_metrics_of_guard(model, gains))
