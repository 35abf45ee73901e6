"""The tables of the sentence-level benchmarks."""

from typing import Any

from tools.figures import Rows, interval, p_value, read_metrics

BENCHMARKS = {"en-zh": "wmt20-en-zh", "zh-en": "news-zh-en"}
MODELS = ("linear", "tunqe-sep", "tunqe", "tunqe-bert")
# Chen et al.'s Table 4: Pearson and Spearman on CCMT2020's dev sets.
TABLE_4 = {
    "en-zh": {
        "tunqe-sep": (0.4476, 0.3128),
        "tunqe": (0.5055, 0.3555),
        "tunqe-bert": (0.5322, 0.3785),
    },
    "zh-en": {
        "tunqe-sep": (0.4877, 0.4277),
        "tunqe": (0.5888, 0.4806),
        "tunqe-bert": (0.5735, 0.4721),
    },
}


def _read(pair: str, name: str) -> Any:
    return read_metrics(BENCHMARKS[pair], name)


def _p_value(pair: str, second: str, first: str) -> str:
    return p_value(_read(pair, "comparison").get(f"test_p_{second}_vs_{first}"))


def headline() -> Rows:
    return [
        ("Test Pearson", "en-zh, HTER", "zh-en, TER against a reference"),
        *(
            (f"`{name}`", *(interval(_read(pair, name), "test_pearson") for pair in BENCHMARKS))
            for name in MODELS
        ),
    ]


def table_4(pair: str) -> Rows:
    ours = "Dev Pearson", "Test Pearson", "Test Spearman", "p against `linear`"
    rows: Rows = [("Model", "Paper's Pearson", "Paper's Spearman", *ours)]
    for name in MODELS:
        paper = [f"{value:.4f}" for value in TABLE_4[pair].get(name, ())] or ["–", "–"]
        keys = "dev_pearson", "test_pearson", "test_spearman"
        scores = (interval(_read(pair, name), key) for key in keys)
        rows.append((f"`{name}`", *paper, *scores, _p_value(pair, name, "linear")))
    return rows


def paper_settings(pair: str) -> Rows:
    rows: Rows = [("Model", "Dev Pearson", "Test Pearson", "Test Pearson with our departures")]
    for name in MODELS[1:]:
        paper, ours = _read(pair, f"{name}-paper"), _read(pair, name)
        scores = (paper, "dev_pearson"), (paper, "test_pearson"), (ours, "test_pearson")
        rows.append((f"`{name}-paper`", *(interval(*score) for score in scores)))
    return rows


def joint_against_sep() -> Rows:
    rows: Rows = [("Direction", "Settings", "Gain on dev", "Gain on test", "p on test")]
    for pair, suffix in (("en-zh", ""), ("en-zh", "-paper"), ("zh-en", "")):
        names = f"tunqe{suffix}", f"tunqe-sep{suffix}"
        joint, sep = (_read(pair, name) for name in names)
        gains = (f"{joint[key] - sep[key]:+.3f}" for key in ("dev_pearson", "test_pearson"))
        rows.append((pair, "the paper's" if suffix else "ours", *gains, _p_value(pair, *names)))
    return rows


def data_sizes() -> Rows:
    rows: Rows = [("Direction", "Pretraining pairs", "QE train", "QE dev", "QE test")]
    for pair in BENCHMARKS:
        qe = _read(pair, "qe-text")
        counts = _read(pair, "parallel-text")["kept"], qe["kept"], qe["dev"], qe["test"]
        rows.append((pair, *(f"{count:,}" for count in counts)))
    return rows


def pretraining() -> Rows:
    rows: Rows = [("Direction", "Dev loss", "BLEU", "chrF", "BLEU and chrF of the copied source")]
    for pair in BENCHMARKS:
        run = _read(pair, "transformer")
        scores = f"{run['dev_loss']:.2f}", interval(run, "dev_bleu", 1), f"{run['dev_chrf']:.1f}"
        baseline = f"{run['copied_source_bleu']:.1f}, {run['copied_source_chrf']:.1f}"
        rows.append((pair, *scores, baseline))
    return rows


TABLES = (headline, table_4, paper_settings, joint_against_sep, data_sizes, pretraining)
