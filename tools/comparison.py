"""Measure `mtproof compare` against people's scores: `make comparison`.

It scores the segments that `make ready_scores` does, and shares its cache of predictions.
"""

import argparse
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean

import numpy as np

from mtproof.checks.checker import Checker
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.lab.judged.predictions import predictions
from mtproof.lab.judged.row import Row, Split, grouped
from mtproof.report.comparison import Comparison, System
from mtproof.results.result import Result, Status
from mtproof.stats.bootstrap import resample
from mtproof.stats.ranks import Scores
from mtproof.tasks.compare import compare
from mtproof.text.locales import parse_locales
from tools.ready_scores import chosen_rows
from tools.results import BENCHMARKS, update_results

Grid = list[list[Row]]
"""[systems, segments], with the systems in the order of their names."""
_HUMAN = "refA"


def grids(rows: Iterable[Row]) -> dict[str, Grid]:
    """For each pair, the segments that people rated for every MT system."""
    groups = grouped(row for row in rows if row.system != _HUMAN)
    found = {}
    for pair in sorted({group[0].pair for group in groups}):
        own = [sorted(x, key=lambda row: str(row.system)) for x in groups if x[0].pair == pair]
        size = max(map(len, own))
        found[pair] = list(map(list, zip(*(x for x in own if len(x) == size), strict=True)))
    return found


def people(grid: Grid) -> Scores:
    return np.array([[row.score for row in system] for system in grid], np.float64)


def compared(model: str, grid: Grid) -> Comparison:
    """The cache holds scores, which count the rules' findings, but not the flags."""
    scores = iter(predictions(model, [row for system in grid for row in system]))
    checker, locales, systems = Checker(), parse_locales(grid[0][0].pair), []
    for rows in grid:
        units = [Unit(row.group, Segment(row.source, row.mt), locales=locales) for row in rows]
        results = []
        for unit in units:
            status = Status.OK if unit.mt.strip() else Status.EMPTY_MT
            found = checker.findings(unit) if status == Status.OK else ()
            flags = tuple(finding.category for finding in found if finding.is_serious)
            score = next(scores).score
            results.append(Result(id=unit.id, status=status, score=score, hter=None, flags=flags))
        systems.append(System(str(rows[0].system), units, results))
    return compare(systems)


def accuracy(predicted: Sequence[float], true: Sequence[float]) -> float:
    """The share of the pairs of systems that are in people's order. A tie counts as half."""
    pairs = combinations(zip(predicted, true, strict=True), 2)
    return fmean((1 + np.sign((a - b) * (x - y))) / 2 for (a, x), (b, y) in pairs)


def order_figures(model: str, found: Comparison, grid: Grid, true: list[float]) -> dict[str, float]:
    means: dict[str, Sequence[float]] = {
        Path(model).name: [x.score for x in sorted(found.standings)],
        "flags": [-sum(bool(result.flags) for result in x.results) for x in found.systems],
        **{
            peer: [fmean((row.peers or {})[peer] for row in system) for system in grid]
            for peer in grid[0][0].peers or ()
        },
    }
    clear = [true[x.system] > true[other] for x in found.standings for other in x.beats]
    return {name: accuracy(own, true) for name, own in means.items()} | {
        "systems": len(grid),
        "segments": len(grid[0]),
        f"{Path(model).name}_told_apart": len(clear),
        f"{Path(model).name}_told_apart_rightly": sum(clear),
    }


def pick_scores(found: Comparison, grid: Grid, best_on_dev: int) -> dict[str, Scores]:
    """People's score of each segment's translation, as each way of choosing has it."""
    scores = people(grid)
    return {
        "pick": scores[found.picks, np.arange(scores.shape[1])],
        "winner": scores[found.standings[0].system],
        "best_on_dev": scores[best_on_dev],
        "oracle": scores.max(0),
        "random": scores.mean(0),
    }


def run(model: str, split: Split, whole: Sequence[str]) -> None:
    """`whole` names the sets to score in full. People's order is always that of the whole set."""
    figures, picked = dict[str, float](), dict[str, dict[str, Scores]]()
    for name in ("wmt23", "wmt24"):
        rated = grids(chosen_rows(name, split, everything=True))
        dev = grids(chosen_rows(name, "dev", everything=True))
        for pair, grid in grids(chosen_rows(name, split, name in whole)).items():
            found = compared(model, grid)
            own = order_figures(model, found, grid, people(rated[pair]).mean(1).tolist())
            figures |= {f"order/{name}/{pair}/{key}": value for key, value in own.items()}
            if pair in dev:
                assert [x[0].system for x in dev[pair]] == [x[0].system for x in grid]
                picked[pair] = pick_scores(found, grid, int(people(dev[pair]).mean(1).argmax()))
    ways = list(next(iter(picked.values())))
    picked["all"] = {way: np.concatenate([x[way] for x in picked.values()]) for way in ways}
    for pair, scores in picked.items():
        start = f"pick/{Path(model).name}/{pair}"
        figures |= {f"{start}/{way}": float(own.mean()) for way, own in scores.items()}
        gains = (scores["pick"] - scores["best_on_dev"])[:, None]
        gain = resample([gains], lambda rows: {"gain": rows.mean()})[0]["gain"]
        ends = {"gain": gain.value, "gain_low": gain.low, "gain_high": gain.high}
        figures |= {f"{start}/{key}": value for key, value in ends.items()}
    figures = {key: round(value, 4) for key, value in figures.items()}
    print(*(f"{key} {value}" for key, value in figures.items()), sep="\n")
    update_results(BENCHMARKS / f"comparison{'-dev' * (split == 'dev')}.json", figures)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", default=["ready"])
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--whole", nargs="+", choices=["wmt23", "wmt24"], default=["wmt23"])
    arguments = parser.parse_args()
    for model in arguments.models:
        run(model, arguments.split, arguments.whole)
