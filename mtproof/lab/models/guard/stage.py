"""The stages that propose edits to the systems' translations, and learn which of them help."""

from collections.abc import Mapping
from typing import Any

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.guard.config import GuardConfig
from mtproof.lab.models.guard.examples import write_proposals
from mtproof.lab.models.guard.margins import Gains
from mtproof.lab.models.guard.model import Guard
from mtproof.lab.models.guard.training import train_guard
from mtproof.lab.models.mender import Mender
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import SystemsConfig
from mtproof.lab.pipeline.stage import stage
from mtproof.lab.pipeline.systems import systems_of
from mtproof.stats.report import rounded
from mtproof.support.output import write_json
from mtproof.support.settings import param


@stage
def propose_edits(name: str) -> None:
    config, systems = param(GuardConfig, "guard", name), param(SystemsConfig, "systems")
    redecoder = Mender.load(paths.MODELS / config.redecoder).redecoder
    parallel = read_segments(paths.split_file(paths.PARALLEL, "train"))
    train, dev = (systems_of(split, systems) for split in ("train", "dev"))
    write_proposals(config, redecoder, parallel, train, dev, paths.PROPOSALS / name)


@stage
def train_model(name: str) -> None:
    config, systems = param(GuardConfig, "guard", name), param(SystemsConfig, "systems")
    train, dev = (systems_of(split, systems) for split in ("train", "dev"))
    model, record, gains = train_guard(config, paths.PROPOSALS / name, train, dev)
    model.save(paths.MODELS / name, record)
    write_json(paths.METRICS / f"{name}.training.json", _dev_metrics(model, gains))


def _dev_metrics(guard: Guard, gains: Mapping[str, Gains]) -> dict[str, Any]:
    systems = {
        name: {
            "gain": rounded(own[guard.margin]),
            "own_margin": guard.own_margins[name],
            "gain_at_own_margin": rounded(own[guard.own_margins[name]]),
        }
        for name, own in gains.items()
    }
    return {"margin": guard.margin, "dev": systems}
