"""Run a paper's preset from end to end at its real sizes, for a few updates on stand-in files."""

import json
import subprocess
import sys
import time
from itertools import islice
from pathlib import Path
from typing import Any

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.project.creation import create_project, round_trip_yaml
from mtproof.support.settings import PARAMS, read_yaml
from tools.stand_ins import real_pairs, write_ccmt, write_cwmt, write_vectors

_BRIEF = {"max_updates": 3, "batch_tokens": 256, "pass_tokens": 128}
_TRAIN_ROWS, _DEV_ROWS = 40, 6
_LIKE_CCMT = {"en-zh": "mlqe-v1-en-zh", "zh-en": "wmt18-zh-en"}


def rehearse(preset: str, project: Path) -> dict[str, object]:
    create_project(project, preset)
    yaml, listing, catalog = round_trip_yaml(), project / "data/corpora.yaml", Catalog()
    params, corpora = yaml.load(project / PARAMS), yaml.load(listing)

    def cut(name: str, rows: int, skipped: int = 0) -> str:
        first = corpora[name].get("rows", [1])[0] + skipped
        corpora[f"{name}-{first}"] = dict(corpora[name]) | {"rows": [first, first + rows - 1]}
        return f"{name}-{first}"

    pair = params["pair"]
    if params["pretrain"]:
        write_cwmt(project, real_pairs())
        for split, rows in (("train", _TRAIN_ROWS), ("dev", _DEV_ROWS)):
            segments = list(islice(catalog.read(f"{_LIKE_CCMT[pair]}-{split}"), rows))
            write_ccmt(project / "data/ccmt" / pair / split, segments)
        params["parallel"]["dev"] = [cut(f"wmt18-{pair}-dev", _DEV_ROWS)]
        # More of dev stands in for test, which is kept for finished models.
        params["systems"]["test"] = {"WMT18": cut(f"wmt18-{pair}-dev-strong", _DEV_ROWS, _DEV_ROWS)}
        params["align"]["max_pairs"] = 2000
    else:
        segments = list(islice(catalog.read(params["qe"]["train"][0]), _TRAIN_ROWS))
        write_vectors(project, params["word_vectors"]["source"], (x.source for x in segments))
        write_vectors(project, params["word_vectors"]["target"], (x.mt for x in segments))
        (train,), (dev,) = params["qe"]["train"], params["qe"]["dev"]
        params["qe"] = {
            "train": [cut(train, _TRAIN_ROWS)],
            "dev": [cut(dev, _DEV_ROWS)],
            "test": [],
        }
    for family in ("pretrain", "tunqe", "redecoder", "tagger"):
        for entry in params[family].values():
            entry["training"].update(_BRIEF)
    yaml.dump(params, project / PARAMS)
    yaml.dump(corpora, listing)

    started = time.monotonic()
    subprocess.run([sys.executable, "-m", "dvc", "repro"], cwd=project, check=True)
    return {
        "stages": len(read_yaml(project / "dvc.lock")["stages"]),
        "minutes": round((time.monotonic() - started) / 60, 1),
        "updates": _BRIEF["max_updates"],
        "pairs": _read(project / paths.METRICS / "parallel-text.json")["kept"],
        "models_megabytes": round(megabytes(project / paths.MODELS)),
        "transformer_megabytes": round(megabytes(project / paths.MODELS / "transformer")),
    }


def megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file()) / 1e6


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())
