"""Run a benchmark outside the checkout, and refresh its folder: `make benchmark NAME=...`."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from mtproof.lab.pipeline import paths
from mtproof.lab.project.creation import create_project, presets, write_project_files
from mtproof.support.cache import cache_folder
from mtproof.support.errors import InputError, exit_on_input_error
from mtproof.support.output import write_json
from mtproof.support.progress import report

_INPUTS = ("mtproof", "stages", "data", "dvc.yaml", "params.yaml")
_ENGLISH_CHINESE = ("speed-en-zh", "news-en-zh", "post-edit-en-zh", "wmt20-en-zh")


def benchmark_home() -> Path:
    return cache_folder().resolve() / "benchmarks"


def english_chinese_project(output: Path) -> Path:
    """A benchmark that has made `output` on this machine, or else the checkout's sample."""
    for project in (*(benchmark_home() / name for name in _ENGLISH_CHINESE), Path()):
        if (project / output).exists():
            return project
    raise InputError(f"There is no {output}. Make it with `make run`.")


def run_benchmark(name: str, repro_arguments: list[str]) -> None:
    if name not in presets():
        raise InputError(f"Name a benchmark: make benchmark NAME={' or '.join(presets())}")
    commit, project = committed_inputs(), benchmark_home() / name
    if project.exists():
        write_project_files(project, name)
    else:
        create_project(project, name)
    reproduce(project, repro_arguments)
    collect(project, Path("benchmarks", name), commit)


def committed_inputs() -> str:
    """The commit that holds everything that a run reads."""
    if changes := _git("status", "--short", "--", *_INPUTS):
        raise InputError(f"Metrics name the commit that made them, so commit these:\n{changes}")
    return _git("rev-parse", "--short=12", "HEAD")


def reproduce(project: Path, repro_arguments: list[str]) -> None:
    # The run takes hours, and reads a copy of the library so that work can go on meanwhile.
    name, code = project.name, project.with_suffix(".code")
    shutil.rmtree(code, ignore_errors=True)
    shutil.copytree("mtproof", code / "mtproof")
    report(f"Running {name} in {project}")
    shared_cache = ["config", "--local", "cache.dir", str(project.parent / "dvc-cache")]
    for arguments in (shared_cache, ["repro", *repro_arguments]):
        command = [sys.executable, "-m", "dvc", *arguments]
        if subprocess.run(
            command, cwd=project, env=os.environ | {"PYTHONPATH": str(code)}
        ).returncode:
            raise InputError(f"{name} did not finish. Run it again to carry on where it stopped.")


def collect(project: Path, results: Path, commit: str) -> None:
    """Copy metrics, and the predictions and curves in use. Unchanged metrics keep their commit."""
    for file in (project / paths.METRICS).glob("*.json"):
        kept = results / paths.METRICS / file.name
        metrics = json.loads(file.read_bytes())
        before = json.loads(kept.read_bytes()) if kept.exists() else {}
        if before != metrics | {"commit": before.get("commit")}:
            write_json(kept, metrics | {"commit": commit})
    for kept in (results / paths.CURVES).glob("*.csv"):
        if (curve := project / paths.CURVES / kept.name).exists():
            shutil.copy(curve, kept)
    for name, files in _test_predictions(project / paths.PREDICTIONS):
        for file in files:
            if (kept := results / paths.PREDICTIONS / name / file.name).exists():
                shutil.copy(file, kept)


def _test_predictions(predictions: Path) -> Iterator[tuple[str, Iterable[Path]]]:
    """A tagger's Viterbi tags go under NAME-paper, from the model of that name if there is one."""
    for folder in predictions.glob("*/"):
        yield folder.name, folder.glob("test.*")
        for pair in folder.glob("??-??/"):
            yield f"{folder.name}/{pair.name}", pair.glob("test.*")
        paper = folder.name.removesuffix("-paper") + "-paper"
        if (folder / "viterbi").exists() and not (predictions / paper).exists():
            yield paper, folder.glob("viterbi/test.*")


def _git(*arguments: str) -> str:
    return subprocess.check_output(["git", *arguments], text=True).rstrip()


if __name__ == "__main__":
    with exit_on_input_error():
        run_benchmark(sys.argv[1], sys.argv[2:])
