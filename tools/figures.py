"""Reading a benchmark's metrics, and writing them as the cells of a table."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

Rows = list[Sequence[object]]


def metrics_file(benchmark: str, name: str) -> Path:
    return Path("benchmarks", benchmark, "metrics", f"{name}.json")


def read_metrics(benchmark: str, name: str) -> Any:
    return json.loads(metrics_file(benchmark, name).read_bytes())


def interval(metrics: Any, key: str, digits: int = 3) -> str:
    if metrics.get(key) is None:
        return "–"
    value, low, high = (f"{metrics[key + end]:.{digits}f}" for end in ("", "_low", "_high"))
    return f"{value} [{low}, {high}]"


def p_value(p: float | None) -> str:
    return "–" if p is None else "< 0.001" if p < 0.001 else f"{p:.3f}"
