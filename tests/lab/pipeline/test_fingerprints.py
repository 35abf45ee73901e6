"""Which stages a change of code or weights makes stale."""

import ast
import re
import shutil
from contextlib import chdir

import pytest

from mtproof.lab.pipeline import fingerprints
from mtproof.lab.pipeline.fingerprints import PACKAGE, code_files, write_fingerprints
from mtproof.support.settings import read_yaml
from tests.commands import ROOT, SAVED_MODELS, edit_params
from tests.pipeline import repro, run_stage, stale

STAGES = {k: x.get("do", x) for k, x in read_yaml(ROOT / "dvc.yaml")["stages"].items()}
TRAINING = {name for name in STAGES if re.match("train_|pretrain|align|bpe", name)}


@pytest.fixture
def touched(tmp_path, monkeypatch):
    """The stages that depend on a file of the package, found by adding a line to a copy."""
    ignored = shutil.ignore_patterns("weights", "__pycache__")
    package = shutil.copytree(PACKAGE, tmp_path / "mtproof", ignore=ignored)
    monkeypatch.setattr(fingerprints, "PACKAGE", package)

    def written():
        with chdir(tmp_path):
            write_fingerprints(read_yaml(ROOT / "params.yaml"))
        return {(f"work/code/{x.name}", x.read_text()) for x in tmp_path.glob("work/code/*")}

    def touched(pattern, line):
        before, files = written(), list(package.glob(pattern))
        assert files
        for file in files:
            file.write_text(f"{file.read_text('utf-8')}\n{line}\n", "utf-8")
        changed = {name for name, _ in written() - before}
        return {name for name, stage in STAGES.items() if changed & set(stage["deps"])}

    return touched


def test_a_comment_touches_no_stage_but_a_hash_sign_in_a_string_does(touched):
    assert touched("**/*.py", "# It's a comment.") == set()
    touched("text/tokens.py", 'A = """\n# one')
    assert "pretrain" in touched("text/tokens.py", '"""')


def test_new_code_in_a_check_a_format_or_the_page_touches_no_training(touched):
    assert touched("report/*.py", "NEW = 1") == set()
    for folder, reader in (("checks", "calibrate"), ("formats", "tokenize_qe")):
        stages = touched(f"{folder}/*.py", "NEW = 1")
        assert reader in stages
        assert not stages & TRAINING


def test_new_code_of_one_kind_trains_that_kind_alone(touched):
    assert touched("lab/models/tunqe/network.py", "NEW = 1") & TRAINING == {"train_tunqe"}


def imported(file):
    modules = (x.module for x in ast.walk(ast.parse(file.read_bytes())) if hasattr(x, "level"))
    files = (ROOT / f"{module.replace('.', '/')}.py" for module in modules if module)
    return {x for x in files if x.is_file()}


@pytest.mark.parametrize("name", sorted(TRAINING))
def test_a_training_stage_depends_on_the_models_and_networks_that_it_imports(name):
    script, *deps = STAGES[name]["deps"]
    groups = [x.removeprefix("work/code/") for x in deps if x.startswith("work/code/")]
    reached, new = set(), {ROOT / script}
    while new:
        reached |= new
        new = {x for file in new for x in imported(file)} - reached
    numeric = {
        x for x in reached if re.search("lab/(models|networks|training|words)/", x.as_posix())
    }
    covered = {file for group in groups for file in code_files(group)}
    assert {x for x in numeric - covered if x.name != "config.py"} == set()


def test_changed_weights_make_stale_the_stages_that_read_them(copy, tmp_path):
    saved = shutil.copytree(SAVED_MODELS / "format-1/linear", tmp_path / "saved")
    start = shutil.copytree(SAVED_MODELS / "format-1/multitask", tmp_path / "start")
    bert = shutil.copytree(start / "encoder", tmp_path / "bert")
    changes = {
        "saved_models": {"theirs": str(saved)},
        "multitask": {"tuned": {"start": str(start)}, "bare": {"encoder": str(bert)}},
        "bert_features": {"tiny": {"name": str(bert)}},
        "tunqe.tunqe.bert": {"name": str(bert)},
    }
    edit_params(copy, changes)
    repro(copy, "evaluate_saved")

    def reading(file):
        before = {x: x.read_text() for x in copy.glob("work/weights/*")}
        file.write_bytes(file.read_bytes() + b" ")
        run_stage(copy, "check")
        return {x.name for x, text in before.items() if x.read_text() != text}

    was_stale = stale(copy)
    assert reading(saved / "weights.json") == {"theirs"}
    assert stale(copy) - was_stale == {"evaluate_saved@theirs"}
    assert reading(start / "weights.safetensors") == {"tuned"}
    assert reading(bert / "model.safetensors") == {"bare", "tiny.bert", "tunqe"}
    for stage in ("train_multitask", "train_tunqe", "bert_features", "import_fairseq"):
        assert any(x.startswith("work/weights/${key}") for x in STAGES[stage]["deps"])


def test_the_dag_is_small_and_its_scripts_are_thin():
    assert (ROOT / "dvc.yaml").stat().st_size < 12_000
    assert all(len(ast.parse(x.read_bytes()).body) <= 2 for x in ROOT.glob("stages/*.py"))
