"""Measure the speed ratios, and write benchmarks/speed.json: `make speed`."""

import os
import platform
import sys
import time
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import torch
from sacrebleu.metrics.lib_ter import translation_edit_rate

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.models.mender import Mender
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.translating import translate
from mtproof.lab.pipeline import paths
from mtproof.support.errors import InputError, exit_on_input_error
from mtproof.text.ter import ter_edits
from tools.benchmark import english_chinese_project
from tools.fairseq_speed import against_fairseq
from tools.results import update_results
from tools.score_speed import fast_against_peers
from tools.serve_speed import server_against_command

RESULTS = Path("benchmarks/speed.json")
RUNS = 3
TER_ROWS = 100
REDECODED_ROWS = 200


def ter_against_sacrebleu() -> dict[str, object]:
    segments = islice(Catalog().read("wmt18-zh-en-dev"), TER_ROWS)
    pairs = [(x.mt.lower().split(), x.reference.lower().split()) for x in segments]

    def rate(edits: Callable[[list[str], list[str]], object]) -> float:
        started = time.perf_counter()
        for pair in pairs:
            edits(*pair)
        return len(pairs) / (time.perf_counter() - started)

    rates = [(rate(ter_edits), rate(translation_edit_rate)) for _ in range(RUNS)]
    ours, theirs = map(median, zip(*rates, strict=True))
    return {"ratio": round(ours / theirs, 2), "segments_per_second": [round(ours), round(theirs)]}


def redecode_against_translate() -> dict[str, object]:
    """Raw text in and out, and both in torch."""
    project = english_chinese_project(paths.MODELS / "guarded")
    models, corpus = (
        project / paths.MODELS,
        "wmt18-en-zh-dev-strong" if project.name else "sample-dev",
    )
    translator, mender = Translator.load(models / "transformer"), Mender.load(models / "guarded")
    segments = next(iter(Catalog().read_systems(corpus).values()))[:REDECODED_ROWS]
    jobs: dict[str, Callable[[], Iterable[object]]] = {
        "translate": lambda: translate(translator, (x.source for x in segments), beam=5),
        "paper": lambda: mender.stream(segments, mode="paper"),
        "guarded": lambda: mender.stream(segments, margin=0.5),
    }
    runs: dict[str, list[float]] = {name: [] for name in jobs}
    for name in list(jobs) * (1 + RUNS):
        started = time.perf_counter()
        runs[name].append(len(list(jobs[name]())) / (time.perf_counter() - started))
    rates = {name: median(own[1:]) for name, own in runs.items()}  # The first loads tokenisers.
    return {
        "redecode_vs_translate": round(rates["paper"] / rates["translate"], 2),
        "guarded_vs_translate": round(rates["guarded"] / rates["translate"], 2),
        "redecode": {
            "project": project.name,
            "text": corpus,
            "sentences": len(segments),
            "threads": torch.get_num_threads(),
            "sentences_per_second": {name: round(rate, 1) for name, rate in rates.items()},
        },
    }


def _fairseq() -> dict[str, object]:
    with TemporaryDirectory() as scratch:
        pretrained = english_chinese_project(paths.MODELS / "transformer")
        return against_fairseq(pretrained, Path(scratch), RUNS)


PARTS: dict[str, Callable[[], dict[str, object]]] = {
    "score": fast_against_peers,
    "ter": lambda: {"ter_vs_sacrebleu": ter_against_sacrebleu()},
    "redecode": redecode_against_translate,
    "fairseq": _fairseq,
    "serve": server_against_command,
}

if __name__ == "__main__":
    with exit_on_input_error():
        for name in sys.argv[1:] or PARTS:
            if name not in PARTS:
                raise InputError(f"There is no part named {name}. Choose from {', '.join(PARTS)}.")
            machine = {"hardware": f"{os.cpu_count()} {platform.machine()} cores", "runs": RUNS}
            update_results(RESULTS, machine | PARTS[name]())
