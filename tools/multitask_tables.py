"""The tables of the multitask benchmarks, of approval, and of training on one's own file."""

from tools.figures import Rows, interval, read_metrics, read_results
from tools.tagger_tables import LEVELS

_MODELS = ("linear", "memory", "multitask", "stacked")
_ON_TEST = ("test_pearson", *(f"test_{level}_f1_mult" for level in LEVELS))
# Pearson, then each level. tests/test_real_data.py rescores WMT19's.
_OTHERS: dict[str, dict[str, tuple[float | None, ...]]] = {
    "wmt19-en-de": {
        "ETRI's submissions": (0.5260, 0.4061, 0.4222, 0.2307, 0.3946),
        "The winning ensemble": (0.5718, 0.4752, 0.4851, 0.2459, 0.4455),
        "Our target": (0.53, 0.41, None, 0.18, 0.36),
    },
    "wmt20-en-zh": {
        "TransQuest, XLM-R large": (0.5910, 0.6402, None, None, None),
        "Tencent, tied first": (0.664, None, None, None, None),
        "Our target": (0.61, None, None, None, None),
    },
}


def _on_test(metrics: dict[str, float], keys: tuple[str, ...]) -> list[str]:
    return [interval(metrics, key) if metrics[key] else "–" for key in keys]  # Or tags no gaps


def multitask_scores(benchmark: str) -> Rows:
    rows: Rows = [("Model", "Dev Pearson", "Dev words", "Test Pearson", *LEVELS.values())]
    for name in _MODELS:
        dev = test = read_metrics(benchmark, name)
        prefix = "dev"
        if name == "stacked":
            dev, prefix = read_metrics(benchmark, f"{name}.training"), "dev_cross_validated"
        on_dev = (f"{dev[f'{prefix}_{key}']:.3f}" for key in ("pearson", "words_f1_mult"))
        rows.append((f"`{name}`", *on_dev, *_on_test(test, _ON_TEST)))
    for name, scores in _OTHERS[benchmark].items():
        rows.append((name, "–", "–", *(f"{x:.3f}" if x else "–" for x in scores)))
    return rows


def multitask_headline() -> Rows:
    keys = tuple(key for key in _ON_TEST if "words" not in key)
    header = "en-de Pearson", "Words and gaps", "Gaps", "Source", "en-zh Pearson"
    rows: Rows = [("Test, WMT19 en-de and WMT20 en-zh", *header)]
    for name in _MODELS:
        scores = [read_metrics("wmt19-en-de", name)[key] for key in keys]
        scores.append(read_metrics("wmt20-en-zh", name)["test_pearson"])
        rows.append((f"`{name}`", *(f"{x:.3f}" if x else "–" for x in scores)))
    return rows


def approval_draws() -> Rows:
    keys, studies = ("median_share", "median_risk", "draws_over_risk"), read_results("approval")
    return [
        ("Model", "Median share approved", "Median risk", "Draws whose risk is over 15%"),
        *((f"`{name}`", *(f"{x[k]:.1%}" for k in keys)) for name, x in studies.items()),
    ]


def approval_drift() -> Rows:
    rows: Rows = [("Model", "Counted on", "All over the limit", "Share approved", "Risk")]
    for name in ("linear", "multitask"):  # A stack is fitted on dev.
        for split, shares in read_results("approval")[name]["calibrated_on_dev"].items():
            rows.append((f"`{name}`", split, *(f"{x:.1%}" for x in shares)))
    return rows


def own_data() -> Rows:
    results = read_results("own_data")
    return [
        (f"On {results['qe-text']['test']:,} held-out rows", "Pearson", *LEVELS.values()),
        *((f"`{x}`", *_on_test(results[x], _ON_TEST)) for x in ("linear", "ready", "own")),
    ]


TABLES = (multitask_scores, multitask_headline, approval_draws, approval_drift, own_data)
