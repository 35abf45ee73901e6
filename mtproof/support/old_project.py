"""What the stages of a project of mtproof 0.1.0 say until it is upgraded."""

import sys
from os.path import exists
from pathlib import Path
from types import TracebackType

MARKER = Path("mtproof.version")
"""Only such a project has this file."""


def explain_old_project() -> None:
    """Its scripts import modules that are gone, so the package's import is our one chance."""
    usual = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, ImportError) and (error.name or "").startswith("mtproof."):
            print("error: mtproof 0.1.0 made this project. Run: mtproof upgrade", file=sys.stderr)
        else:
            usual(kind, error, trace)

    if exists(MARKER):  # Path.exists fails in a folder that may not be read.
        sys.excepthook = hook
