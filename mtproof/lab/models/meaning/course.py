"""A teacher's lessons on all the rows, cached so that a resumed or varied run asks only once."""

import hashlib
import pickle
from collections.abc import Sequence
from pathlib import Path

from mtproof.engine.folder import file_hashes
from mtproof.engine.meaning import comparison
from mtproof.engine.meaning.checkpoint import Checkpoint
from mtproof.engine.meaning.pieces import Splitter
from mtproof.engine.meaning.saved import USUAL, encoder_of, read_model
from mtproof.lab.judged.row import Row
from mtproof.lab.models.meaning import labels, lessons
from mtproof.lab.models.meaning.frozen import FrozenEncoder
from mtproof.lab.models.meaning.lessons import Course, Teacher
from mtproof.lab.models.meaning.network import saved_network
from mtproof.lab.networks.tensors import best_device
from mtproof.support.cache import writable_cache
from mtproof.support.errors import InputError
from mtproof.support.output import staged
from mtproof.support.progress import track

_ROWS_IN_A_FILE = 5000


def course_of(rows: Sequence[Row], folder: Path, student: Checkpoint) -> Course:
    """`folder` is the teacher's."""
    description, weights = read_model(folder)
    encoder = FrozenEncoder(encoder_of(folder, description), description.layers, weights[USUAL])
    network = saved_network(weights, 0).to(best_device())
    teacher, course = Teacher(encoder, network, Splitter(student.folder)), Course()
    code = [Path(str(module.__file__)).read_bytes() for module in (comparison, labels, lessons)]
    makers = code, file_hashes(folder), student.fingerprint
    for first in track(range(0, len(rows), _ROWS_IN_A_FILE), "Asking the teacher, part"):
        own = rows[first : first + _ROWS_IN_A_FILE]
        path = writable_cache("lessons") / hashlib.sha256(repr((makers, own)).encode()).hexdigest()
        if not path.exists():
            with staged(path) as partial:
                partial.write_bytes(pickle.dumps(teacher.course(own)))
        course.extend(pickle.loads(path.read_bytes()))
    if not course.lessons:
        raise InputError("No train row has two texts that fit the encoders.")
    return course
