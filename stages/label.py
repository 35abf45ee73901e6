"""Give the quality estimation data whichever labels it came without."""

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import LabelConfig
from mtproof.lab.pipeline.qe_data import label_splits
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.alignment import Aligner
from mtproof.text.languages import parse_pair

with exit_on_input_error():
    config, pair = param(LabelConfig, "label"), parse_pair(param(str, "pair"))
    means = label_splits(paths.QE, Aligner.load(paths.ALIGNER), config, pair, paths.LABELLED)
    write_json(paths.METRICS / "labels.json", means)
