"""The stage that calibrates a model for approval."""

from mtproof.corpus.unit import numbered
from mtproof.engine.folder import save_calibrated
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import CalibrationConfig
from mtproof.lab.pipeline.stage import stage
from mtproof.support.output import write_json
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
    spec, model = catalog.spec(config.corpus), paths.MODELS / config.model
    calibration, message = calibrate(
        Scorer.load(model),
        numbered(catalog.read(config.corpus), config.pair or LocalePair(*spec.pair)),
        Failure(max_hter=config.max_hter),
        config.risk,
        tokenized=set(spec.tokenized) == set(spec.pair),
    )
    report(message if calibration.approved else f"warning: {name} approves nothing. {message}")
    save_calibrated(model, calibration, paths.MODELS / name)
    write_json(paths.METRICS / f"{name}.json", calibration.model_dump())
