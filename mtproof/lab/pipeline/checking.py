"""The stage that begins every run: it checks the params, and looks for new code and weights."""

from pathlib import Path

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.fingerprints import weight_sources, write_fingerprints
from mtproof.lab.pipeline.params import check_params
from mtproof.lab.pipeline.stage import stage
from mtproof.support.errors import InputError
from mtproof.support.output import write_lines
from mtproof.support.progress import report
from mtproof.support.settings import PARAMS, read_yaml


@stage
def check() -> None:
    if paths.FORMAT.exists() and paths.FORMAT.read_text().strip() != str(paths.FORMAT_VERSION):
        raise InputError("Another release of mtproof made this project. Run: mtproof upgrade")
    params = read_yaml(PARAMS)
    write_lines(paths.MODEL_NAMES, check_params(params, Catalog()))
    write_lines(paths.NO_BERT_FEATURES, ["What a tagger with `bert: null` depends on"])
    paths.PREDICTIONS.mkdir(exist_ok=True)  # `compare` depends on it, even if it stays empty.
    write_fingerprints(params)
    for name, sources in weight_sources(params):
        for source in sources:
            if Path(source).resolve().is_relative_to(paths.MODELS.resolve()):
                report(f"warning: if this run changes {source}, {name} follows in the next run.")
