"""The tables of the word-level benchmark."""

from typing import Any

from tools.figures import Rows, interval, p_value, read_metrics

BENCHMARK = "wmt19-en-de"
LEVELS = {"all": "Words and gaps", "words": "Words", "gaps": "Gaps", "source": "Source"}
DECODINGS = {"viterbi": "Viterbi", "threshold": "threshold"}
# F1-mult of MIPT's submissions at each level, as tests/test_real_data.py rescores them.
SUBMISSIONS = {
    "rnn-baseline-bert": (0.3025, 0.3117, 0.1097, 0.2600),
    "transformer-baseline-bert": (0.3285, 0.3277, 0.1219, 0.2662),
}
# Mosyagin and Logacheva's Tables 2 to 4: F1-mult on dev.
ON_DEV = {
    "rnn": {"words": 0.23, "source": 0.19},
    "rnn-baseline": {"words": 0.28, "source": 0.23},
    "rnn-bert": {"words": 0.25, "source": 0.20},
    "rnn-baseline-bert": {"words": 0.30, "source": 0.25, "gaps": 0.14},
    "transformer": {"words": 0.23, "source": 0.20},
    "transformer-baseline-bert": {"words": 0.33, "source": 0.25, "gaps": 0.14},
}
# What is added, to which run, and the run that results. The two of a row are trained alike.
CLAIMS = (
    ("Baseline features", "rnn", "rnn-baseline"),
    ("Baseline features", "rnn-bert", "rnn-baseline-bert"),
    ("BERT", "rnn", "rnn-bert"),
    ("BERT", "rnn-baseline", "rnn-baseline-bert"),
    ("The Transformer", "rnn", "transformer"),
    ("The Transformer", "rnn-baseline-bert-paper", "transformer-baseline-bert-paper"),
)


def _read(name: str) -> Any:
    return read_metrics(BENCHMARK, name)


def _runs(model: str) -> list[str]:
    return [f"{model}-paper", model] if model in SUBMISSIONS else [model]


def _decoding(run: str) -> str:
    """The one that the run saved, and chose its weights by."""
    return DECODINGS["viterbi" if run.endswith("-paper") else "threshold"]


def _on_test(name: str) -> list[str]:
    return [interval(_read(name), f"test_{level}_f1_mult") for level in LEVELS]


def _baseline_on_test() -> list[str]:
    pooled, words, _, source = _on_test("linear")
    return [pooled, words, "–", source]  # It tags no gaps.


def tagger_headline() -> Rows:
    best = max(SUBMISSIONS, key=lambda name: _read(name)["dev_all_f1_mult"])
    return [
        ("Test F1-mult, WMT19 en-de", *LEVELS.values()),
        ("`linear`", *_baseline_on_test()),
        ("MIPT's best submission", *(f"{x:.3f}" for x in max(SUBMISSIONS.values()))),
        (f"`{best}`", *_on_test(best)),
    ]


def taggers_on_test() -> Rows:
    rows: Rows = [("Model", "Decoding", *LEVELS.values())]
    rows.append(("`linear`", "threshold", *_baseline_on_test()))
    for model, submitted in SUBMISSIONS.items():
        rows.append((f"MIPT's {model}", "Viterbi", *(f"{x:.4f}" for x in submitted)))
        rows += [(f"`{name}`", _decoding(name), *_on_test(name)) for name in _runs(model)]
    return rows


def taggers_on_dev(level: str) -> Rows:
    rows: Rows = [("Model", "Paper", *(f"Ours by {label}" for label in DECODINGS.values()))]
    if level != "gaps":
        rows.append(("`linear`", "–", "–", interval(_read("linear"), f"dev_{level}_f1_mult")))
    for model, paper in ON_DEV.items():
        for name in _runs(model) if level in paper else ():
            scores = (interval(_read(name), f"dev_{way}_{level}_f1_mult") for way in DECODINGS)
            rows.append((f"`{name}`", f"{paper[level]:.2f}", *scores))
    return rows


def tagger_claims() -> Rows:
    def gain(split: str, before: str, after: str) -> str:
        old, new = (_read(name)[f"{split}_words_f1_mult"] for name in (before, after))
        p = _read("comparison")[f"{split}_words_p_{after}_vs_{before}"]
        return f"{new - old:+.3f} ({p_value(p)})"

    rows: Rows = [("Adding", "To", "Decoding", "Paper, dev", "Ours, dev (p)", "Ours, test (p)")]
    for part, before, after in CLAIMS:
        old, new = (ON_DEV[name.removesuffix("-paper")]["words"] for name in (before, after))
        gains = (gain(split, before, after) for split in ("dev", "test"))
        rows.append((part, f"`{before}`", _decoding(before), f"{new - old:+.2f}", *gains))
    return rows


def taggers_by_own_aligner() -> Rows:
    rows: Rows = [("Model", "Alignments", *LEVELS.values())]
    for name in SUBMISSIONS:
        for prefix, links in (("dev", "WMT19's"), ("dev_own_aligner", "ours")):
            scores = (interval(_read(name), f"{prefix}_{level}_f1_mult") for level in LEVELS)
            rows.append((f"`{name}`", links, *scores))
    return rows


def tagger_costs() -> Rows:
    rows: Rows = [("Model", "Minutes", "Peak GB")]
    for name in (name for model in ON_DEV for name in _runs(model)):
        run = _read(f"{name}.training")
        rows.append((f"`{name}`", run["minutes"], run["peak_gigabytes"]))
    return rows


TABLES = (
    tagger_headline,
    taggers_on_test,
    taggers_on_dev,
    tagger_claims,
    taggers_by_own_aligner,
    tagger_costs,
)
