"""Fetch, tokenise and clean the parallel text."""

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import ParallelConfig
from mtproof.lab.pipeline.corpora import prepare_parallel, read_keys
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.languages import parse_pair

with exit_on_input_error():
    config, pair = param(ParallelConfig, "parallel"), parse_pair(param(str, "pair"))
    counts = prepare_parallel(Catalog(), config, pair, read_keys(paths.HELD_OUT), paths.PARALLEL)
    write_json(paths.METRICS / "parallel-text.json", counts)
