"""Reading a benchmark's metrics, and writing them as the cells of a table."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mtproof.support.output import write_json

Rows = list[Sequence[object]]


def metrics_file(benchmark: str, name: str) -> Path:
    return Path("benchmarks", benchmark, "metrics", f"{name}.json")


def read_metrics(benchmark: str, name: str) -> Any:
    return json.loads(metrics_file(benchmark, name).read_bytes())


def read_results(name: str) -> Any:
    return json.loads(Path("benchmarks", f"{name}.json").read_bytes())


def update_results(path: Path, results: Mapping[str, object]) -> None:
    earlier = json.loads(path.read_bytes()) if path.exists() else {}
    write_json(path, earlier | dict(results))


def interval(metrics: Any, key: str, digits: int = 3) -> str:
    if metrics.get(key) is None:
        return "–"
    value, low, high = (f"{metrics[key + end]:.{digits}f}" for end in ("", "_low", "_high"))
    return f"{value} [{low}, {high}]"


def p_value(p: float | None) -> str:
    return "–" if p is None else "< 0.001" if p < 0.001 else f"{p:.3f}"
