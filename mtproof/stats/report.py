"""An evaluation as JSON, as text for a terminal, and as flat metrics."""

import math
from collections.abc import Mapping
from typing import Any

from mtproof.stats.bootstrap import Evaluation


def as_record(file: str, evaluation: Evaluation) -> dict[str, Any]:
    """Scores by name, nested by group; `intervals` and `p_values` have the same shape."""
    scores = evaluation.scores.items()
    record = {"file": file} | _nested({name: _number(score.value) for name, score in scores})
    record["intervals"] = _nested({name: [_number(s.low), _number(s.high)] for name, s in scores})
    if tests := {name: _number(s.p_value) for name, s in scores if s.p_value is not None}:
        record["p_values"] = _nested(tests)
    return record | {"signature": evaluation.signature}


def as_text(file: str, evaluation: Evaluation) -> str:
    width = max(map(len, evaluation.scores))
    lines = [file]
    for name, score in evaluation.scores.items():
        line = f"  {name:{width}} {score.value:8.4f}  95% [{score.low:.4f}, {score.high:.4f}]"
        if math.isnan(score.value):
            line = f"  {name:{width}}  undefined for these files"
        elif score.p_value is not None:
            line += "  p < 0.001" if score.p_value < 0.001 else f"  p = {score.p_value:.3f}"
        lines.append(line)
    return "\n".join([*lines, f"  {evaluation.signature}"])


def as_metrics(prefix: str, evaluation: Evaluation, *with_interval: str) -> dict[str, float | None]:
    metrics = {}
    for name, score in evaluation.scores.items():
        key = f"{prefix}_{name.replace('.', '_')}"
        metrics[key] = rounded(score.value)
        if name in with_interval:
            metrics |= {f"{key}_low": rounded(score.low), f"{key}_high": rounded(score.high)}
    return metrics


def rounded(value: float) -> float | None:
    return _number(round(value, 4))


def rounded_p(p_value: float) -> float | None:
    """Never down to 0, here or when DVC shows it, since no test gives certainty."""
    return None if math.isnan(p_value) else max(round(p_value, 4), 0.0001)


def _number(value: float) -> float | None:
    """JSON has no NaN."""
    return None if math.isnan(value) else value


def _nested(flat: Mapping[str, object]) -> dict[str, Any]:
    nested: dict[str, Any] = {}
    for name, value in flat.items():
        group, _, key = name.rpartition(".")
        (nested.setdefault(group, {}) if group else nested)[key] = value
    return nested
