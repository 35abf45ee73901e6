"""Refuse bad params before any other stage starts."""

from mtproof import __version__
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.params import check_params
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_lines
from mtproof.support.progress import report
from mtproof.support.settings import PARAMS, read_yaml

with exit_on_input_error():
    write_lines(paths.MODEL_NAMES, check_params(read_yaml(PARAMS), Catalog()))
    # Its text never changes, so the first stage waits for it without rerunning because of it.
    write_lines(paths.CHECKED, ["params.yaml is valid"])
    write_lines(paths.NO_BERT_FEATURES, ["What a tagger with `bert: null` depends on"])
    if paths.VERSION.exists() and paths.VERSION.read_text().strip() != __version__:
        report(f"warning: mtproof is now {__version__}. Put that in {paths.VERSION} to rerun all.")
