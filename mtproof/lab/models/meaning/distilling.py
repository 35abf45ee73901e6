"""Making a small, quick model of meaning from a larger one."""

from collections.abc import Sequence
from pathlib import Path

import torch

from mtproof.engine.folder import model_folder
from mtproof.engine.meaning.encoder import usual_states
from mtproof.engine.meaning.pieces import Splitter
from mtproof.engine.meaning.saved import Description, open_encoder
from mtproof.engine.meaning.tuning import TunedCheckpoint, packed_changes
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning.config import Config
from mtproof.lab.models.meaning.course import course_of
from mtproof.lab.models.meaning.dev import UNCHOSEN, scaled_blend, thresholds
from mtproof.lab.models.meaning.lessons import with_misaligned
from mtproof.lab.models.meaning.matching import FEATURES
from mtproof.lab.models.meaning.network import Network
from mtproof.lab.models.meaning.saving import save_model
from mtproof.lab.models.meaning.student import Student
from mtproof.lab.models.meaning.teaching import TeachingTask
from mtproof.lab.networks.tensors import best_device
from mtproof.lab.training.checkpoint import Checkpoint
from mtproof.lab.training.loop import train
from mtproof.support.errors import InputError


def distil(
    config: Config,
    rows: Sequence[Row],
    dev_rows: Sequence[Row],
    folder: Path,
    checkpoint: Checkpoint | None = None,
) -> None:
    """Save the student in `folder`."""
    assert config.teaching
    teaching, (layers,), base = config.teaching, config.layers, open_encoder(config.encoder)
    base.check_layer(layers)
    split = Splitter(base.folder)
    centre = usual_states(base, split)[2 * layers]
    sizes = range(3, len(base.positions) + 1)
    if not (dev := [x for x in dev_rows if all(len(split(y)) in sizes for y in (x.source, x.mt))]):
        raise InputError("No dev row has two texts that fit the encoder.")
    taught_rows = with_misaligned(rows, teaching.misaligned)
    course = course_of(taught_rows, model_folder(teaching.teacher), base)

    torch.manual_seed(config.training.seed)
    network = Network(base.width, FEATURES, config.width, config.blocks, config.dropout)
    student = Student(base, layers, teaching.frozen_layers, centre, network).to(best_device())
    task = TeachingTask(student, course, dev, split, teaching, config.weights)
    scales = {"harshness": 10, "encoder": teaching.encoder_rate_scale}
    torch.set_flush_denormal(True)  # Sharp alignments make many, and a CPU is slow with them.
    try:
        record = {"config": config.model_dump()} | train(task, config.training, checkpoint, scales)
    finally:
        torch.set_flush_denormal(False)

    tuned = TunedCheckpoint(base, packed_changes(base, student.tuned()))
    student.take_encoder(tuned)  # The thresholds must suit the weights as they are stored.
    usual = usual_states(tuned, split)[: 2 * layers + 1]
    usual[-1] = centre
    judged = task.judge_dev()
    description = Description(
        encoder=config.encoder,
        fingerprint=base.fingerprint,
        layers=[layers],
        pairs=sorted({each.row.pair for each in course.lessons}),
        blend=scaled_blend(judged, teaching.hter_weight),
        **thresholds(judged, config.false_alarms, UNCHOSEN),
    )
    save_model(folder, description, network, usual, tuned, record)
