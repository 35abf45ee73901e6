"""Every committed figure, as a flat series with keys like `wmt20-en-zh/tunqe/dev_pearson`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from mtproof.support.output import write_json
from mtproof.support.settings import read_yaml

BENCHMARKS = Path("benchmarks")


def flat_results(folder: Path = BENCHMARKS) -> "pd.Series[Any]":
    """A key starts with its file's path, less `metrics` and the suffix."""
    files = {path: json.loads(path.read_bytes()) for path in sorted(folder.rglob("*.json"))}
    files |= {path: read_yaml(path) for path in folder.glob("published.yaml")}
    tree = {
        path.relative_to(folder).with_suffix("").as_posix().replace("/metrics/", "/"): content
        for path, content in files.items()
    }
    return pd.Series(dict(_leaves(tree)), dtype=object).dropna()


def _leaves(tree: Any, *path: object) -> list[tuple[str, Any]]:
    if not isinstance(tree, dict | list):
        return [("/".join(map(str, path)), tree)]
    branches = tree.items() if isinstance(tree, dict) else enumerate(tree)
    return [leaf for name, branch in branches for leaf in _leaves(branch, *path, name)]


def update_results(path: Path, results: Mapping[str, object]) -> None:
    earlier = json.loads(path.read_bytes()) if path.exists() else {}
    write_json(path, earlier | dict(results))
