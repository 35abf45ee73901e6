import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from mtproof.corpus.catalog import Catalog
from mtproof.corpus.segment import read_segments
from tests.commands import ROOT, dvc, run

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
    """The folder of a tiny BERT that knows the sample's words."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    segments = read_segments(project / "work/labelled/train.jsonl")
    words = {part for x in segments for part in (*x.source.lower().split(), *x.mt)} - {" "}
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(words)]
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_attention_heads": 2}
    shape = BertConfig(
        vocab_size=len(vocabulary), **sizes, num_hidden_layers=3, max_position_embeddings=64
    )
    BertModel(shape).save_pretrained(tmp_path / "bert")
    BertTokenizer({word: i for i, word in enumerate(vocabulary)}).save_pretrained(tmp_path / "bert")
    return tmp_path / "bert"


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
