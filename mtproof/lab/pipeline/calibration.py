"""The stage that calibrates a model for approval."""

from dataclasses import replace

from mtproof.corpus.unit import numbered
from mtproof.engine.folder import save_calibrated
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import CalibrationConfig
from mtproof.lab.pipeline.headlines import write_metrics
from mtproof.lab.pipeline.stage import judged_units, project_pair, stage
from mtproof.support.progress import report
from mtproof.support.settings import param
from mtproof.tasks.calibrate import calibrate
from mtproof.tasks.failure import Failure
from mtproof.tasks.scorer import Scorer
from mtproof.text.locales import LocalePair


@stage
def calibrate_model(name: str) -> None:
    catalog = Catalog()
    config = param(CalibrationConfig, "calibration", name)
    model, locales = paths.MODELS / config.model, config.pair or LocalePair(*project_pair())
    if (paths.DATA / config.corpus).is_file():
        units, tokenized = [replace(x, locales=locales) for x in judged_units(config.corpus)], False
    else:
        spec = catalog.spec(config.corpus)
        units = list(numbered(catalog.read(config.corpus), locales))
        tokenized = set(spec.tokenized) == set(spec.pair)
    failure = Failure(max_hter=config.max_hter, min_score=config.min_score)
    calibration, message = calibrate(Scorer.load(model), units, failure, config.risk, tokenized)
    report(message if calibration.approved else f"warning: {name} approves nothing. {message}")
    save_calibrated(model, calibration, paths.MODELS / name)
    write_metrics(name, calibration.model_dump())
