import pytest

from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.lab import door
from mtproof.results.result import Mended, Status
from mtproof.tasks.filter import filter_input
from mtproof.tasks.redecode import redecode_input
from mtproof.tasks.score import score_input
from mtproof.tasks.selection import Selection
from mtproof.text.edits import Edit, apply_edits
from tests.fakes import WRONG


class Mender:
    """It puts the word WRONG right."""

    pair = ("en", "de")
    load = classmethod(lambda cls, folder: cls())

    def check(self, pair):
        pass

    def edits_nothing(self, mode):
        return False

    def mend(self, units, **_):
        for unit in units:
            at = unit.mt.find(WRONG)
            edit = Edit(at, at + len(WRONG), "gut", 1.0)
            edits = (edit,) * (at >= 0 and unit.allows(edit))
            text = apply_edits(unit.mt, edits)
            yield Mended(id=unit.id, status=Status.OK, text=text, edits=edits)


@pytest.fixture
def run(fake_model, monkeypatch, tmp_path):
    monkeypatch.setitem(vars(door), "Mender", Mender)

    def run(command, path, **options):
        """Returns the output, which is in the input's format."""
        location = Location(path, options=ReadOptions(**options))
        outputs = [path.with_stem(f"{path.stem}-{command}")]
        if command == "score":
            score_input(location, outputs)
        elif command == "filter":
            filter_input(location, Selection(0.5, None, None, ()), outputs)
        else:
            redecode_input(tmp_path / "model", location, outputs)
        return outputs[0]

    return run
