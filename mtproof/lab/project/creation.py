"""Making a project: the pipeline in a folder of its own, with Git, DVC and a first commit."""

import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Literal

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
PRESETS = _PACKAGE / "lab/presets"
_SETUP = {
    ".dvc/config": ["[core]", "    analytics = false", "    check_update = false"],
    ".dvc/.gitignore": ["/config.local", "/tmp", "/cache"],
    ".dvcignore": ["__pycache__"],
    ".gitattributes": ["* -text"],  # DVC would take other line ends for other data.
    ".gitignore": [
        "__pycache__/",
        "/dvc_plots/",
        "/.resume/",
        "/work",
        "/models",
        "/plots",
        "/predictions",
    ],
    str(paths.FORMAT): [str(paths.FORMAT_VERSION)],
}


def presets() -> list[str]:
    return sorted(file.stem for file in PRESETS.glob("*.yaml"))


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
        run_in(partial, "git", "init")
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
    for name in ("data", "stages"):
        copy_template(name, folder)
    shutil.copyfile(TEMPLATE / "dvc.yaml", folder / "dvc.yaml")
    for name, lines in _SETUP.items():
        write_lines(folder / name, lines)
    replace_sections(folder, ["parts/common", preset] if preset else [])


def copy_template(name: str, folder: Path) -> None:
    """Without the files' modes, since an installed package may be read-only."""
    for file in (TEMPLATE / name).rglob("*"):
        if file.is_file() and "__pycache__" not in file.parts:
            copy = folder / file.relative_to(TEMPLATE)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)


def replace_sections(
    folder: Path, names: Sequence[str], sections: Mapping[str, object] | None = None
) -> None:
    """Write the sample's params, with the sections of these presets in their place."""
    yaml = round_trip_yaml()
    params = yaml.load(TEMPLATE / PARAMS)
    for name in names:
        # Whole sections are replaced, so that a preset can turn a family of stages off.
        params.update(yaml.load(PRESETS / f"{name}.yaml"))
    params.update(sections or {})
    yaml.dump(params, folder / PARAMS)


def round_trip_yaml() -> YAML:
    """Keeps comments, and writes in the style of the project's own files."""
    yaml = YAML()
    yaml.width = 100
    yaml.indent(mapping=2, sequence=4, offset=2)
    return yaml


def run_in(folder: Path, tool: Literal["git", "dvc"], *arguments: str) -> None:
    program = ["git"] if tool == "git" else [sys.executable, "-m", "dvc"]
    result = subprocess.run([*program, *arguments], cwd=folder, capture_output=True, text=True)
    if result.returncode:
        cause = result.stderr.strip()
        raise InputError(f"`{tool} {arguments[0]}` failed in the new project: {cause}")


def _commit(folder: Path) -> None:
    try:
        run_in(folder, "git", "var", "GIT_AUTHOR_IDENT")
    except InputError:  # DVC's experiments are commits too, so the name has to last.
        run_in(folder, "git", "config", "user.name", "mtproof")
        run_in(folder, "git", "config", "user.email", "mtproof@localhost")
    run_in(folder, "git", "add", "--all")
    run_in(folder, "git", "commit", "--message", "Start an mtproof project")
