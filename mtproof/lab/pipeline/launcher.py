"""Starting a training stage on several processes, without a change to the DAG."""

import os
import shlex
import sys

from mtproof.support.processes import under_torchrun


def hand_to_launcher() -> None:
    """Start this stage again under MTPROOF_LAUNCHER, if that is set, and do not return."""
    launcher = shlex.split(os.environ.get("MTPROOF_LAUNCHER", ""))
    stage = sys.modules["__main__"].__spec__
    if launcher and stage and not under_torchrun():
        environment = os.environ | {"MTPROOF_LAUNCHER": ""}
        try:
            os.execvpe(launcher[0], [*launcher, "-m", stage.name, *sys.argv[1:]], environment)
        except OSError as error:
            error.filename = f"MTPROOF_LAUNCHER={launcher[0]}"
            raise
