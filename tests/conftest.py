import os
from pathlib import Path

import pytest
from hypothesis import settings

from mtproof.corpus.catalog import Catalog
from tests.commands import ROOT, dvc, run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """The embedded sample after `mtproof init` and a real `dvc repro`, committed. Read only."""
    folder = tmp_path_factory.mktemp("sample") / "project"
    run("mtproof", "init", folder)
    dvc(folder, "repro")
    run("git", "add", "--all", cwd=folder)
    run("git", "commit", "--message", "Run the pipeline", cwd=folder)
    return folder


@pytest.fixture(scope="session")
def catalog():
    return Catalog(ROOT / "data")


@pytest.fixture(scope="session")
def mirror():
    if not os.environ.get("MTPROOF_MIRROR"):
        pytest.skip("needs the public corpora in the folder that MTPROOF_MIRROR names")
    return Path(os.environ["MTPROOF_MIRROR"])


@pytest.fixture
def write(tmp_path):
    """Write bytes, text or a list of lines to a file, and return its path."""

    def write(name, content):
        if isinstance(content, list):
            content = "".join(f"{line}\n" for line in content)
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write
