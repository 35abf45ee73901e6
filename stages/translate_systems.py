"""Add one of our own Transformers to the systems, under the name that the argument gives."""

import sys

from mtproof.lab.pipeline.config import TranslateConfig
from mtproof.lab.pipeline.own_system import translate_systems
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param

with exit_on_input_error():
    name = sys.argv[1]
    search = param(TranslateConfig, "translate")
    translate_systems(name, param(str, "systems", "own", name), search.beam, search.engine)
