"""Plot the taggers' committed learning curves by both decodings: `make docs`."""

from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure

from mtproof.support.settings import read_yaml
from tools.results import BENCHMARKS

CURVES = BENCHMARKS / "wmt19-en-de/plots/curves"
PICTURE = Path("docs/papers/tagger-curves.png")
_ROWS = {"f1_mult": "Words' F1-mult on dev", "bad_share": "Share of words marked BAD"}
_DECODINGS = {"viterbi": "Viterbi", "threshold": "Threshold"}


def plot() -> Figure:
    files = sorted(CURVES.glob("*.csv"))
    published = read_yaml(BENCHMARKS / "published.yaml")["taggers"]
    figure = Figure((2.5 + 3 * len(files), 5.2), layout="constrained")
    grid = figure.subplots(len(_ROWS), len(files), sharex="col", sharey="row", squeeze=False)
    for file, column in zip(files, grid.T, strict=True):
        curve = pd.read_csv(file)
        for (figures, label), axes in zip(_ROWS.items(), column, strict=True):
            for decoding, name in _DECODINGS.items():
                axes.plot(curve["epoch"], curve[f"dev_{decoding}_{figures}"], ".-", label=name)
            axes.set(xlabel="Epoch", ylabel=label)
            axes.set_xlim(left=0)
            axes.grid(alpha=0.3)
            axes.label_outer()
        paper = published[file.stem.rpartition("-")[0]]["words"]
        column[0].axhline(paper, color="black", linestyle=":", label="The paper's Viterbi")
        column[0].set_title(file.stem, fontsize="medium")
    figure.legend(*grid[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=3)
    return figure


if __name__ == "__main__":
    plot().savefig(PICTURE, dpi=90)
