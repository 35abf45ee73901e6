"""Starting one of fairseq's commands."""

import os
import subprocess
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from pathlib import Path

from mtproof.lab.training.fairseq.installation import require_fairseq
from mtproof.support.errors import NO_ROOM, InputError

Options = Mapping[str, object]
_SHOWN_LINES = 8


def command_line(name: str, *arguments: str) -> list[str]:
    """`name` is what follows `fairseq-`, like `generate`."""
    require_fairseq()
    launcher = "mtproof.lab.training.fairseq.launcher"
    return [sys.executable, "-m", launcher, str(os.getpid()), name, *arguments]


def run_fairseq(name: str, options: Options, data: Path | None = None) -> Iterator[str]:
    """Yields the lines it prints. An option is a flag if True, and left out if False or None."""
    arguments = [str(data)] if data else []
    for option, value in options.items():
        if value is not None and value is not False:
            arguments.append(f"--{option}" if value is True else f"--{option}={value}")
    last_lines: deque[str] = deque(maxlen=100)
    with subprocess.Popen(
        command_line(name, *arguments),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"},
    ) as process:
        assert process.stdout
        try:
            for line in process.stdout:
                last_lines.append(line)
                yield line.removesuffix("\n")
        except BaseException:
            process.kill()
            raise
    if process.returncode:
        for code in NO_ROOM:
            if f"[Errno {code}]" in "".join(last_lines):
                raise OSError(code, os.strerror(code), f"fairseq-{name}")
        said = "".join(list(last_lines)[-_SHOWN_LINES:]).rstrip()
        raise InputError(f"fairseq-{name} ended with status {process.returncode}:\n{said}")
