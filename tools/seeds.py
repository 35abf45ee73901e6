"""Fine-tune a benchmark's TUNQE models from several seeds: `make seeds NAME=PRESET`.

It needs the benchmark's Transformer and `linear`, and every seed starts from that one Transformer.
A finished run is kept in the benchmark's project, so an interrupted command carries on.
"""

import hashlib
import json
import sys
from collections.abc import Mapping, Sequence
from contextlib import chdir
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mtproof.engine.folder import WEIGHTS
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.tunqe.config import Config
from mtproof.lab.models.tunqe.training import FrozenStates, cached_examples, fine_tune
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.estimator_metrics import gold_hter
from mtproof.lab.pipeline.stage import labelled
from mtproof.stats.bootstrap import RESAMPLES, SEED
from mtproof.stats.report import rounded
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.progress import report
from mtproof.support.settings import param
from tools.benchmark import benchmark_home, committed_inputs
from tools.results import BENCHMARKS

SEEDS = (1, 2, 3)
SPLITS = ("dev", "test")
_MODELS = ("tunqe-sep", "tunqe", "tunqe-bert", "tunqe-tags", "tunqe-edits")
Scores = NDArray[np.float64]
"""[seeds, segments]"""


def run(name: str, seed: int, frozen: FrozenStates, commit: str) -> dict[str, Any]:
    config = param(Config, "tunqe", name)
    training = config.training.model_copy(update={"seed": seed})
    config, start = (
        config.model_copy(update={"training": training}),
        paths.MODELS / config.transformer,
    )
    key = hashlib.sha256(config.model_dump_json().encode() + (start / WEIGHTS).read_bytes())
    kept = Path("work/seeds", f"{name}-{seed}-{key.hexdigest()[:16]}.json")
    if not kept.exists():
        report(f"Training {name} from seed {seed}")
        model, record = fine_tune(
            config, Translator.load(start), labelled("train"), labelled("dev"), frozen=frozen
        )
        scores = {
            x: model.predict_hter(cached_examples(model, labelled(x), frozen)) for x in SPLITS
        }
        write_json(kept, record | scores | {"commit": commit})
    found: dict[str, Any] = json.loads(kept.read_bytes())
    return found


def _pearsons(gold: NDArray[np.float64], scores: Scores) -> NDArray[np.float64]:
    return np.asarray(np.corrcoef(gold, scores))[0, 1:]


def summary(gold: NDArray[np.float64], models: Mapping[str, Scores]) -> dict[str, Any]:
    """Each model's Pearson over its seeds, and its mean gain on each model before it.

    A gain's 95% interval is from a bootstrap that draws both the segments and each model's seeds.
    """
    random = np.random.default_rng(SEED)
    draws: dict[str, list[float]] = {name: [] for name in models}
    for _ in range(RESAMPLES):
        rows = random.integers(len(gold), size=len(gold))
        for name, scores in models.items():
            found = _pearsons(gold[rows], scores[:, rows])
            draws[name].append(random.choice(found, len(found)).mean())
    pearsons = {name: _pearsons(gold, scores) for name, scores in models.items()}
    figures: dict[str, Any] = {
        name: {
            "mean": rounded(own.mean()),
            "deviation": rounded(own.std(ddof=1)) if len(own) > 1 else None,
            "seeds": list(map(rounded, own.tolist())),
        }
        for name, own in pearsons.items()
    }
    for first, second in combinations(models, 2):
        low, high = np.percentile(np.subtract(draws[second], draws[first]), [2.5, 97.5])
        gain = pearsons[second].mean() - pearsons[first].mean()
        ends = {"": gain, "_low": low, "_high": high}
        figures[second] |= {f"over_{first}{end}": rounded(x) for end, x in ends.items()}
    return figures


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
