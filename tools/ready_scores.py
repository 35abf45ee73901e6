"""Measure models on translations that people judged, and on planted errors: `make ready_scores`.

It can be stopped and run again. Results go to benchmarks/ready/SPLIT/MODEL.json, and those of the
translation's length and of the peers whose scores come with the data are written beside them.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged import sets
from mtproof.lab.judged.metrics import interval, measure, metrics_for
from mtproof.lab.judged.predictions import Prediction, cache_file, predictions
from mtproof.lab.judged.row import RIGHT, Row, Span, Split, digest, grouped, sample
from mtproof.tasks.scorer import Scorer
from tools.results import BENCHMARKS, update_results

# How many sources of each pair are scored, the same for every model. None is all.
SOURCES = {
    "planted": None,
    "labels": 100,
    "wmt22": None,
    "wmt23": 120,
    "wmt24": 60,
    "paracrawl": None,
    "wmt19": None,
    "mlqe-pe": 400,
    "tatoeba": 60,
}
_DEV_ONLY = ("planted", "labels", "tatoeba")


def chosen_rows(name: str, split: Split, everything: bool = False) -> list[Row]:
    """Sets that have no test part are always their dev part."""
    rows = sets.rows(DataFolder(Path("data")), name, "dev" if name in _DEV_ONLY else split)
    if name == "tatoeba":
        rows = list(_one_error_each(rows))
    sources = SOURCES[name]
    return rows if everything or not sources else sample(rows, sources)


def _one_error_each(rows: Sequence[Row]) -> Iterator[Row]:
    for group in grouped(row for row in rows if row.pair.startswith("en-")):
        right = next(row for row in group if row.kind == RIGHT)
        if wrong := [row for row in group if (row.penalty or 0) > 1]:
            yield from (right, min(wrong, key=lambda row: digest(row.source, row.mt)))


def _baselines(rows: Sequence[Row]) -> dict[str, list[Prediction]]:
    """`length` takes the shorter translation for the better, and marks every character."""
    length = [Prediction(-len(r.mt), None, [Span("mt", 0, len(r.mt), "", "")]) for r in rows]
    peers = [row.peers or {} for row in rows]
    return {"length": length} | {name: [Prediction(p[name]) for p in peers] for name in peers[0]}


def _figures(rows: Sequence[Row], predicted: Sequence[Prediction]) -> dict[str, float]:
    name, metric = next(iter(metrics_for(rows).items()))
    low, high = interval(rows, predicted, metric)
    sizes = {"rows": len(rows), "sources": len(grouped(rows))}
    return sizes | {f"{name}_low": low, f"{name}_high": high} | measure(rows, predicted)


def run(
    model: str,
    split: Split,
    names: Sequence[str] = tuple(SOURCES),
    everything: bool = False,
    scorer: Scorer | None = None,
) -> None:
    folder = BENCHMARKS / "ready" / (f"{split}-all" if everything else split)
    for name in names:
        if rows := chosen_rows(name, split, everything):
            own = {Path(model).name: predictions(model, rows, scorer)}
            for system, predicted in (own | _baselines(rows)).items():
                figures = _figures(rows, predicted)
                update_results(folder / f"{system}.json", {name: figures})
                print(name, system, {k: v for k, v in figures.items() if "/" not in k}, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["ready", "fast", "ready-hter"])
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--sets", nargs="+", choices=list(SOURCES), default=list(SOURCES))
    parser.add_argument("--all", action="store_true", help="score whole sets, not samples")
    parser.add_argument("--fresh", action="store_true", help="forget the cached predictions")
    arguments = parser.parse_args()
    for model in arguments.models:
        if arguments.fresh:
            cache_file(model).unlink(missing_ok=True)
        run(model, arguments.split, arguments.sets, arguments.all)
