"""The page that plots the systems, and shows the segments where they differ most."""

from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np

from mtproof.report.comparison import Comparison
from mtproof.report.html_file import result_data, write_html
from mtproof.results.measure import SCORE
from mtproof.text.locales import LocalePair

_SHOWN = 50


def write_comparison_page(output: Path, comparison: Comparison, pair: LocalePair | None) -> None:
    order = [x.system for x in comparison.standings]
    systems = [comparison.systems[x] for x in order]
    scores = np.array([[result.score or 0 for result in x.results] for x in systems])
    # Whichever systems the reader chooses, their widest gaps are among those of some two of them.
    gaps = (np.abs(first - second) for first, second in combinations(scores, 2))
    rows = {row for x in gaps for row in np.argsort(-x, kind="stable")[:_SHOWN].tolist() if x[row]}

    def segment(row: int) -> dict[str, Any]:
        unit = systems[0].units[row]
        translations = [
            {"mt": x.units[row].mt} | result_data(x.results[row], SCORE) for x in systems
        ]
        pick = order.index(comparison.picks[row])
        return {"id": unit.id, "source": unit.source, "translations": translations, "pick": pick}

    data = {
        "verdict": comparison.verdict,
        "systems": list(comparison.records()),
        "mostShown": _SHOWN,
        "segments": list(map(segment, sorted(rows))),
    }
    write_html(output, "comparison", (), f"{len(systems)} systems compared", pair, SCORE, data)
