"""Parquet as Hugging Face, pandas and Spark write it."""

import gzip
import json
from datetime import datetime
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from mtproof import InputError
from mtproof.formats.tabular import parquet
from mtproof.support import extras
from tests.commands import json_lines, mtproof
from tests.documents import as_csv, as_parquet, opened, units_of
from tests.fakes import WRONG

ROWS = [("The house.", "Das Haus."), ("A secret tree.", f"Ein {WRONG}."), ("A dog.", "Ein Hund.")]
TEXT_TYPES = [pa.string(), pa.large_string(), pa.string_view(), pa.binary(), pa.large_binary()]
TEXT_TYPES.append(pa.dictionary(pa.int32(), pa.string()))


def texts(path, pair=None, **options):
    return [(x.source, x.mt) for x in units_of(path, pair, **options)]


def corpus(kind=TEXT_TYPES[0], **others):
    struct = pa.struct([("de", kind), ("en", kind)])
    return pa.table(
        {"translation": pa.array([{"de": y, "en": x} for x, y in ROWS], struct), **others}
    )


@pytest.mark.parametrize("kind", TEXT_TYPES, ids=str)
def test_other_columns_and_metadata_come_back(run, write, monkeypatch, kind):
    monkeypatch.setattr(parquet, "_BATCH_ROWS", 2)
    table = corpus(
        kind,
        id=pa.array([7, 8, 2**60], pa.uint64()),
        score=pa.array([Decimal("0.50"), None, Decimal("1.25")]),
        seen=pa.array([datetime(2020, 1, 2)] * 3, pa.timestamp("ms", "Asia/Tokyo")),
        audio=[{"bytes": b"\xff", "rates": [1.5]}, None, {"bytes": None, "rates": []}],
        tags=pa.array([[("a", 1)], [], None], pa.map_(pa.string(), pa.int8())),
        status=[{"code": 200}] * 3,
        grade=pa.array("bab").dictionary_encode(),
    ).replace_schema_metadata({"huggingface": "{}"})
    path = write("a.parquet", as_parquet(table, compression="zstd"))
    table, options = pq.read_table(path), {"columns": ["translation.en", "translation.de"]}
    assert [x.id for x in units_of(path, **options)] == [7, 8, 2**60]

    kept = pq.ParquetFile(run("filter", path, **options))
    assert kept.schema_arrow.equals(table.schema, check_metadata=True)
    assert kept.read().to_pylist() == table.to_pylist()[::2]
    assert kept.metadata.row_group(0).column(0).compression == "ZSTD"

    scored = pq.read_table(once := run("score", path, **options))
    assert scored.select(table.column_names).to_pylist() == table.to_pylist()
    assert scored["mtproof_hter"].to_pylist() == [0.1, 0.95, 0.1]
    assert scored["mtproof_score"].type == pa.float64()
    assert pq.read_table(run("score", once, **options)).to_pylist() == scored.to_pylist()


def test_a_dropped_text_does_not_stay_in_a_dictionary(run, write):
    path = write("a.parquet", as_parquet(corpus(TEXT_TYPES[-1])))
    kept = pq.read_table(run("filter", path, columns=["translation.en", "translation.de"]))
    assert kept["translation"].chunk(0).field("en").dictionary.to_pylist() == [
        "The house.",
        "A dog.",
    ]


@pytest.mark.parametrize("name", ["a.parquet", "a.jsonl"])
@pytest.mark.parametrize(
    ("keys", "pair"),
    [
        (("en", "de"), "en-de"),
        (("en", "id"), "en-id"),
        (("en_GB", "pt_BR"), "en:pt-BR"),
        (("zh_CN", "zh_TW"), "zh-CN:zh-TW"),
        (("eng_Latn", "ceb_Latn"), "en-ceb"),
    ],
)
def test_the_pair_finds_nested_texts_whatever_stands_beside_them(write, name, keys, pair):
    texts_by_key = {keys[1]: "target", "fr": "other", keys[0]: "original"}
    row = {"id": "1", "source": "paracrawl", "translation": texts_by_key}
    content = as_parquet(pa.Table.from_pylist([row])) if "parquet" in name else json.dumps(row)
    assert texts(write(name, content), pair) == [("original", "target")]


