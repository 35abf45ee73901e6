import hashlib
import io
import json
import tarfile
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from mtproof import InputError
from mtproof.corpus.segment import Segment, read_segments, write_segments
from mtproof.formats.lines import TextFile
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.cleaning import Cleaner, CleaningConfig, sentence_key
from mtproof.support.output import write_lines
from mtproof.text.languages import parse_pair

PAIRS = [Segment('He said "no', reference="他说“不"), Segment("NA", reference="007")]
QE_FILES = {
    "src": ["a b", "c"],
    "mt": ["x", "y z"],
    "pe": ["x", "y"],
    "hter": ["0", "1.0"],
    "tags": ["OK OK OK", "OK OK OK BAD OK"],
    "source_tags": ["OK OK", "BAD"],
    "src-mt.alignments": ["1-0", ""],
}


@pytest.fixture
def describe(write, tmp_path):
    """A catalog with one corpus, named `it`."""

    def describe(sources=None, **spec):
        write("sources.yaml", json.dumps(sources or {}))
        write("corpora.yaml", json.dumps({"it": {"pair": "en-zh", **spec}}))
        return Catalog(tmp_path)

    return describe


def test_only_a_line_feed_ends_a_line(write):
    line = "a\rb\u2028c\x85d\x1ee"
    assert list(TextFile.at(write("text", f"\ufeff{line}\r\n\nlast"))) == [line, "", "last"]


def test_a_file_whose_lines_all_end_in_cr_is_refused(write):
    assert list(TextFile.at(write("text", "a\rb"))) == ["a\rb"]
    with pytest.raises(InputError, match="end in a lone CR"):
        list(TextFile.at(write("text", "a\rb\r")))


def test_a_damaged_gzip_file_is_refused(write):
    with pytest.raises(InputError, match="not gzip data"):
        list(TextFile.at(write("text.gz", "plain")))


def test_an_output_appears_whole_or_not_at_all(write, tmp_path):
    def failing():
        yield "new"
        raise InputError

    output = write("out", ["old"])
    with pytest.raises(InputError):
        write_lines(output, failing())
    assert list(tmp_path.iterdir()) == [output]
    assert output.read_text() == "old\n"


def test_a_tsv_may_have_a_title_empty_rows_and_bare_quotes(write, describe):
    write("a.tsv", 'Export\n\nID\tSOURCE\tTarget\r\n1\tHe said "no\t他说“不\n\t\t\n2\tNA\t007\n')
    catalog = describe(format="tsv", file="a.tsv", source="source", reference="target")
    assert list(catalog.read("it")) == PAIRS


def test_a_tsv_with_a_quoted_header_is_unquoted_and_a_stray_tab_is_refused(write, describe):
    catalog = describe(format="tsv", file="a.tsv", source="en", reference="zh")
    write("a.tsv", ['"en"\t"zh"', '"He said ""no"\t"他说“不"', '"NA"\t007'])
    assert list(catalog.read("it")) == PAIRS
    write("a.tsv", ["en\tzh", "one\ttwo\t一二"])
    with pytest.raises(InputError, match="line 2: found 3 cells in a table of 2"):
        list(catalog.read("it"))


def test_json_lines_keep_text_as_text(write, describe):
    write("a.jsonl", [json.dumps({"EN": x.source, "zh": x.reference}) for x in PAIRS] + [""])
    assert (
        list(describe(format="jsonl", file="a.jsonl", source="en", reference="zh").read("it"))
        == PAIRS
    )


def test_tmx_drops_formatting_codes(write, describe):
    write(
        "a.tmx",
        '<tmx><body><tu><tuv xml:lang="zh_Hans"><seg>你好</seg></tuv>'
        '<tuv xml:lang="EN-us"><seg><bpt>&lt;b></bpt>Hello<ept>&lt;/b></ept> you</seg></tuv>'
        "</tu></body></tmx>",
    )
    segments = describe(format="tmx", file="a.tmx").read("it")
    assert list(segments) == [Segment("Hello you", reference="你好")]


def test_the_pair_chooses_among_the_languages_of_a_tmx(write, describe):
    def read(pair, *codes):
        texts = "".join(f'<tuv xml:lang="{code}"><seg>{code}</seg></tuv>' for code in codes)
        write("a.tmx", f"<tmx><body><tu>{texts}</tu></body></tmx>")
        return [x.reference for x in describe(format="tmx", file="a.tmx", pair=pair).read("it")]

    assert read("en-zh", "en", "ca-ES-valencia", "x-own", "zh-CN") == ["zh-CN"]
    assert read("en:zh-TW", "en", "zh-CN", "zh-TW") == ["zh-TW"]
    with pytest.raises(InputError, match=r"en:zh-TW\. Choose one as its `pair`"):
        read("en-zh", "en", "zh-CN", "zh-TW")


def test_sgml_allows_bare_ampersands(write, describe):
    write("src.sgm", '<doc><p><seg id="1">R&D &amp; 1 < 2</seg></p></doc>')
    write("ref.sgm", '<DOC><SEG id="1"> 研发 </SEG></DOC>')
    catalog = describe(format="sgml", source="src.sgm", reference="ref.sgm")
    assert list(catalog.read("it")) == [Segment("R&D & 1 < 2", reference="研发")]


