"""Running stages in the test's own process, which saves importing torch for each."""

import logging
import os
import runpy
import shlex
import sys
from contextlib import chdir
from unittest.mock import patch


class StageError(Exception):
    """Its message begins with the stage's name."""


def run_stage(folder, script, *arguments):
    path, on_cpu = f"stages/{script}.py", patch.dict(os.environ, MTPROOF_DEVICE="cpu")
    with chdir(folder), patch.object(sys, "argv", [path, *arguments]), on_cpu:
        runpy.run_path(path)


def repro(folder, *targets):
    """DVC's own `repro`. Returns the stages that ran, but for `check`, which always does."""
    from dvc.exceptions import ReproductionError
    from dvc.repo import Repo

    ran = set()

    def run_here(stage, **_):
        ran.add(stage.addressing)
        _, _, module, *arguments = shlex.split(stage.cmd)
        try:
            run_stage(folder, module.removeprefix("stages."), *arguments)
        except SystemExit as error:
            raise StageError(f"{stage.addressing}: {error}") from None

    # DVC's handlers keep the streams of the test that first imported it, which may be closed.
    own_log = patch.object(logging.getLogger("dvc"), "handlers", [])
    with chdir(folder), own_log, patch("dvc.stage.run.cmd_run", run_here), Repo() as repo:
        try:
            repo.reproduce(list(targets) or None)
        except ReproductionError as error:
            raise error.__cause__ from None
    return ran - {"check"}


def stale(folder):
    """The stages whose own inputs have changed, once `check` has looked at code and weights."""
    from dvc.repo import Repo

    repro(folder, "check")
    with chdir(folder), Repo() as repo, repo.lock:
        return {stage.addressing for stage in repo.index.stages if stage.changed()} - {"check"}
