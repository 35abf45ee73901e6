"""Import the fairseq Transformer that the argument names, in place of `bpe` and `pretrain`."""

import sys
from pathlib import Path

from mtproof.lab.models.translator.config import ImportConfig
from mtproof.lab.models.translator.fairseq.importing import import_model
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.subwords import write_ids
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.text.languages import parse_pair

with exit_on_input_error():
    name = sys.argv[1]
    config, pair = param(ImportConfig, "imported", name), parse_pair(param(str, "pair"))
    model, record = import_model(config, pair, Path("data"))
    model.save(paths.MODELS / name, record)
    write_ids(paths.PARALLEL, model.vocabulary, paths.SUBWORDS / name)
