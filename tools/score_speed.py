"""`score` with the shipped model, beside a plain pass of its encoder through transformers."""

import os
import time
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from transformers import AutoModel, AutoTokenizer

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.models.multitask.config import Config
from mtproof.support.output import write_lines
from mtproof.tasks.scorer import Scorer
from tools.timing import alternating, run_mtproof

ROWS_OF_EACH_PAIR = 15
PEER_BATCH = 16


def against_transformers(runs: int) -> dict[str, object]:
    """Ours is from text to results. The peer's is its tokeniser and its 12 layers."""
    corpora = (Catalog().read(f"mlqe-v2-{pair}-dev") for pair in Scorer.load().model.pairs)
    pairs = [(x.source, x.mt) for own in corpora for x in islice(own, ROWS_OF_EACH_PAIR)]
    tokenizer = AutoTokenizer.from_pretrained(Config().encoder)
    pairs.sort(key=lambda pair: len(tokenizer(*pair).input_ids))
    sources, translations = map(list, zip(*pairs, strict=True))
    with TemporaryDirectory() as scratch:
        start_up = _start_up(sources, translations, Path(scratch))
    peer = AutoModel.from_pretrained(Config().encoder, dtype=torch.float32).eval()

    def ours(_: int) -> float:
        scorer = Scorer.load()  # Anew, or it would remember the segments.
        scorer.score(["Start-up"], ["启动"])
        started = time.perf_counter()
        scorer.score(sources, translations)
        return len(pairs) / (time.perf_counter() - started)

    @torch.inference_mode()
    def theirs(_: int) -> float:
        started = time.perf_counter()
        for first in range(0, len(pairs), PEER_BATCH):
            sides = (side[first : first + PEER_BATCH] for side in (sources, translations))
            peer(**tokenizer(*sides, padding=True, return_tensors="pt"))
        return len(pairs) / (time.perf_counter() - started)

    rates = alternating(ours, theirs, runs)
    return {
        "score_vs_transformers": round(rates[0] / rates[1], 2),
        "score": {
            "segments": len(pairs),
            "threads": torch.get_num_threads(),
            "precision": ["int8", "float32"],
            "segments_per_second": [round(rate, 1) for rate in rates],
            **start_up,
        },
    }


def _start_up(sources: list[str], translations: list[str], folder: Path) -> dict[str, object]:
    """One segment, with an empty cache of exports and again. Then all of them, for the memory."""
    environment, measured = os.environ | {"MTPROOF_CACHE": str(folder)}, []
    for rows in (1, 1, len(sources)):
        write_lines(folder / "source", sources[:rows])
        write_lines(folder / "mt", translations[:rows])
        files = "-s", folder / "source", "-t", folder / "mt"
        measured.append(run_mtproof("score", *files, environment=environment))
    first, second, whole = measured
    return {
        "seconds_to_first_result": [round(first[0], 1), round(second[0], 1)],
        "peak_megabytes": [round(first[1]), round(whole[1])],
    }
