"""How often `calibrate` succeeds with the shipped model, and keeps its promise: `make approval`."""

import sys
from collections.abc import Sequence
from typing import cast

import numpy as np
from numpy.typing import NDArray

from mtproof.lab.judged.predictions import predictions
from mtproof.lab.judged.row import Row, Span, Split
from mtproof.stats.risk import candidates, safe_candidate, share_and_risk
from mtproof.support.output import write_json
from mtproof.tasks.failure import USUAL_MAX_HTER
from tools.ready_scores import chosen_rows
from tools.results import BENCHMARKS

RISKS = (0.1, 0.2)
DRAWS, ROWS = 1000, 1000
POOLS = {
    "mlqe-pe": ("en-de", "ro-en", "ru-en"),
    "wmt19": ("en-de",),
    "wmt22": ("en-de", "en-ru", "zh-en"),
}


def _has_major(errors: Sequence[Span] | None) -> bool:
    return any(error.severity in ("major", "critical") for error in errors or ())


def _pool(model: str, rows: Sequence[Row]) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Each row's rank as `calibrate` takes it, and whether it fails."""
    found, edited = predictions(model, rows), rows[0].hter is not None
    ranks = [np.inf if _has_major(x.errors) else x.hter if edited else -x.score for x in found]
    failed = [(x.hter or 0) > USUAL_MAX_HTER if edited else _has_major(x.errors) for x in rows]
    return np.array(ranks), np.array(failed)


def study(ranks: NDArray[np.float64], failed: NDArray[np.bool_], risk: float) -> dict[str, float]:
    outcomes = []
    for drawn in np.random.default_rng(1).integers(len(ranks), size=(DRAWS, ROWS)):
        chosen = safe_candidate(candidates(ranks[drawn], failed[drawn]), risk)
        outcomes.append(share_and_risk(ranks, failed, chosen.threshold if chosen else -np.inf))
    shares, risks = np.array(outcomes).T
    return {
        "succeeds": float(np.mean(shares > 0)),
        "median_share": round(float(np.median(shares)), 4),
        "over_risk": float(np.mean(risks > risk)),
    }


def run(model: str = "ready", split: str = "test") -> None:
    studies = {}
    for name, pairs in POOLS.items():
        rows = chosen_rows(name, cast(Split, split))
        for pair in pairs:
            ranks, failed = _pool(model, [row for row in rows if row.pair == pair])
            by_risk = {str(risk): study(ranks, failed, risk) for risk in RISKS}
            studies[f"{name} {pair}"] = {
                "rows": len(ranks),
                "failed": failed.mean().round(4),
            } | by_risk
    write_json(BENCHMARKS / "approval.json", {split: studies})


if __name__ == "__main__":
    run(*sys.argv[1:])
