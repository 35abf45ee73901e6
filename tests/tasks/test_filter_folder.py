"""A folder of shards keeps what one file of all its rows would, here and on a cluster."""

import gzip
import json
import os
import socket
import sys

import pytest

from mtproof import InputError
from mtproof.formats.shards import find_shards
from mtproof.tasks import filter_shards
from tests.commands import ROOT, json_lines, mtproof, run
from tests.documents import as_jsonl, as_parquet, as_tsv, units_of
from tests.fakes import WRONG
from tools.local_cluster import local_cluster

# With three scores, so that rows tie at any limit. The best are in the last shard.
ROWS = [(f"The house {n}.", f"Das Haus {n}{'.' * (n % 2 + 1)}") for n in range(10, 28)]
ROWS += [("A tree.", ""), ("A dog.", f"Ein {WRONG}."), *[("A cat.", "Eine Katze..")] * 4]
NAMES = ["a.parquet", "b/1.jsonl.gz", "b/2.tsv", "c.parquet"]


@pytest.fixture
def shards(write, tmp_path, fake_model):
    fake_model.hter_of = lambda text: len(text) % 3 / 10
    contents = as_parquet, lambda x: gzip.compress(as_jsonl(x).encode()), as_tsv, as_parquet
    for n, (name, content) in enumerate(zip(NAMES, contents, strict=True)):
        write(f"shards/{name}", content(ROWS[6 * n : 6 * n + 6]))
    for name in ("README.txt", "dataset_info.json", "_SUCCESS", ".cache/x.tsv"):
        write(f"shards/{name}", "notes")
    write("shards/empty.tsv", "")
    write("shards/blank.tsv", "\ufeff\r\n")
    return tmp_path / "shards"


def texts(*paths):
    return [(x.source, x.mt) for path in paths for x in units_of(path)]


def files(folder):
    return sorted(x.relative_to(folder).as_posix() for x in folder.rglob("*") if x.is_file())


def filtered(path, output, *options):
    mtproof("filter", path, "-l", "en-de", "-o", output, *options or ("--best", 0.5))
    return texts(*(output / x for x in NAMES)) if output.is_dir() else texts(output)


@pytest.mark.parametrize(
    ("limit", "count"),
    [(("--best", x / 24), min(x, 23)) for x in (0, 3, 8, 16, 24)] + [(("--min-score", 90), 22)],
)
def test_a_folder_keeps_the_rows_of_one_file(shards, write, tmp_path, limit, count):
    whole, lists = write("whole.tsv", as_tsv(ROWS)), (tmp_path / "1.jsonl", tmp_path / "2.jsonl")
    expected = filtered(whole, tmp_path / "kept.tsv", *limit, "--dropped", lists[0])
    assert len(expected) == count
    assert filtered(shards, tmp_path / "kept", *limit, "--dropped", lists[1]) == expected
    assert files(tmp_path / "kept") == NAMES
    assert not list(tmp_path.glob(".*"))
    first, second = (json_lines(x.read_text("utf-8")) for x in lists)
    for row in second:
        row["id"] += 6 * NAMES.index(row.pop("file"))
    assert first == second


def test_a_failed_run_leaves_no_output_and_is_resumed(shards, tmp_path, fake_model, monkeypatch):
    expected, write = filtered(shards, tmp_path / "first"), filter_shards.ShardWork.write
    with monkeypatch.context() as patch:
        patch.setattr(filter_shards.ShardWork, "write", lambda *x: write(*x) and 1 / 0)
        with pytest.raises(ZeroDivisionError):
            filtered(shards, tmp_path / "kept", "--best", 0.1)
    assert not (tmp_path / "kept").exists()
    fake_model.hter_of = None
    assert filtered(shards, tmp_path / "kept") == expected


