"""Translate dev with the Transformer that the argument names, and measure it."""

import sys

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import TranslateConfig
from mtproof.lab.pipeline.translator_metrics import measure_translator
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param

with exit_on_input_error():
    name = sys.argv[1]
    search = param(TranslateConfig, "translate")
    metrics = measure_translator(
        name, search.beam, search.engine, imported="--imported" in sys.argv
    )
    write_json(paths.METRICS / f"{name}.json", metrics)
