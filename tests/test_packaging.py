"""mtproof installed outside the checkout, and the checkout's own DAG."""

import os
import shutil

import pytest

from tests.commands import ROOT, dvc, edit_params, metrics, run, stages_run

LINEAR_ONLY = {family: {} for family in ("pretrain", "tunqe", "tagger", "redecoder", "guard")}
LINEAR_ONLY |= {"systems.own": {}, "parallel": {"train": [], "dev": []}}


def files(folder):
    return {x.relative_to(folder) for x in folder.rglob("*.*") if "__pycache__" not in x.parts}


@pytest.fixture
def clone(tmp_path):
    """A repository of the checkout's files as they are now."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    folder = tmp_path / "clone"
    for name in listed.stdout.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if name.endswith(".safetensors"):  # Compressing the real ones takes long.
                (folder / name).touch()
            else:
                shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    return folder


def test_an_installed_mtproof_makes_and_runs_a_project_and_notices_new_code(clone, tmp_path):
    # `build` makes the wheel from the source archive, which tests that too.
    run("python", "-m", "build", "--no-isolation", cwd=clone)
    site, project = tmp_path / "site", tmp_path / "my project"
    options = "--no-deps", "--no-index", "--no-compile", "--target", site
    run("python", "-m", "pip", "install", *options, *clone.glob("dist/*.whl"))
    assert files(clone / "mtproof") < files(site / "mtproof")
    shutil.rmtree(clone)

    installed = {"env": {"PYTHONPATH": os.fspath(site)}}
    run(site / "bin/mtproof", "init", project, cwd=tmp_path, **installed)
    assert run("git", "status", "--short", cwd=project).stdout == ""
    edit_params(project, LINEAR_ONLY)
    dvc(project, "repro", "evaluate_linear", **installed)
    assert metrics(project, "linear")["test_pearson"] > 0.7
    assert str(tmp_path) not in (project / "dvc.lock").read_text()

    with (site / "mtproof/lab/models/linear/training.py").open("a") as file:
        file.write("NEW = 1\n")
    ran = stages_run(dvc(project, "repro", "train_linear", **installed))
    assert ran == {"check", "train_linear@linear"}


def test_in_a_copy_of_the_checkout_a_stage_imports_that_copy(clone):
    """As a queued experiment must, although the installed package is the checkout's."""
    with (clone / "mtproof/lab/models/linear/config.py").open("a") as file:
        file.write("print('from the copy')\n")
    assert "from the copy" in dvc(clone, "repro", "check").stdout
