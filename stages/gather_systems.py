"""Fetch the systems' translations that the re-decoders learn from and are measured on."""

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import SystemsConfig
from mtproof.lab.pipeline.corpora import read_keys
from mtproof.lab.pipeline.systems import gather_systems
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.languages import parse_pair

with exit_on_input_error():
    config, pair = param(SystemsConfig, "systems"), parse_pair(param(str, "pair"))
    counts = gather_systems(Catalog(), config, pair, read_keys(paths.HELD_OUT))
    write_json(paths.METRICS / "systems-text.json", counts)
