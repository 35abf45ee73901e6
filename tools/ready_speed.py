"""The speed and memory of `ready` beside `ready-hter`, in one run: part of `make ready_scores`."""

import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import mtproof
from mtproof.support.output import write_json, write_lines
from tools.ready_scores import chosen_rows
from tools.results import BENCHMARKS
from tools.timing import alternating, run_mtproof

MODELS = ("ready", "ready-hter")
SEGMENTS, RUNS = 150, 3


def _rate(model: str, sources: list[str], translations: list[str], _: int) -> float:
    """In CPU time, which other work on the machine disturbs less."""
    scorer = mtproof.load(model)
    scorer.score(["Start-up"], ["Anlauf"], pair="en-de")
    started = time.process_time()
    scorer.score(sources, translations, pair="en-de")
    return len(sources) / (time.process_time() - started)


def main() -> None:
    rows = [row for row in chosen_rows("wmt22", "dev") if row.pair == "en-de"][:SEGMENTS]
    texts = [row.source for row in rows], [row.mt for row in rows]
    with TemporaryDirectory() as scratch:  # First, since a child inherits this process's peak.
        source, mt = Path(scratch, "source"), Path(scratch, "mt")
        write_lines(source, texts[0])
        write_lines(mt, texts[1])
        options = "-l", "en-de", "-s", source, "-t", mt
        peaks = [run_mtproof("score", "-m", model, *options)[1] for model in MODELS]
    new, old = (partial(_rate, model, *texts) for model in MODELS)
    rates = alternating(new, old, RUNS)
    results = {
        model: {"segments_per_cpu_second": round(rate, 1), "peak_megabytes": round(peak)}
        for model, rate, peak in zip(MODELS, rates, peaks, strict=True)
    }
    write_json(BENCHMARKS / "ready" / "speed.json", {"segments": len(rows)} | results)


if __name__ == "__main__":
    main()
