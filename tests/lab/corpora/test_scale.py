"""Streaming preparation, and the layouts that the papers' presets read."""

import os
import zipfile
from unittest.mock import Mock

import numpy as np
import pytest

from mtproof import InputError
from mtproof.corpus.segment import Segment
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.token_ids import TokenIds, write_token_ids
from mtproof.lab.models.translator.training import ParallelIds
from mtproof.lab.pipeline.params import check_params
from mtproof.lab.project.creation import round_trip_yaml, write_project_files
from mtproof.support.processes import map_on_cores
from mtproof.support.settings import read_yaml
from mtproof.text.languages import parse_pair
from tools.stand_ins import ARCHIVES, repeated, write_ccmt, write_cwmt

EN_ZH = parse_pair("en-zh")


@pytest.fixture
def paper(tmp_path):
    write_project_files(tmp_path, "paper-en-zh")
    return tmp_path


def test_workers_keep_the_order_and_read_only_a_little_ahead(monkeypatch):
    monkeypatch.setenv("MTPROOF_WORKERS", "2")
    source = iter(range(200))
    results = map_on_cores(lambda number: (number, os.getpid()), source)
    first = [next(results) for _ in range(20)]
    assert source.__length_hint__() > 170
    numbers, processes = zip(*first, *results, strict=True)
    assert list(numbers) == list(range(200))
    assert os.getpid() not in processes


def test_cwmt_pairs_up_its_books_and_reads_the_same_on_any_number_of_cores(paper, monkeypatch):
    write_cwmt(paper, list(repeated([("他们\x1e喜欢音乐。", "They\x1elike music.")], 6 * 5000)))
    catalog = Catalog(paper / "data")
    assert [sum(1 for _ in catalog.read(f"cwmt-{name}")) for name in ARCHIVES] == [5000] * 6
    assert all(
        x.source.split()[-1] == x.reference.split()[-1] for x in catalog.read("cwmt-datum2017")
    )
    read = {}
    for workers in "12":
        monkeypatch.setenv("MTPROOF_WORKERS", workers)
        read[workers] = list(catalog.read_tokenized("cwmt-casia2015", EN_ZH))
    assert read["1"] == read["2"]
    assert read["2"][0] == Segment("They like music .", reference="他们 喜欢 音乐 。")


def test_a_damaged_member_of_an_archive_is_named(paper):
    write_cwmt(paper, [("你好", "Hello")] * 6)
    path = paper / "data/cwmt/neu2017.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("neu2017/NEU_cn.txt", "你好\n")
        archive.writestr("neu2017/NEU_en.txt", "Hello\n")
    path.write_bytes(path.read_bytes().replace(b"Hello", b"Jello"))
    with pytest.raises(InputError, match=r"NEU_en\.txt: the zip data is damaged"):
        list(Catalog(paper / "data").read("cwmt-neu2017"))


def test_a_user_who_cannot_download_cwmt_is_told_how_to_use_a_folder(paper, monkeypatch):
    monkeypatch.delenv("MTPROOF_MIRROR", raising=False)
    yaml, data = round_trip_yaml(), paper / "data"
    monkeypatch.setattr("pooch.retrieve", Mock(side_effect=OSError("404")))
    for name in ARCHIVES:
        with pytest.raises(InputError, match=r"(?s)404.*organisers also offer.*delete `archive`"):
            list(Catalog(data).read(f"cwmt-{name}"))

    corpora = yaml.load(data / "corpora.yaml")
    del corpora["cwmt-neu2017"]["archive"]
    yaml.dump(corpora, data / "corpora.yaml")
    (data / "neu2017").mkdir()
    (data / "neu2017/NEU_cn.txt").write_text("你好\n", "utf-8")
    (data / "neu2017/NEU_en.txt").write_text("Hello\n", "utf-8")
    assert list(Catalog(data).read("cwmt-neu2017")) == [Segment("你好", reference="Hello")]


def test_a_user_without_ccmt_is_told_where_it_goes_and_what_else_to_use(paper):
    with pytest.raises(InputError, match=r"data/ccmt/en-zh/\. Without it, use MLQE-PE") as told:
        list(Catalog(paper / "data").read("ccmt-en-zh-dev"))
    advised = round_trip_yaml().load(str(told.value).rpartition("write ")[2])
    assert "tunqe" in check_params(
        read_yaml(paper / "params.yaml") | advised, Catalog(paper / "data")
    )
    segments = [Segment("Hello", "你号", "你好", 0.5)]
    write_ccmt(paper / "data/ccmt/en-zh/dev", segments)
    assert list(Catalog(paper / "data").read("ccmt-en-zh-dev")) == segments


@pytest.mark.parametrize("sentences", [[], [[]], [[5, 6], [], [70_000]]])
def test_token_ids_are_plain_npy_files(tmp_path, sentences):
    write_token_ids(tmp_path / "train", iter(sentences))
    ids = TokenIds(tmp_path / "train")
    assert [ids[row] for row in range(len(ids.lengths))] == sentences
    assert np.load(tmp_path / "train.ids.npy").tolist() == [x for row in sentences for x in row]


def test_max_pairs_takes_rows_from_the_whole_text(tmp_path):
    for side in ("source", "target"):
        write_token_ids(tmp_path / f"train.{side}", ([row] for row in range(9)))
    assert list(ParallelIds(tmp_path, "train", 3).side(0)) == [[0], [3], [6]]
    assert len(ParallelIds(tmp_path, "train", 99).lengths) == 9
