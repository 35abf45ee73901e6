"""Measure what a run at the papers' scale needs, into benchmarks/scale.json: `make scale`."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.models.translator.config import PretrainConfig
from mtproof.lab.models.translator.fairseq.engine import pretrain_with_fairseq
from mtproof.lab.models.translator.training import ParallelIds, TranslationTask, pretrain
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.corpora import held_out_keys
from mtproof.lab.project.creation import PRESETS, create_project
from mtproof.lab.words.subwords import EOS
from mtproof.support.errors import InputError, exit_on_input_error
from mtproof.support.output import write_lines
from mtproof.support.processes import worker_count
from mtproof.support.settings import read_yaml
from tools.benchmark import english_chinese_project
from tools.rehearsal import megabytes, rehearse
from tools.results import update_results
from tools.stand_ins import real_pairs, repeated, write_cwmt

RESULTS = Path("benchmarks/scale.json")
PREPARED_PAIRS = (100_000, 1_000_000)
BOTH_ENGINES = {
    "max_updates": 500,
    "warmup_updates": 100,
    "batch_tokens": 1024,
    "average": 0.0,
    "mixed_precision": False,
}


def preparation(folder: Path) -> dict[str, object]:
    """The stages of paper-en-zh from CWMT's archives to token ids."""
    pairs, results = real_pairs(), []
    held_out = held_out_keys(Catalog(), read_yaml(PRESETS / "parts/common.yaml")["held_out"])
    for count in PREPARED_PAIRS:
        project = folder / str(count)
        create_project(project, "paper-en-zh")
        write_cwmt(project, list(repeated(pairs, count)))
        write_lines(project / paths.HELD_OUT, held_out)
        seconds, peaks = zip(
            _stage(project, "tokenize_parallel"), _stage(project, "bpe", "transformer"), strict=True
        )
        ids = ParallelIds(project / paths.SUBWORDS / "transformer", "train")
        results.append(
            {
                "pairs": count,
                "kept": len(ids.lengths),
                "target_pieces": ids.target_pieces(range(len(ids.lengths))),
                "tokenize_seconds": round(seconds[0]),
                "bpe_seconds": round(seconds[1]),
                "peak_megabytes": round(max(peaks)),
                "archive_megabytes": round(megabytes(project / "data/cwmt")),
                "text_megabytes": round(megabytes(project / paths.PARALLEL)),
                "ids_megabytes": round(megabytes(project / paths.SUBWORDS)),
            }
        )
    return {"workers": worker_count(), "runs": results}


def _stage(project: Path, name: str, *arguments: str) -> tuple[float, float]:
    """Seconds, and the peak megabytes of all its processes together."""
    started, peak = time.monotonic(), 0
    stage = psutil.Popen([sys.executable, "-m", f"stages.{name}", *arguments], cwd=project)
    while stage.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(x.memory_info().rss for x in (stage, *stage.children(True))))
        time.sleep(0.2)
    if stage.returncode:
        raise subprocess.CalledProcessError(stage.returncode, stage.args)
    return time.monotonic() - started, peak / 1e6


def engines(folder: Path) -> dict[str, object]:
    """The benchmarks' Transformer, briefly trained by each engine. Our code judges both."""
    project = english_chinese_project(paths.SUBWORDS / "transformer")
    ids = project / paths.SUBWORDS / "transformer"
    settings = read_yaml(PRESETS / "parts/common.yaml")["pretrain"]["transformer"]
    config = PretrainConfig(**settings | {"training": settings["training"] | BOTH_ENGINES})
    dev, losses = ParallelIds(ids, "dev"), {}
    for engine, run in (
        ("mtproof", partial(pretrain, config, ids)),
        ("fairseq", partial(pretrain_with_fairseq, config, ids, folder)),
    ):
        model, _ = run()
        model.network.requires_grad_(False)
        losses[engine] = round(-TranslationTask(model, dev, dev).check().merit, 3)
    losses["unigram"] = round(_unigram_loss(ids), 3)
    return {"project": project.name, "training": BOTH_ENGINES, "dev_loss": losses}


def _unigram_loss(ids: Path) -> float:
    train, dev = (
        np.concatenate([[*target, EOS] for target in ParallelIds(ids, split).side(1)])
        for split in ("train", "dev")
    )
    counts = np.bincount(train, minlength=len(Vocabulary.load(ids).target)) + 1
    return float(-np.log(counts / counts.sum())[dev].mean())


PARTS: dict[str, Callable[[Path], dict[str, object]]] = {
    "preparation": preparation,
    "engines": engines,
    **{name: partial(rehearse, name) for name in ("paper-en-zh", "paper-zh-en", "paper-en-de")},
}

if __name__ == "__main__":
    with exit_on_input_error():
        for name in sys.argv[1:] or PARTS:
            if name not in PARTS:
                raise InputError(f"There is no part named {name}. Choose from {', '.join(PARTS)}.")
            with TemporaryDirectory() as scratch:
                result = PARTS[name](Path(scratch))
            update_results(RESULTS, {name: result})
