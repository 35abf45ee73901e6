"""What a calibrated model approves, as saved in its folder."""

import json
from pathlib import Path
from typing import Self

from mtproof.models.folder import loading
from mtproof.review.results import Status
from mtproof.support.settings import Settings

CALIBRATION = "calibration.json"
APPROVE, EDIT = "approve", "edit"


class Calibration(Settings):
    threshold: float
    """A predicted HTER below it is approved."""
    max_hter: float
    risk: float
    confidence: float
    pair: str
    rows: int
    rows_over_limit: int
    approved: int
    approved_over_limit: int
    precision: str | None = None
    """`int8` or `float32`, for a model whose scores depend on that."""

    @classmethod
    def of(cls, folder: Path) -> Self | None:
        if not (folder / CALIBRATION).exists():
            return None
        with loading(folder):
            return cls(**json.loads((folder / CALIBRATION).read_bytes()))

    def decide(self, status: Status, hter: float | None, flags: tuple[str, ...]) -> str:
        return APPROVE if approvable_score(status, hter, flags) < self.threshold else EDIT


def approvable_score(status: Status, hter: float | None, flags: tuple[str, ...]) -> float:
    """Infinite for a flagged or unscored segment, which no threshold approves."""
    return hter if status == Status.OK and hter is not None and not flags else float("inf")
