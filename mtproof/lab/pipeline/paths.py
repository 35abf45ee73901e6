"""Where stages read and write, relative to the project. dvc.yaml declares the same paths."""

from pathlib import Path

DATA = Path("data")
FORMAT = Path("mtproof.format")
FORMAT_VERSION = 2
"""Of a project's files. Format 1, of mtproof 0.1.0, had no file that said so."""
CODE = Path("work/code")
WEIGHTS = Path("work/weights")
MODEL_NAMES = Path("work/model_names.txt")
HELD_OUT = Path("work/held_out.txt")
PARALLEL = Path("work/parallel")
SUBWORDS = Path("work/bpe")
QE = Path("work/qe")
LABELLED = Path("work/labelled")
MORE_PAIRS = Path("work/more_pairs")
ROWS = Path("work/rows")
BERT_FEATURES = Path("work/bert")
# A stage cannot drop a dependency, so a tagger with `bert: null` depends on this file.
NO_BERT_FEATURES = BERT_FEATURES / "None"
WORD_VECTORS = Path("work/vectors")
SYSTEMS = Path("work/systems")
PROPOSALS = Path("work/proposals")
MODELS = Path("models")
ALIGNER = MODELS / "aligner"
PREDICTIONS = Path("predictions")
METRICS = Path("metrics")
HEADLINES = METRICS / "headline"
CURVES = Path("plots/curves")
SCATTERS = Path("plots/hter")


def split_file(folder: Path, split: str) -> Path:
    return folder / f"{split}.jsonl"


def prediction_file(model: str, split: str, suffix: str) -> Path:
    return PREDICTIONS / model / f"{split}.{suffix}"
