"""Fetch and tokenise the quality estimation data, and clean its training split."""

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import QeConfig
from mtproof.lab.pipeline.corpora import read_keys
from mtproof.lab.pipeline.qe_data import prepare_qe
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.languages import parse_pair

with exit_on_input_error():
    config, pair = param(QeConfig, "qe"), parse_pair(param(str, "pair"))
    counts = prepare_qe(Catalog(), config, pair, read_keys(paths.HELD_OUT), paths.QE)
    write_json(paths.METRICS / "qe-text.json", counts)
