"""Small projects of each format, as the release that wrote them left them."""

import re
import tarfile
from pkgutil import resolve_name

import pytest

from mtproof import InputError
from mtproof.lab.project.creation import round_trip_yaml
from mtproof.support.settings import read_yaml
from tests.commands import ROOT, dvc, edit_params, metrics, mtproof, run
from tests.pipeline import repro, stale


def unpacked(name, folder):
    with tarfile.open(ROOT / f"tests/saved_projects/{name}.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    run("git", "init", cwd=folder)
    return folder


@pytest.fixture
def old(tmp_path):
    return unpacked("format-1", tmp_path / "old")


def contents(folder, *patterns):
    return {x: x.read_bytes() for pattern in patterns for x in folder.glob(pattern) if x.is_file()}


def test_a_clone_of_a_project_of_format_2_runs_and_gives_its_metrics(tmp_path):
    folder = unpacked("format-2", tmp_path / "clone")
    expected = metrics(folder, "linear")
    mtproof("upgrade", folder)
    for script in folder.glob("stages/*.py"):
        for module, name in re.findall(r"^from (\S+) import (\w+)$", script.read_text(), re.M):
            assert callable(resolve_name(f"{module}:{name}"))
    assert "train_linear@linear" in repro(folder, "evaluate_linear")
    found = metrics(folder, "linear")  # A later release may measure more.
    assert {name: found[name] for name in expected} == pytest.approx(expected, abs=0.01)


def test_until_then_repro_says_to_upgrade(old):
    edit_params(old, {"linear.linear.min_count": 2})
    result = dvc(old, "repro", check=False)
    assert result.returncode
    assert "Run: mtproof upgrade" in result.stderr
    assert "Traceback" not in result.stderr


def test_data_and_models_stay_and_only_measuring_runs_again(old):
    kept, pearson = contents(old, "data/**/*", "models/**/*"), metrics(old, "tunqe")["dev_pearson"]
    mtproof("upgrade", old)
    assert (old / "dvc.yaml").read_bytes() == (ROOT / "dvc.yaml").read_bytes()
    assert {x.name for x in old.glob("stages/*")} == {x.name for x in ROOT.glob("stages/*.py")}
    upgraded = contents(old, "**/*")
    mtproof("upgrade", old)
    assert contents(old, "**/*") == upgraded

    measuring = {"evaluate_linear@linear", "evaluate_tunqe@tunqe", "translate@transformer"}
    assert repro(old) == measuring | {"compare", "tokenize_parallel"}
    assert contents(old, "data/**/*", "models/**/*") == kept
    assert metrics(old, "tunqe")["dev_pearson"] == pytest.approx(pearson, abs=1e-3)


def test_params_keep_their_meaning_and_a_stale_stage_stays_stale(old):
    changes = {
        "linear.linear.min_count": 2,
        "multitask": {"own": {"start": "ready"}},
        "saved_models": {"ready": "ready"},
    }
    edit_params(old, changes)
    mtproof("upgrade", old)
    params = read_yaml(old / "params.yaml")
    assert params["multitask"]["own"]["start"] == params["saved_models"]["ready"] == "ready-hter"
    trained = read_yaml(old / "models/tunqe/model.json")["config"]["training"]
    assert params["tunqe"]["tunqe"]["training"].items() <= trained.items()
    assert params["tunqe"]["tunqe"]["training"]["optimizer"] == "adam"
    assert "# Every setting of the pipeline" in (old / "params.yaml").read_text()
    assert {"train_linear@linear", "train_tunqe@tunqe"} & stale(old) == {"train_linear@linear"}


@pytest.mark.parametrize("interrupted", [False, True])
def test_a_users_own_stages_and_edits_are_kept(old, interrupted):
    yaml = round_trip_yaml()
    dag = yaml.load(old / "dvc.yaml")
    stages = dag["stages"]
    stages["mine"] = {"cmd": "python -m stages.mine", "deps": ["models/linear", "mtproof.version"]}
    stages["evaluate_tagger"]["do"]["cmd"] = "nice python -m stages.evaluate_tagger ${key}"
    stages["evaluate_tunqe"]["do"]["deps"].append("notes.txt")
    stages["pretrain"]["do"]["frozen"] = True
    stages["compare"]["metrics"].append("mine.json")
    stages["label"]["metrics"] = ["metrics/labels.json"]
    del stages["translate"], dag["plots"]
    dag["vars"] = [{"mine": 1}]
    yaml.dump(dag, old / "dvc.yaml")
    (old / "stages/mine.py").write_text("import mtproof\nfrom mtproof.pipeline import paths\n")
    (old / "stages/align.py").write_text("print('my aligner')\n")
    written = contents(old, "dvc.yaml", "stages/align.py")

    said = run("mtproof", "upgrade", cwd=old).stderr
    if interrupted:
        (old / "mtproof.version").touch()
        mtproof("upgrade", old)
    assert "stages/mine.py imports mtproof.pipeline, which has moved" in said
    assert "They are in stages/align.py.orig" in said
    assert all(x.with_name(f"{x.name}.orig").read_bytes() == own for x, own in written.items())
    assert (old / "stages/mine.py").exists()

    dag, expected = read_yaml(old / "dvc.yaml"), read_yaml(ROOT / "dvc.yaml")["stages"]
    assert (dag["vars"], dag.get("plots")) == ([{"mine": 1}], None)
    del expected["translate"]
    expected["mine"] = stages["mine"] | {"deps": ["models/linear", "work/code/scoring"]}
    shared = expected["evaluate_tunqe"]["do"]
    expected["evaluate_tagger"]["do"] = shared | {"cmd": "nice python -m stages.evaluate ${key}"}
    expected["evaluate_tunqe"]["do"] = shared | {"deps": [*shared["deps"], "notes.txt"]}
    expected["pretrain"]["do"]["frozen"] = True
    expected["compare"]["metrics"] = ["mine.json"]
    expected["label"] |= {"outs": ["work/labelled"], "metrics": ["metrics/labels.json"]}
    assert dag["stages"] == expected
    assert {"align", "label"} & stale(old) == {"align"}


def test_bad_params_are_refused_before_anything_changes(old):
    edit_params(old, {"linear.linear.min_cuont": 2})
    before = contents(old, "**/*")
    with pytest.raises(InputError, match="min_cuont: no such setting"):
        mtproof("upgrade", old)
    assert contents(old, "**/*") == before


def test_another_folder_and_a_later_format_are_refused(write, tmp_path):
    with pytest.raises(InputError, match="is not a project"):
        mtproof("upgrade", tmp_path)
    write("mtproof.format", ["3"])
    with pytest.raises(InputError, match="format 3, from a later release"):
        mtproof("upgrade", tmp_path)
