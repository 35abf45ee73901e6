"""Writing the folder of a model of meaning."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save

from mtproof.engine.folder import TRAINING_RECORD, WEIGHTS, saving
from mtproof.engine.meaning.checkpoint import Checkpoint, Floats
from mtproof.engine.meaning.saved import KIND, USUAL, Description
from mtproof.engine.meaning.tuning import CHANGES, TunedCheckpoint
from mtproof.lab.models.meaning.network import Network
from mtproof.support.output import write_json


def save_model(
    folder: Path,
    description: Description,
    network: Network,
    usual: Floats,
    encoder: Checkpoint,
    record: dict[str, Any],
) -> None:
    learnt = {name: value.cpu().numpy() for name, value in network.state_dict().items()}
    halved = {name: x.astype(np.float16) for name, x in (learnt | {USUAL: usual}).items()}
    with saving(folder, KIND, description.model_dump()) as partial:
        (partial / WEIGHTS).write_bytes(save(halved))
        if isinstance(encoder, TunedCheckpoint):
            (partial / CHANGES).write_bytes(save(encoder.changes))
        write_json(partial / TRAINING_RECORD, record)
