"""Cache, for the taggers, the features of the frozen encoder that the argument names."""

import sys

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.tagger.bert_features import write_cache
from mtproof.lab.models.tagger.config import BertFeaturesConfig
from mtproof.lab.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.text.languages import parse_pair

with exit_on_input_error():
    name = sys.argv[1]
    config, pair = param(BertFeaturesConfig, "bert_features", name), parse_pair(param(str, "pair"))
    splits = {s: list(read_segments(paths.split_file(paths.LABELLED, s))) for s in ("train", "dev")}
    write_cache(config, pair, splits, paths.BERT_FEATURES / name)
