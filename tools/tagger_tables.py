"""The tables of the word-level benchmark."""

from typing import Any

from tools.figures import Rows, interval, metrics_file, p_value, read_metrics

BENCHMARK = "wmt19-en-de"
LEVELS = {"all": "Words and gaps", "words": "Words", "gaps": "Gaps", "source": "Source"}
DECODINGS = {"viterbi": "Viterbi", "threshold": "threshold"}
SETTINGS = {"-paper": "Paper's settings", "": "Our settings"}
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
# What is added, to which model, and the model that results.
CLAIMS = (
    ("Baseline features", "rnn", "rnn-baseline"),
    ("Baseline features", "rnn-bert", "rnn-baseline-bert"),
    ("BERT", "rnn", "rnn-bert"),
    ("BERT", "rnn-baseline", "rnn-baseline-bert"),
    ("The Transformer", "rnn", "transformer"),
    ("The Transformer", "rnn-baseline-bert", "transformer-baseline-bert"),
)


def _read(name: str) -> Any:
    """Empty for a model that has not run."""
    return read_metrics(BENCHMARK, name) if metrics_file(BENCHMARK, name).exists() else {}


def _on_test(name: str, prefix: str = "test") -> list[str]:
    return [interval(_read(name), f"{prefix}_{level}_f1_mult") for level in LEVELS]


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
        rows += [
            (f"`{model}{suffix}`", label, *_on_test(model + suffix, f"test_{decoding}"))
            for suffix in SETTINGS
            for decoding, label in DECODINGS.items()
            if _read(model + suffix)
        ]
    return rows


def taggers_on_dev(level: str) -> Rows:
    columns = [(suffix, decoding) for suffix in SETTINGS for decoding in DECODINGS]
    rows: Rows = [("Model", "Paper", *(f"{SETTINGS[s]}, {DECODINGS[d]}" for s, d in columns))]
    if level != "gaps":
        baseline = interval(_read("linear"), f"dev_{level}_f1_mult")
        rows.append(("`linear`", *["–"] * len(columns), baseline))
    for model, paper in ON_DEV.items():
        if level in paper:
            scores = (interval(_read(model + s), f"dev_{d}_{level}_f1_mult") for s, d in columns)
            rows.append((f"`{model}`", f"{paper[level]:.2f}", *scores))
    return rows


def tagger_claims() -> Rows:
    def gain(split: str, before: str, after: str) -> str:
        old, new = (_read(name).get(f"{split}_words_f1_mult") for name in (before, after))
        p = _read("comparison").get(f"{split}_words_p_{after}_vs_{before}")
        return "–" if old is None or new is None else f"{new - old:+.3f} ({p_value(p)})"

    columns = [(suffix, split) for suffix in SETTINGS for split in ("dev", "test")]
    rows: Rows = [("Adding", "To", "Paper", *(f"{SETTINGS[s]}, {split}" for s, split in columns))]
    for part, before, after in CLAIMS:
        claimed = ON_DEV[after]["words"] - ON_DEV[before]["words"]
        gains = (gain(split, before + s, after + s) for s, split in columns)
        rows.append((part, f"`{before}`", f"{claimed:+.2f}", *gains))
    return rows


def tagger_costs() -> Rows:
    def cost(name: str) -> str:
        run = _read(f"{name}.training")
        return "{minutes} min, {peak_gigabytes} GB".format(**run) if run else "–"

    return [
        ("Model", *SETTINGS.values()),
        *((f"`{model}`", *(cost(model + suffix) for suffix in SETTINGS)) for model in ON_DEV),
    ]


TABLES = (tagger_headline, taggers_on_test, taggers_on_dev, tagger_claims, tagger_costs)
