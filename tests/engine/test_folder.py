"""A damaged model is refused, or else scores as it did."""

import json
import shutil

import pytest

import mtproof as library
from mtproof import InputError
from mtproof.engine.folder import check_files, read_calibration, save_calibrated, saving
from tests.commands import SAVED_MODELS

OLD = SAVED_MODELS / "format-1"
TEXTS = ["The doctor sold the red piano."], ["医生出售了红色的雨伞。"]


def half_of_the_bytes(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def half_of_the_lines(path):
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[: len(lines) // 2]))


def output(folder):
    if folder.name == "guard":
        return library.load_redecoder(folder).redecode(*TEXTS)
    results = library.load(folder, exact=True).score(*TEXTS, pair="en-zh")
    return [(x.hter, x.words) for x in results]


@pytest.mark.parametrize(
    "name", ["guard", "multitask", "stack-of-linear-and-memory", "tagger-transformer", "tunqe-bert"]
)
def test_no_damage_to_an_old_model_changes_its_output_in_silence(name, tmp_path):
    folder = shutil.copytree(OLD / name, tmp_path / name)
    expected, refused = output(folder), 0
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        whole = path.read_bytes()
        for damage in (half_of_the_bytes, half_of_the_lines, type(path).unlink):
            damage(path)
            try:
                assert output(folder) == expected, (path, damage)
            except InputError:
                refused += 1
            path.write_bytes(whole)
    assert refused > 10


def test_a_new_model_notices_any_changed_or_missing_file(tmp_path):
    with saving(tmp_path / "model", "any", {}) as partial:
        (partial / "bert").mkdir()
        (partial / "bert/vocabulary").write_text("a b")
    check_files(tmp_path / "model")
    (tmp_path / "model/bert/vocabulary").write_text("a c")
    with pytest.raises(InputError, match="bert/vocabulary has changed"):
        check_files(tmp_path / "model")
    (tmp_path / "model/bert/vocabulary").unlink()
    with pytest.raises(InputError, match="bert/vocabulary is missing"):
        check_files(tmp_path / "model")


def test_calibrating_an_old_model_hashes_it_and_its_calibration(tmp_path):
    save_calibrated(OLD / "linear", read_calibration(OLD / "multitask"), folder := tmp_path / "new")
    assert output(folder) == output(OLD / "linear")
    changed = json.loads((folder / "calibration.json").read_bytes()) | {"threshold": 1}
    (folder / "calibration.json").write_text(json.dumps(changed))
    with pytest.raises(InputError, match=r"calibration\.json has changed"):
        library.load(folder)