@pytest.mark.parametrize(("source", "mt"), [("source", "target"), ("src", "tgt")])
def test_the_ccmt_layouts_are_read_and_tokenised(write, describe, source, mt):
    for suffix, line in {
        source: "Hi, you.",
        mt: "我们喜欢",
        "pe": "你们喜欢",
        "hter": 0.25,
    }.items():
        write(f"ccmt/train.{suffix}", [line])
    segments = describe(format="qe", file="ccmt/train").read_tokenized("it", parse_pair("en-zh"))
    assert list(segments) == [Segment("Hi , you .", "我们 喜欢", "你们 喜欢", 0.25)]


def test_an_archive_is_read_in_place_and_segments_survive_a_round_trip(describe, tmp_path):
    with tarfile.open(tmp_path / "qe.tar.gz", "w:gz") as archive:
        for suffix, lines in QE_FILES.items():
            for name in (f"../up/dev.{suffix}", f"../up/._dev.{suffix}"):
                content, member = "".join(f"{x}\n" for x in lines).encode(), tarfile.TarInfo(name)
                member.size = len(content)
                archive.addfile(member, io.BytesIO(content))
    catalog = describe(format="qe", archive="qe.tar.gz", file="*dev", tokenized=["en", "zh"])
    segments = list(catalog.read("it"))
    assert segments[0] == Segment("a b", "x", "x", 0, (False,) * 3, (False,) * 2, ((1, 0),))
    assert not (tmp_path.parent / "up").exists()
    write_segments(tmp_path / "segments.jsonl", segments)
    assert list(read_segments(tmp_path / "segments.jsonl")) == segments


@pytest.mark.parametrize(
    ("suffix", "line", "message"),
    [
        ("tags", "OK OK", "found 2 tags but expected 5"),
        ("source_tags", "FINE", "'FINE' is not a tag"),
        ("src-mt.alignments", "0-2", "the link 0-2 is out of range"),
        ("src-mt.alignments", "0:1", "'0:1' is not a link"),
        ("hter", "much", "'much' is not a number"),
        ("hter", "35", "35.0 is not an HTER"),
    ],
)
def test_bad_labels_are_refused_with_file_and_line(write, describe, suffix, line, message):
    for name, lines in (QE_FILES | {suffix: [QE_FILES[suffix][0], line]}).items():
        write(f"dev.{name}", lines)
    with pytest.raises(InputError, match=f"dev.{suffix}, line 2: {message}"):
        list(describe(format="qe", file="dev", tokenized=["en", "zh"]).read("it"))


def test_parallel_text_serves_both_directions(write, describe):
    write("en", ["Good, friend"])
    write("zh", ["朋友你好"])
    catalog = describe(format="lines", source="en", reference="zh")
    segments = catalog.read_tokenized("it", parse_pair("zh-en"))
    assert list(segments) == [Segment("朋友 你好", reference="Good , friend")]


def test_a_download_is_checked_by_its_hash(write, describe, tmp_path, monkeypatch):
    served = write("server/pairs.tsv", "a\tb\n")
    monkeypatch.delenv("MTPROOF_MIRROR", raising=False)
    monkeypatch.setenv("MTPROOF_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=served.parent)
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def read(sha256):
        url = f"http://127.0.0.1:{server.server_port}/pairs.tsv"
        sources = {"pairs.tsv": {"url": url, "sha256": sha256, "terms": "CC0"}}
        return list(
            describe(sources, format="tsv", file="pairs.tsv", source=1, reference=2).read("it")
        )

    right = hashlib.sha256(served.read_bytes()).hexdigest()
    with pytest.raises(InputError, match=r"Could not download .*SHA256"):
        read("f" * 64)
    assert read(right) == [Segment("a", reference="b")]
    server.shutdown()
    server.server_close()
    assert read(right) == [Segment("a", reference="b")]
    monkeypatch.setenv("MTPROOF_MIRROR", str(served.parent))
    with pytest.raises(InputError, match="wrong SHA-256"):
        read("f" * 64)


def test_cleaning_counts_each_reason():
    held_out = {sentence_key("Tom &amp; Jerry ran."), sentence_key("他跑了。")}
    cleaner = Cleaner(CleaningConfig(max_words=10), held_out)
    rows = [
        ("a b", "x y"),
        ("a b", "x y"),
        ("a", ""),
        ("tom & JERRY ran !", "x y z"),
        ("other words", "他 跑 了"),
        ("a " * 11, "x " * 11),
        ("a", "x " * 8),
    ]
    kept = list(cleaner.clean(Segment(source, reference=target) for source, target in rows))
    assert kept == [Segment("a b", reference="x y")]
    assert cleaner.counts == {
        "read": 7,
        "dropped_empty": 1,
        "dropped_held_out": 2,
        "dropped_too_long": 1,
        "dropped_length_ratio": 1,
        "dropped_duplicate": 1,
        "kept": 1,
    }
    assert not list(cleaner.clean([Segment("never", "post edited")]))
    assert cleaner.counts["dropped_empty"] == 2
