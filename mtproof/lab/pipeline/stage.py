"""What the functions behind the scripts in stages/ share."""

import os
import shlex
import sys
from collections.abc import Callable
from pathlib import Path

from mtproof.corpus.segment import Segment, read_segments
from mtproof.corpus.unit import Unit
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.lab.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.processes import under_torchrun
from mtproof.support.settings import param
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.text.locales import LocalePair

TRAIN_AND_DEV = tuple(paths.split_file(paths.LABELLED, split) for split in ("train", "dev"))


def stage(function: Callable[..., None]) -> Callable[[], None]:
    """Takes its arguments from the command line, and ends with a message on bad input."""

    def main() -> None:
        with exit_on_input_error():
            function(*sys.argv[1:])

    return main


def project_pair() -> LanguagePair:
    return parse_pair(param(str, "pair"))


def labelled(split: str, folder: Path = paths.LABELLED) -> list[Segment]:
    return list(read_segments(paths.split_file(folder, split)))


def judged_units(name: str) -> list[Unit]:
    """From a file under data/, in any format that `calibrate` reads."""
    options = ReadOptions(LocalePair(*project_pair()), post_edits=True)
    return list(Location(paths.DATA / name, options=options).open().units())


def hand_to_launcher() -> None:
    """Start this stage again under MTPROOF_LAUNCHER, if that is set, and do not return."""
    launcher = shlex.split(os.environ.get("MTPROOF_LAUNCHER", ""))
    script = sys.modules["__main__"].__spec__
    if launcher and script and not under_torchrun():
        environment = os.environ | {"MTPROOF_LAUNCHER": ""}
        try:
            os.execvpe(launcher[0], [*launcher, "-m", script.name, *sys.argv[1:]], environment)
        except OSError as error:
            error.filename = f"MTPROOF_LAUNCHER={launcher[0]}"
            raise
