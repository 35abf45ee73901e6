"""A model's metrics in full, and the few of them that DVC shows."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean
from typing import Any

from mtproof.lab.pipeline import paths
from mtproof.stats.report import rounded
from mtproof.support.output import write_json

# `dvc metrics show` has a column for each. None is of test, since people choose by them.
_HEADLINES = ("dev_score", "dev_pearson", "dev_words_f1_mult", "dev_bleu", "dev_gain", "approved")
_GAIN = re.compile(r"dev\.(?!.*\.floors\.).+\.(bleu_)?gain")


def write_metrics(name: str, metrics: Mapping[str, Any]) -> None:
    write_json(paths.METRICS / f"{name}.json", metrics)
    found = figures(*(json.loads(x.read_bytes()) for x in metrics_files(name) if x.exists()))
    write_json(paths.HEADLINES / f"{name}.json", {x: found[x] for x in _HEADLINES if x in found})


def metrics_files(name: str) -> list[Path]:
    return [paths.METRICS / f"{name}{part}.json" for part in (".training", "")]


def figures(*files: Mapping[str, Any]) -> dict[str, float | None]:
    """The numbers in a model's metrics files, by dotted keys. None stands for undefined."""
    found = {k: x for file in files for k, x in flat(file) if isinstance(x, int | float | None)}
    if gains := [x for key, x in found.items() if _GAIN.fullmatch(key) and x is not None]:
        found["dev_gain"] = rounded(fmean(gains))
    return {key.replace("dev.dev_", "dev_"): x for key, x in found.items()}


def flat(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in tree.items():
        if isinstance(value, Mapping):
            yield from flat(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value
