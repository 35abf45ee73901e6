"""Fine-tune a benchmark's TUNQE models from several seeds: `make seeds NAME=PRESET`.

It needs the benchmark's Transformer and `linear`, and every seed starts from that one Transformer.
A finished run is kept in the benchmark's project, so an interrupted command carries on.
"""

import hashlib
import json
import sys
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any

import numpy as np

from mtproof.engine.folder import WEIGHTS
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.training import FrozenStates, cached_examples, fine_tune
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.estimator_metrics import gold_hter
from mtproof.lab.pipeline.stage import labelled
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.progress import report
from mtproof.support.settings import param
from tools.benchmark import benchmark_home, committed_inputs
from tools.results import BENCHMARKS
from tools.seed_gains import summary

SEEDS = (1, 2, 3)
SPLITS = ("dev", "test")
_MODELS = ("tunqe-sep", "tunqe", "tunqe-bert", "tunqe-tags", "tunqe-edits")


def _seeded(name: str, seed: int) -> Config:
    config = param(Config, "tunqe", name)
    training = config.training.model_copy(update={"seed": seed})
    return config.model_copy(update={"training": training})


def _run_file(name: str, config: Config) -> Path:
    """Named by all that goes into the run, so that no change finds an old one."""
    weights = paths.MODELS / config.transformer / WEIGHTS
    data = (paths.split_file(paths.LABELLED, split) for split in ("train", *SPLITS))
    key = hashlib.sha256(config.model_dump_json().encode())
    for file in (weights, paths.CODE / "tunqe", *data):
        key.update(file.read_bytes())
    return Path("work/seeds", f"{name}-{config.training.seed}-{key.hexdigest()[:16]}.json")


def run(name: str, seed: int, frozen: FrozenStates, commit: str) -> dict[str, Any]:
    config = _seeded(name, seed)
    kept = _run_file(name, config)
    if not kept.exists():
        report(f"Training {name} from seed {seed}")
        start = Translator.load(paths.MODELS / config.transformer)
        model, record = fine_tune(config, start, labelled("train"), labelled("dev"), frozen=frozen)
        scores = {
            x: model.predict_hter(cached_examples(model, labelled(x), frozen)) for x in SPLITS
        }
        write_json(kept, record | scores | {"commit": commit})
    found: dict[str, Any] = json.loads(kept.read_bytes())
    return found


def measure(names: Sequence[str], commit: str) -> dict[str, Any]:
    runs = {}
    for name in names:
        frozen: FrozenStates = {}
        runs[name] = [run(name, seed, frozen, commit) for seed in SEEDS]
    figures: dict[str, Any] = {}
    for split in SPLITS:
        linear = np.loadtxt(paths.prediction_file("linear", split, "hter"), ndmin=2).T
        scores = {name: np.array([x[split] for x in own]) for name, own in runs.items()}
        figures[split] = summary(np.array(gold_hter(labelled(split))), {"linear": linear} | scores)
    recorded = ("updates", "best_update", "commit")
    figures["runs"] = {
        name: [{key: x[key] for key in recorded} for x in own] for name, own in runs.items()
    }
    return figures


if __name__ == "__main__":
    with exit_on_input_error():
        preset, *names = sys.argv[1:]
        commit = committed_inputs()
        with chdir(benchmark_home() / preset):
            figures = measure(names or _MODELS, commit)
        write_json(BENCHMARKS / preset / "seeds.json", figures)
