"""Building fairseq into a folder of its own, where pip does not weigh its pins against ours."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from mtproof.support.errors import InputError
from mtproof.support.output import require_new_folder, staged
from mtproof.support.progress import report

_REQUIREMENTS = ("fairseq==0.12.2", "bitarray==3.13.0")
_SHOWN_LINES = 15
_REST_WORKS = "Only `engine: fairseq` needs it: importing, exporting and all else work without."


def fairseq_folder() -> Path:
    return Path(os.environ.get("MTPROOF_FAIRSEQ") or Path(sys.prefix, "share/mtproof/fairseq"))


def is_installed() -> bool:
    return (fairseq_folder() / "fairseq_cli").is_dir()


def require_fairseq() -> None:
    if not is_installed():
        raise InputError("fairseq is not set up. Run `mtproof fairseq install`.")


def install_fairseq() -> None:
    folder = fairseq_folder()
    if is_installed():
        report(f"fairseq is already in {folder}")
        return
    require_new_folder(folder)
    compiler = (os.environ.get("CXX") or sysconfig.get_config_var("CXX") or "c++").split()[0]
    if not shutil.which(compiler):
        raise InputError(
            f"Building fairseq needs a C++ compiler, and there is no {compiler} on the PATH. "
            f"Install one, or name yours in CXX, then run `mtproof fairseq install`. {_REST_WORKS}"
        )
    report(f"Building fairseq in {folder}, which takes a minute or two")
    with staged(folder) as partial:
        pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", str(partial)]
        built = subprocess.run(
            [*pip, *_REQUIREMENTS], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        if built.returncode:
            last_lines = "\n".join(built.stdout.splitlines()[-_SHOWN_LINES:])
            raise InputError(f"pip could not build fairseq. {_REST_WORKS} pip said:\n{last_lines}")
