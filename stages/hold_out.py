"""List every dev and test sentence, so that no stage trains on one."""

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import CalibrationConfig, QeConfig
from mtproof.lab.pipeline.corpora import held_out_keys
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_lines
from mtproof.support.settings import param

with exit_on_input_error():
    lists = (["held_out"], ["parallel", "dev"], ["qe", "dev"], ["qe", "test"])
    names = [name for keys in lists for name in param(list[str], *keys)]
    for split in ("dev", "test"):
        names += param(dict[str, str], "systems", split).values()
    for qe in param(dict[str, QeConfig], "more_pairs").values():
        names += [*qe.dev, *qe.test]
    names += [x.corpus for x in param(dict[str, CalibrationConfig], "calibration").values()]
    catalog = Catalog()
    # Read now, so that a fault in these files is not found only after pretraining.
    for name in (*param(list[str], "qe", "train"), *param(list[str], "systems", "train")):
        list(catalog.read(name))
    write_lines(paths.HELD_OUT, sorted(held_out_keys(catalog, names)))
