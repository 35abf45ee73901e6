import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from mtproof.lab.corpora.catalog import Catalog
from tests.commands import ROOT, mtproof, run
from tests.encoders import write_tiny_bert
from tests.fakes import fake_model as fake_model
from tests.pipeline import repro

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """The embedded sample after `mtproof init` and `dvc repro`, committed. Read only.

    MTPROOF_TEST_PROJECT names a folder to keep it in. Delete that to have it built again.
    """
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = Path(os.environ.get("MTPROOF_TEST_PROJECT") or shared / "sample").resolve()
    finished = folder / ".git/finished"
    with FileLock(f"{folder}.lock"):
        if not finished.exists():
            if not (folder / "mtproof.format").exists():
                mtproof("init", folder)
            repro(folder)
            run("git", "add", "--all", cwd=folder)
            run("git", "commit", "--message", "Run the pipeline", cwd=folder)
            finished.touch()
    return folder


@pytest.fixture
def copy(project, tmp_path):
    """Of `project`, to change."""
    return shutil.copytree(project, tmp_path / "copy")


def pytest_collection_modifyitems(items):
    """Each worker gets a run of this order: the first builds the project while the others work."""
    items.sort(key=lambda item: "project" not in item.fixturenames)


@pytest.fixture(scope="session")
def catalog():
    return Catalog(ROOT / "data")


@pytest.fixture(scope="session")
def mirror():
    if not os.environ.get("MTPROOF_MIRROR"):
        pytest.skip("needs the public corpora in the folder that MTPROOF_MIRROR names")
    return Path(os.environ["MTPROOF_MIRROR"])


@pytest.fixture
def bert(project, tmp_path):
    return write_tiny_bert(project, tmp_path / "bert")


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
