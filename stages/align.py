"""Train the word aligner on the training text."""

from mtproof.pipeline import paths
from mtproof.pipeline.qe_data import train_aligner
from mtproof.support.errors import exit_on_input_error
from mtproof.support.settings import param
from mtproof.text.alignment import AlignerConfig

with exit_on_input_error():
    train_aligner(paths.QE, paths.PARALLEL, param(AlignerConfig, "align")).save(paths.ALIGNER)
