"""Learn BPE, and apply it to the parallel text, for the Transformer that the argument names."""

import sys

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.subwords import learn_vocabulary, write_ids
from mtproof.lab.words.subwords import BpeConfig
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.text.languages import parse_pair
from mtproof.text.tokens import TextConfig

with exit_on_input_error():
    pair, text = parse_pair(param(str, "pair")), param(TextConfig, "text")
    vocabulary = learn_vocabulary(paths.PARALLEL, pair, text, param(BpeConfig, "bpe"))
    write_ids(paths.PARALLEL, vocabulary, paths.SUBWORDS / sys.argv[1])
