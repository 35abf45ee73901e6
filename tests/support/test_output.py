import os
import signal
import stat
import sys

import pytest

from mtproof import InputError
from mtproof.support.output import check_output, require_new_folder, staged, write_lines
from mtproof.support.streams import feed_all
from tests.commands import run


def test_what_a_killed_run_left_is_removed_and_a_running_ones_is_not(tmp_path):
    script = (
        "import os, pathlib; from mtproof.support.output import open_output\n"
        f"with open_output(pathlib.Path('a')): os.kill(os.getpid(), {int(signal.SIGKILL)})"
    )
    run(sys.executable, "-c", script, cwd=tmp_path, check=False)
    (abandoned,) = tmp_path.iterdir()
    with staged(tmp_path / "b") as partial:
        partial.write_text("b")
        write_lines(tmp_path / "c", ["c"])
    assert not abandoned.exists()
    assert sorted(os.listdir(tmp_path)) == ["b", "c"]


@pytest.mark.parametrize("check", [check_output, require_new_folder])
def test_a_place_that_cannot_be_written_is_refused(check, write):
    with pytest.raises(InputError, match="cannot be written"):
        check(write("file", "") / "out.jsonl")


def test_a_private_file_stays_private(write):
    (path := write("a", "old")).chmod(0o600)
    write_lines(path, ["new"])
    assert (stat.S_IMODE(path.stat().st_mode), path.read_text()) == (0o600, "new\n")


@pytest.mark.parametrize("place", [0, 1])
def test_a_closed_pipe_does_not_cost_the_other_outputs(place):
    def head(items):
        next(iter(items))
        raise BrokenPipeError

    first, last = [], []
    consumers = [first.extend, last.extend]
    consumers.insert(place, head)
    with pytest.raises(BrokenPipeError):
        feed_all(iter(range(5)), consumers)
    assert first == last == [0, 1, 2, 3, 4]
