"""How `calibrate` keeps its promise on wmt19-en-de, from that benchmark's run: `make approval`."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from numpy.typing import NDArray

from mtproof.checks.flags import flags
from mtproof.formats.label_files import read_scores
from mtproof.formats.lines import TextFile
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.estimator_metrics import gold_hter, labelled
from mtproof.stats.risk import candidates, safe_candidate, share_and_risk
from mtproof.support.errors import InputError, exit_on_input_error
from mtproof.support.output import write_json
from tools.benchmark import benchmark_home

MODELS = ("linear", "multitask", "stacked")
MAX_HTER, RISK = 0.2, 0.15
DRAWS, ROWS = 1000, 1000
_PLOTTED_SHARES = np.arange(5, 101) / 100


class Sample(NamedTuple):
    scores: NDArray[np.float64]
    bad: NDArray[np.bool_]


def read_sample(project: Path, model: str, split: str) -> Sample:
    file = project / paths.prediction_file(model, split, "hter")
    if not file.exists():
        raise InputError(f"There is no {file}. Run `make benchmark NAME={project.name}`.")
    segments = labelled(split, project / paths.LABELLED)
    rows = zip(read_scores(TextFile.at(file)), segments, strict=True)
    scores = [np.inf if flags(x.source, x.mt, "de") else y for y, x in rows]
    return Sample(np.array(scores), np.array(gold_hter(segments)) > MAX_HTER)


def threshold(scores: NDArray[np.float64], bad: NDArray[np.bool_]) -> float:
    chosen = safe_candidate(candidates(scores, bad), RISK)
    return chosen.threshold if chosen else 0.0


def study(dev: Sample, test: Sample) -> dict[str, Any]:
    scores, bad = (np.concatenate(part) for part in zip(dev, test, strict=True))
    draws = np.random.default_rng(1).integers(len(scores), size=(DRAWS, ROWS))
    outcomes = [share_and_risk(scores, bad, threshold(scores[x], bad[x])) for x in draws]
    shares, risks = np.array(outcomes).T
    from_dev, limits = threshold(*dev), np.quantile(scores, _PLOTTED_SHARES, method="lower")
    return {
        "median_share": round(float(np.median(shares)), 4),
        "median_risk": round(float(np.median(risks)), 4),
        "draws_over_risk": float(np.mean(risks > RISK)),
        "calibrated_on_dev": {
            name: np.round([own.bad.mean(), *share_and_risk(*own, from_dev)], 4).tolist()
            for name, own in (("dev", dev), ("test", test))
        },
        "curve": np.round([share_and_risk(scores, bad, limit) for limit in limits], 4).tolist(),
    }


def plot(curves: dict[str, list[list[float]]], path: Path) -> None:
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for (name, curve), style in zip(curves.items(), (":", "--", "-"), strict=True):
        axes.plot(*np.array(curve).T, style, label=name)
    axes.axhline(RISK, color="grey", linewidth=0.8, label=f"--risk {RISK}")
    axes.set(xlabel="Share approved", ylabel=f"Risk: approved with HTER over {MAX_HTER}")
    axes.set(xlim=(0, 1), ylim=(0, None))
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(frameon=False)
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    with exit_on_input_error():
        folder = benchmark_home() / "wmt19-en-de"
        studies = {
            model: study(read_sample(folder, model, "dev"), read_sample(folder, model, "test"))
            for model in MODELS
        }
        plot({name: own.pop("curve") for name, own in studies.items()}, Path("docs/risk.png"))
        write_json(Path("benchmarks/approval.json"), studies)
