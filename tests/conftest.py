import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from mtproof.lab.corpora.catalog import Catalog
from tests.commands import ROOT, dvc, run
from tests.encoders import write_tiny_bert
from tests.fakes import fake_model as fake_model

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """The embedded sample after `mtproof init` and a real `dvc repro`, committed. Read only."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder, finished = shared / "sample" / "project", shared / "sample.finished"
    with FileLock(shared / "sample.lock"):
        if not finished.exists():
            run("mtproof", "init", folder)
            dvc(folder, "repro")
            run("git", "add", "--all", cwd=folder)
            run("git", "commit", "--message", "Run the pipeline", cwd=folder)
            finished.touch()
    return folder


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
