"""Tokenise and label the data of any further language pairs, and fit a baseline for each."""

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import QeConfig
from mtproof.lab.pipeline.corpora import read_keys
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.languages import Pair

with exit_on_input_error():
    counts = {}
    for pair, config in param(dict[Pair, QeConfig], "more_pairs").items():
        # Most projects have no such pair, and need not wait for scikit-learn to load.
        from mtproof.lab.pipeline.more_pairs import prepare_pair

        counts[str(pair)] = prepare_pair(pair, config, read_keys(paths.HELD_OUT))
    write_json(paths.MORE_PAIRS / "counts.json", counts)
