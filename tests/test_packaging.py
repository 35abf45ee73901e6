"""mtproof installed outside the checkout, and the checkout's own DAG."""

import os
import shutil

import pytest

from mtproof.lab.project.creation import presets
from tests.commands import ROOT, dvc, edit_params, metrics, run, stages_run

NO_REDECODER = {"redecoder": {}, "guard": {}, "systems.own": {}}
QUICK = NO_REDECODER | {
    "pretrain.transformer.training.max_epochs": 1,
    "tunqe": {"tunqe": {"transformer": "transformer", "training": {"max_epochs": 1}}},
    "tagger": {},
}
LINEAR_ONLY = NO_REDECODER | {
    "parallel": {"train": [], "dev": []},
    "pretrain": {},
    "tunqe": {},
    "tagger": {},
}


@pytest.fixture
def clone(tmp_path):
    """A repository of the checkout's files as they are now."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    folder = tmp_path / "clone"
    for name in listed.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    for step in (["init"], ["add", "--all"], ["commit", "--message", "Copy"]):
        run("git", *step, cwd=folder)
    return folder


@pytest.mark.parametrize(("origin", "changes"), [("wheel", QUICK), ("git", LINEAR_ONLY)])
def test_an_installed_mtproof_makes_and_runs_a_project(clone, tmp_path, origin, changes):
    requirement = f"git+{clone.as_uri()}"
    if origin == "wheel":  # `build` makes the wheel from the source archive, which tests that too.
        run("python", "-m", "build", "--no-isolation", cwd=clone)
        (requirement,) = clone.glob("dist/*.whl")
    site, project = tmp_path / "site", tmp_path / "my project"
    options = "--no-deps", "--no-build-isolation", "--no-index", "--target", site
    run("python", "-m", "pip", "install", *options, requirement)
    shutil.rmtree(clone)

    installed = {"env": {"PYTHONPATH": os.fspath(site)}}
    probe = "from mtproof.lab.project.creation import *; print(TEMPLATE, presets())"
    found = run("python", "-c", probe, cwd=tmp_path, **installed).stdout
    assert found == f"{site / 'mtproof/template'} {presets()}\n"
    for shipped in ("ready/encoder_changes.safetensors", "review/page_files/review.js"):
        assert (site / "mtproof" / shipped).read_bytes() == (
            ROOT / "mtproof" / shipped
        ).read_bytes()
    run(site / "bin/mtproof", "init", project, cwd=tmp_path, **installed)
    assert run("git", "status", "--short", cwd=project).stdout == ""
    edit_params(project, changes)
    ran = stages_run(dvc(project, "repro", **installed))
    assert ("pretrain@transformer" in ran) == (changes is QUICK)
    assert metrics(project, "linear")["test_pearson"] > 0.7
    assert str(tmp_path) not in (project / "dvc.lock").read_text()


def test_in_the_checkout_a_stage_imports_its_own_copy_and_reruns_when_that_changes(clone):
    (clone / "dvc.lock").unlink(missing_ok=True)
    assert stages_run(dvc(clone, "repro", "hold_out")) == {"check", "hold_out"}
    with (clone / "mtproof/models/linear/config.py").open("a") as file:
        file.write("print('from the copy')\n")
    result = dvc(clone, "repro", "hold_out")
    assert stages_run(result) == {"check"}
    assert "from the copy" in result.stdout
