"""A model's learning curve, for `dvc plots`, and the summary of its training."""

import json
from pathlib import Path
from typing import Any

from mtproof.engine.folder import TRAINING_RECORD
from mtproof.support.output import write_csv


def export_curve(model: Path, plot: Path) -> dict[str, Any]:
    """Returns the run's device and updates, and its dev loss where its weights were kept."""
    record = json.loads((model / TRAINING_RECORD).read_bytes())
    curve = record.pop("curve")
    write_curve(curve, plot)
    kept = next(row for row in curve if row["update"] == record["best_update"])
    return {**{key: kept[key] for key in ("dev_loss", "dev_accuracy") if key in kept}, **record}


def write_curve(curve: list[dict[str, Any]], plot: Path) -> None:
    """DVC plots these two columns, and fails on a file that lacks one, as an older model's does."""
    write_csv(plot, [{"dev_score": None, "dev_loss": None} | row for row in curve])