def test_a_deep_path_nulls_and_row_groups(write):
    pairs = [{"pair": {"a": "x", "b": None}}, None, {"pair": None}, {"pair": {"a": "", "b": "y"}}]
    content = as_parquet(pa.table({"data": pairs}), row_group_size=3)
    for path in (write("a.parquet", content), write("a.parquet.gz", gzip.compress(content))):
        units = units_of(path, columns=["data.pair.a", "data.pair.b"])
        assert [(x.id, x.source, x.mt) for x in units] == [
            (1, "x", ""),
            (2, "", ""),
            (3, "", ""),
            (4, "", "y"),
        ]


def test_a_dropped_row_keeps_its_other_languages(fake_model, write, tmp_path):
    rows = [{"en": "A tree.", "de": WRONG, "fr": fr} for fr in ("Un arbre.", None)]
    path = write("a.parquet", as_parquet(pa.table({"translation": [*rows, None]})))
    mtproof("filter", path, "-l", "en-de", "--min-score", 50, "-o", tmp_path / "b.parquet")
    assert pq.read_table(tmp_path / "b.parquet")[0].to_pylist() == [rows[0] | {"de": ""}]


def test_it_converts_from_and_to_other_formats(fake_model, write, tmp_path):
    path = tmp_path / "b.parquet"
    mtproof("score", write("a.csv", as_csv([("=1", "=1"), ("A dog.", "")])), "-o", path)
    first, second = pq.read_table(path).to_pylist()
    assert (first["id"], first["mt"], first["hter"], first["decision"]) == ("1", "=1", 0.1, None)
    assert (second["status"], second["score"]) == ("empty_mt", 0)
    mtproof("filter", path, "--best", 1, "-o", tmp_path / "c.jsonl")
    assert texts(tmp_path / "c.jsonl") == [("=1", "=1")]


def test_an_empty_file_gives_an_empty_file(run, write):
    table = pa.table({"source": ["a"], "mt": ["b"]}).slice(0, 0)
    assert pq.read_table(run("filter", write("a.parquet", as_parquet(table)))).equals(table)


def test_peoples_scores_and_spans_are_read(write):
    span = {"start": 0, "end": 3, "severity": "major"}
    table = corpus(rating=[90.5, 20, float("nan")], spans=[[], [span], None])
    units = units_of(write("a.parquet", as_parquet(table)), "en-de", post_edits=True)
    assert [x.human_score for x in units] == [90.5, 20, None]
    assert [x.human_errors and x.human_errors[0].end for x in units] == [(), 3, None]


def test_compare_takes_only_columns_of_text_for_systems(fake_model, write):
    sources, mts = zip(*ROWS, strict=True)
    table = pa.table({"source": sources, "deepl": mts, "vector": [[1.0]] * 3, "ours": mts[::-1]})
    ranked = json_lines(
        mtproof("compare", "-l", "en-de", write("a.parquet", as_parquet(table)), "--json")
    )
    assert {x["file"] for x in ranked} == {"deepl", "ours"}


def _damaged():
    content = as_parquet(corpus(blob=[b"MARK"] * 3), compression="none", write_page_checksum=True)
    return content.replace(b"MARK", b"DARK", 1)


@pytest.mark.parametrize(
    ("content", "columns", "message"),
    [
        (b"", (), "not Parquet, or is damaged"),
        (b"version https://git-lfs.github.com/spec/v1", (), "not Parquet, or is damaged"),
        (as_parquet(ROWS)[:-20], (), "not Parquet, or is damaged"),
        (_damaged(), (), "is damaged .*CRC"),
        (as_parquet([(b"a", b"b"), (b"a", b"\xe4")]), (), "row 2: 'MT' is not UTF-8.*--encoding"),
        (as_parquet([("a", 1)]), (), "It has 1 'Source', 2 'MT'"),
        (as_parquet([("a", ["b"])]), ("1", "2"), "'MT' holds list"),
        (as_parquet(corpus()), ("en", "fr"), "1 'translation.de', 2 'translation.en'"),
        (as_parquet(pa.table([["a"]] * 3, ["source", "mt", "mt"])), (), "2 columns named 'mt'"),
    ],
    ids=lambda x: x if isinstance(x, str) else "",
)
def test_what_cannot_be_read_is_refused_before_any_work(write, content, columns, message):
    with pytest.raises(InputError, match=message):
        opened(write("a.parquet", content), columns=columns)


def test_without_pyarrow_the_extra_is_named_before_any_work(write, tmp_path, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    for arguments in ([write("a.parquet", b"")], [write("a.csv", as_csv(ROWS)), "-o", "b.parquet"]):
        with pytest.raises(InputError, match=r'pip install "\.\[parquet\]"'):
            mtproof("score", "-m", tmp_path / "no model", *arguments)
