"""Where stages read and write, relative to the project. dvc.yaml declares the same paths."""

from pathlib import Path

VERSION = Path("mtproof.version")
CHECKED = Path("work/checked.txt")
MODEL_NAMES = Path("work/model_names.txt")
HELD_OUT = Path("work/held_out.txt")
PARALLEL = Path("work/parallel")
SUBWORDS = Path("work/bpe")
QE = Path("work/qe")
LABELLED = Path("work/labelled")
MODELS = Path("models")
ALIGNER = MODELS / "aligner"
PREDICTIONS = Path("predictions")
METRICS = Path("metrics")
CURVES = Path("plots/curves")
SCATTERS = Path("plots/hter")


def split_file(folder: Path, split: str) -> Path:
    return folder / f"{split}.jsonl"
