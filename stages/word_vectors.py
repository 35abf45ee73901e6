"""Read the word vectors that the taggers start from, if the params name any."""

from pathlib import Path

from mtproof.corpus.segment import read_segments
from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import WordVectorsConfig
from mtproof.lab.pipeline.word_vectors import prepare_vectors
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.text.languages import parse_pair
from mtproof.text.tokens import TextConfig

with exit_on_input_error():
    config, text = param(WordVectorsConfig, "word_vectors"), param(TextConfig, "text")
    pair = parse_pair(param(str, "pair"))
    train = list(read_segments(paths.split_file(paths.QE, "train")))
    prepare_vectors(config, DataFolder(Path("data")), pair, text, train, paths.WORD_VECTORS)
