"""Making a project: the pipeline in a folder of its own, with Git, DVC and a first commit."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path

from ruamel.yaml import YAML

import mtproof
from mtproof.lab.pipeline import paths
from mtproof.support.errors import InputError
from mtproof.support.output import require_new_folder, staged, write_lines
from mtproof.support.progress import report
from mtproof.support.settings import PARAMS

_PACKAGE = Path(mtproof.__file__).parent
# A wheel carries a copy of the checkout's files; pyproject.toml lists them.
TEMPLATE = _PACKAGE / "template" if (_PACKAGE / "template").is_dir() else _PACKAGE.parent
_COPIED_FOLDERS = ("data", "stages")
_COPIED_FILES = (".dvc/config", ".dvc/.gitignore", ".dvcignore", ".gitignore")


def presets() -> list[str]:
    return sorted(file.parent.name for file in TEMPLATE.glob(f"benchmarks/*/{PARAMS}"))


def create_project(
    folder: Path, preset: str | None = None, adapt: Callable[[Path], None] | None = None
) -> None:
    """`adapt` changes the files before their first commit."""
    require_new_folder(folder)
    if not shutil.which("git"):
        raise InputError("A project needs Git, which is not on the PATH. Install it.")
    # An existing folder may be the user's current one, so it is filled and not replaced.
    with nullcontext(folder) if folder.exists() else staged(folder) as partial:
        write_project_files(partial, preset)
        if adapt:
            adapt(partial)
        _commit(partial)
    python = shutil.which("python")
    if not python or Path(python).parent.resolve() != Path(sys.executable).parent.resolve():
        report(f"warning: stages run `python`, so put {Path(sys.executable).parent} on the PATH.")


def write_project_files(folder: Path, preset: str | None) -> None:
    """Write the DAG, its params and its inputs, over any that are there."""
    if preset is not None and preset not in presets():
        raise InputError(f"There is no preset named {preset}. Choose from {', '.join(presets())}.")
    ignored = shutil.ignore_patterns("__pycache__")
    for name in _COPIED_FOLDERS:
        shutil.copytree(TEMPLATE / name, folder / name, ignore=ignored, dirs_exist_ok=True)
    for name in _COPIED_FILES:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(TEMPLATE / name, folder / name)
    write_lines(folder / paths.VERSION, [mtproof.__version__])
    _write_dag(folder)
    replace_sections(folder, ["common.yaml", f"{preset}/{PARAMS}"] if preset else [])


def _write_dag(folder: Path) -> None:
    """The library is installed outside the project, so its version stands for its modules."""
    yaml = round_trip_yaml()
    dag = yaml.load(TEMPLATE / "dvc.yaml")
    for entry in dag["stages"].values():
        stage = entry.get("do", entry)
        own = [dep for dep in stage["deps"] if not dep.startswith("mtproof/")]
        stage["deps"][:] = [*own, str(paths.VERSION)]
        stage.pop("meta", None)
    yaml.dump(dag, folder / "dvc.yaml")


def replace_sections(
    folder: Path, files: Sequence[str], sections: Mapping[str, object] | None = None
) -> None:
    """Write the sample's params, with the sections of these files of benchmarks/ in their place."""
    yaml = round_trip_yaml()
    params = yaml.load(TEMPLATE / PARAMS)
    for name in files:
        # Whole sections are replaced, so that a preset can turn a family of stages off.
        params.update(yaml.load(TEMPLATE / "benchmarks" / name))
    params.update(sections or {})
    yaml.dump(params, folder / PARAMS)


def round_trip_yaml() -> YAML:
    """Keeps comments, and writes in the style of the project's own files."""
    yaml = YAML()
    yaml.width = 100
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def _commit(folder: Path) -> None:
    def git(*arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True)

    steps: list[tuple[str, ...]] = [("init",)]
    if git("var", "GIT_AUTHOR_IDENT").returncode:  # DVC's experiments are commits too.
        steps += [("config", "user.name", "mtproof"), ("config", "user.email", "mtproof@localhost")]
    for step in (*steps, ("add", "--all"), ("commit", "--message", "Start an mtproof project")):
        if (result := git(*step)).returncode:
            raise InputError(f"`git {step[0]}` failed in the new project: {result.stderr.strip()}")
