"""Fill the tables of the docs from the benchmarks' metrics: `make docs`.

Given a folder of metrics, print its models' scores instead.
"""

import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

Rows = list[Sequence[object]]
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
_MARKED = re.compile(r"(<!-- table: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)


def _read(pair: str, name: str) -> Any:
    return json.loads(Path("benchmarks", BENCHMARKS[pair], "metrics", f"{name}.json").read_bytes())


def _interval(metrics: Any, key: str, digits: int = 3) -> str:
    if metrics.get(key) is None:
        return "–"
    value, low, high = (f"{metrics[key + end]:.{digits}f}" for end in ("", "_low", "_high"))
    return f"{value} [{low}, {high}]"


def _p_value(pair: str, second: str, first: str) -> str:
    p_value = _read(pair, "comparison").get(f"test_p_{second}_vs_{first}")
    return "–" if p_value is None else "< 0.001" if p_value < 0.001 else f"{p_value:.3f}"


def headline() -> Rows:
    return [
        ("Test Pearson", "en-zh, HTER", "zh-en, TER against a reference"),
        *(
            (f"`{name}`", *(_interval(_read(pair, name), "test_pearson") for pair in BENCHMARKS))
            for name in MODELS
        ),
    ]


def table_4(pair: str) -> Rows:
    ours = "Dev Pearson", "Test Pearson", "Test Spearman", "p against `linear`"
    rows: Rows = [("Model", "Paper's Pearson", "Paper's Spearman", *ours)]
    for name in MODELS:
        paper = [f"{value:.4f}" for value in TABLE_4[pair].get(name, ())] or ["–", "–"]
        keys = "dev_pearson", "test_pearson", "test_spearman"
        scores = (_interval(_read(pair, name), key) for key in keys)
        rows.append((f"`{name}`", *paper, *scores, _p_value(pair, name, "linear")))
    return rows


def paper_settings(pair: str) -> Rows:
    rows: Rows = [("Model", "Dev Pearson", "Test Pearson", "Test Pearson with our departures")]
    for name in MODELS[1:]:
        paper, ours = _read(pair, f"{name}-paper"), _read(pair, name)
        scores = (paper, "dev_pearson"), (paper, "test_pearson"), (ours, "test_pearson")
        rows.append((f"`{name}-paper`", *(_interval(*score) for score in scores)))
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
        scores = f"{run['dev_loss']:.2f}", _interval(run, "dev_bleu", 1), f"{run['dev_chrf']:.1f}"
        baseline = f"{run['copied_source_bleu']:.1f}, {run['copied_source_chrf']:.1f}"
        rows.append((pair, *scores, baseline))
    return rows


def speed() -> Rows:
    speeds = json.loads(Path("benchmarks/speed.json").read_bytes())
    score, ter = speeds["score_ten_times_the_rows"], speeds["ter_vs_sacrebleu"]
    rows = "{1:,} against {0:,} rows".format(*score["rows"])
    seconds = "{1} s and {0} s".format(*score["seconds"])
    return [
        (f"On {speeds['hardware']}", "Ratio", "From"),
        (
            f"Time of `score`, {rows}",
            score["time_ratio"],
            f"{seconds}, less {score['start_seconds']} s to start",
        ),
        (
            "Its peak memory",
            score["memory_ratio"],
            "{1} MB and {0} MB".format(*score["peak_megabytes"]),
        ),
        (
            "Speed of TER against sacrebleu's",
            ter["ratio"],
            "{} and {} segments/s".format(*ter["segments_per_second"]),
        ),
    ]


_TABLES: dict[str, Callable[..., Rows]] = {
    table.__name__: table
    for table in (
        headline,
        table_4,
        paper_settings,
        joint_against_sep,
        data_sizes,
        pretraining,
        speed,
    )
}


def _markdown(rows: Rows) -> str:
    header, *body = rows
    lines: Iterable[Sequence[object]] = (header, ["---"] * len(header), *body)
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def pages() -> list[Path]:
    return [Path("README.md"), *sorted(Path("docs").glob("*.md"))]


def filled(page: str) -> str:
    """`<!-- table: NAME ARGUMENTS -->` and `<!-- end -->` mark a table's place."""

    def fill(match: re.Match[str]) -> str:
        name, *arguments = match[2].split()
        return match[1] + _markdown(_TABLES[name](*arguments)) + match[3]

    return _MARKED.sub(fill, page)


def print_scores(folder: Path) -> None:
    print(f"\n{'Pearson':24}{'dev':26}test")
    for file in sorted(folder.glob("*.json")):
        metrics = json.loads(file.read_bytes())
        if {"dev_pearson", "test_pearson"} & set(metrics):
            dev, test = (_interval(metrics, f"{split}_pearson") for split in ("dev", "test"))
            print(f"{file.stem:24}{dev:26}{test}")


if __name__ == "__main__":
    if sys.argv[1:]:
        print_scores(Path(sys.argv[1]))
    else:
        for path in pages():
            path.write_text(filled(path.read_text("utf-8")), "utf-8")
