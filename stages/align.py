"""Train the word aligner on the training text."""

from itertools import chain

from mtproof.corpus.labelling import train_aligner
from mtproof.corpus.segment import read_segments
from mtproof.lab.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.text.alignment import AlignerConfig

with exit_on_input_error():
    # The QE text comes first, so that `max_pairs` never cuts it off.
    files = (paths.split_file(folder, "train") for folder in (paths.QE, paths.PARALLEL))
    segments = chain.from_iterable(map(read_segments, files))
    train_aligner(segments, param(AlignerConfig, "align")).save(paths.ALIGNER)
