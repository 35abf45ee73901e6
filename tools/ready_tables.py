"""The tables of the shipped model, and of the flags."""

from statistics import fmean
from typing import Any

from mtproof.checks.flags import FLAGS
from tools.figures import Rows, interval, read_metrics, read_results

_MAIN_PAIR = "en-de"
_LEVELS = ("words", "gaps", "source")


def _by_pair() -> dict[str, tuple[Any, Any]]:
    """The metrics of `ready`, and of the baseline."""
    own = read_metrics("ready", "ready")
    others = {pair: (x, x["linear"]) for pair, x in own.items() if isinstance(x, dict)}
    return {_MAIN_PAIR: (own, read_metrics("ready", "linear")), **others}


def _mean(side: int, key: str) -> str:
    return f"{fmean(models[side][key] for models in _by_pair().values()):.3f}"


def ready_scores() -> Rows:
    keys = [f"test_{level}_f1_mult" for level in _LEVELS]
    rows: Rows = [
        ("Test", "Pearson", "`linear`", "Words", "`linear`", "Gaps", "Source", "`linear`")
    ]
    columns = [(0, "test_pearson"), (1, "test_pearson")]
    columns += [(side, key) for key in keys for side in (0, 1) if not (side and "gaps" in key)]
    for pair, models in _by_pair().items():
        others = (f"{models[side][key]:.3f}" for side, key in columns[1:])
        rows.append((pair, interval(models[0], "test_pearson"), *others))
    return [*rows, ("Mean", *(_mean(*column) for column in columns))]


def ready_headline() -> Rows:
    pairs = _by_pair()
    rows: Rows = [("Test Pearson, MLQE-PE v2", *pairs, "Mean")]
    for side, name in ((1, "`linear`"), (0, "`ready`")):
        scores = (f"{models[side]['test_pearson']:.3f}" for models in pairs.values())
        rows.append((name, *scores, _mean(side, "test_pearson")))
    return rows


def ready_damage() -> Rows:
    kinds = read_metrics("ready", "robustness")["damage"]
    return [
        ("Damage", "Segments", "Scores worse than the MT", "Has a flag"),
        *(
            (k.title(), x["rows"], f"{x['worse']:.1%}", f"{x['flagged']:.1%}")
            for k, x in kinds.items()
        ),
    ]


def ready_raw_text() -> Rows:
    raw = read_metrics("ready", "robustness")["raw_text"]
    return [
        ("Pearson, tokenised", "Pearson, raw", "Mean difference in a segment's HTER"),
        [f"{raw[key]:.3f}" for key in ("tokenized_pearson", "raw_pearson", "mean_difference")],
    ]


def ready_fast_path() -> Rows:
    paths = read_metrics("ready", "robustness")["fast_path"]
    return [
        (f"On {paths['rows']} dev segments", "Pearson", *map(str.title, _LEVELS)),
        *((x, *(f"{value:.3f}" for value in paths[x].values())) for x in ("float32", "int8")),
    ]


def flag_rates(split: str) -> Rows:
    return [
        ("% of rows", "Rows", *(f"`{flag}`" for flag in FLAGS), "Digits", "Found"),
        *(
            (name, f"{x['rows']:,}", *(f"{100 * x[k]:.1f}" for k in (*FLAGS, "digits", "found")))
            for name, x in read_results("flags")[split].items()
        ),
    ]


TABLES = (ready_scores, ready_headline, ready_damage, ready_raw_text, ready_fast_path, flag_rates)
