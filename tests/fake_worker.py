"""What a Ray worker imports first: the fake model, whose first use kills its process."""

import os
from contextlib import suppress
from pathlib import Path

from mtproof.tasks import scorer
from tests.fakes import FakeModel


def hter_of(text):
    with suppress(FileExistsError):
        Path(os.environ["KILLED"]).touch(exist_ok=False)
        os._exit(1)
    return len(text) % 3 / 10


scorer.load_model = lambda *_: FakeModel(hter_of)