def test_a_limit_that_was_changed_after_a_failed_run_counts(
    write, tmp_path, fake_model, monkeypatch
):
    table = "source\tmt\tmax length\nA house.\tEin Haus.\t{}\n"
    command = "filter", write("shards/a.tsv", table.format(2)).parent, "--min-score", 0
    with monkeypatch.context() as patch:
        patch.setattr(filter_shards.ShardWork, "write", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            mtproof(*command, "-o", tmp_path / "kept")
    write("shards/a.tsv", table.format(20))
    mtproof(*command, "-o", tmp_path / "kept")
    assert texts(tmp_path / "kept/a.tsv") == [("A house.", "Ein Haus.")]


def test_gzipped_json_is_a_shard_and_no_note(shards, write):
    assert write("shards/d.json.gz", gzip.compress(as_jsonl(ROWS).encode())) in find_shards(shards)


@pytest.mark.parametrize(
    ("name", "message"), [("kept/mine", "cannot become"), ("shards/b/2.tsv", "changed while")]
)
def test_a_file_that_is_written_meanwhile_is_safe(
    shards, write, tmp_path, fake_model, name, message
):
    fake_model.hter_of = lambda _: write(name, as_tsv(ROWS[:1])) and 0.1
    with pytest.raises(InputError, match=message):
        filtered(shards, tmp_path / "kept")
    assert (tmp_path / name).read_text("utf-8") == as_tsv(ROWS[:1])
    assert files(tmp_path / "kept") == ["mine"] * (name == "kept/mine")


@pytest.mark.parametrize(
    ("added", "options", "message"),
    [
        ({}, "", "new folder"),
        ({}, "-o kept.jsonl", "new folder"),
        ({}, "-o kept.parquet", "new folder"),
        ({}, "-o shards/kept", "among the shards"),
        ({}, "-o .", "not an empty folder"),
        ({}, "-o kept --dropped shards/b/1.jsonl.gz", "among the shards"),
        ({}, "-o kept --dropped kept/dropped.jsonl", "among the kept"),
        ({}, "-o kept --shard 1/2", "Leave it out"),
        ({}, "-o kept --cluster local", "HOST:PORT"),
        ({"z.jsonl.zst": "x"}, "-o kept", "packed in a way"),
        ({"z.jsonl": gzip.compress(b"{}", mtime=0)}, "-o kept", "z.jsonl is gzip data"),
        ({"z.parquet": "x"}, "-o kept", "z.parquet is not Parquet"),
        ({"z.jsonl": json.dumps({"de": "a", "en": "b"})}, "-o kept", "z.jsonl holds de-en"),
    ],
)
def test_refusals_come_before_any_work(
    shards, write, tmp_path, monkeypatch, fake_model, added, options, message
):
    monkeypatch.chdir(tmp_path)
    for name, content in added.items():
        write(f"shards/{name}", content)
    before, fake_model.hter_of = set(tmp_path.rglob("*")), None
    with pytest.raises(InputError, match=message):
        mtproof("filter", "shards", "--best", 0.5, *options.split())
    assert set(tmp_path.rglob("*")) == before


def test_an_address_where_nothing_listens_is_refused(shards, tmp_path):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        options = "--best", 0.5, "--cluster", f"127.0.0.1:{taken.getsockname()[1]}"
        with pytest.raises(InputError, match="Could not join a Ray cluster at 127"):
            filtered(shards, tmp_path / "kept", *options)


def test_a_cluster_keeps_the_same_rows_although_a_worker_dies(shards, tmp_path, monkeypatch):
    expected, output = filtered(shards, tmp_path / "here"), tmp_path / "kept"
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("KILLED", str(tmp_path / "killed"))
    monkeypatch.setenv("RAY_preload_python_modules", "tests.fake_worker")
    with local_cluster(nodes=1) as cluster:
        options = "-l", "en-de", "--best", 0.5, "-o", output, "--cluster", cluster.address
        done = run(
            sys.executable, "-m", "mtproof", "filter", shards, *options, env=dict(os.environ)
        )
    assert (tmp_path / "killed").exists()
    assert texts(*(output / x for x in NAMES)) == expected
    assert files(output) == NAMES
    assert not done.stdout
    assert done.stderr.splitlines()[-1].startswith("Kept 12 of 24")
