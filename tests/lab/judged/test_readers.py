import io
import json
import tarfile
import zipfile

import pytest

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged import mqm, rated, right, sets
from mtproof.lab.judged.post_edits import written
from mtproof.lab.judged.row import Row, Span, Tagged, key, read_rows, sample, shuffled, write_rows


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    def folder(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        listing = {name: {"url": "unused", "sha256": None, "terms": "test"} for name in files}
        (tmp_path / "sources.yaml").write_text(json.dumps(listing))
        monkeypatch.setenv("MTPROOF_MIRROR", str(tmp_path))
        return DataFolder(tmp_path)

    return folder


def archive(name, text):
    content, member = io.BytesIO(), tarfile.TarInfo(name)
    member.size = len(text.encode())
    with tarfile.open(fileobj=content, mode="w:gz") as tarred:
        tarred.addfile(member, io.BytesIO(text.encode()))
    return content.getvalue()


def test_googles_raters_are_averaged_and_their_spans_placed(mirror):
    records = [
        "header",
        'A\td\t1\t1\tr1\t"Big dog\t"Eine <v>Katze</v>\tAccuracy/Mistranslation\tMajor',
        'A\td\t1\t1\tr1\t"<v>Big</v> dog\t"Eine Katze\tAccuracy/Omission\tMinor',
        'A\td\t1\t1\tr2\t"Big dog\t<v>"</v>Eine Katze\tFluency/Punctuation\tMinor',
        'B\td\t1\t1\tr2\t"Big dog\tGroßer Hund\tNo-error\tNo-error',
    ]
    files = {
        f"google-mqm/{pair}-train-{part}.tar.gz": archive("x/mqm.tsv", "header")
        for pair in ("en-de", "zh-en")
        for part in ("2020", "2021-news", "2021-ted")
    }
    files["google-mqm/en-de-train-2020.tar.gz"] = archive("x/mqm.tsv", "\n".join(records))
    wrong, good = mqm.google_mqm(mirror(files), "train")
    assert (wrong.mt, wrong.penalty, good.penalty, good.errors) == ('"Eine Katze', 3.05, 0, ())
    assert wrong.errors[:2] == (
        Span("mt", 6, 11, "major", "mistranslation", 0.5),
        Span("source", 1, 4, "minor", "omission", 0.5),
    )
    assert wrong.group == good.group
    assert wrong.score < good.score


def test_biomedical_spans_include_their_end_and_must_match_their_term(mirror):
    def record(target, document):
        error = {"term": "Katze", "startIndex": 5, "endIndex": 9, "severity": "Critical"}
        error |= {"error_category": "Terminology", "error_subcategory": "Wrong_term"}
        ids = {"MT_Engine": "A", "Annotator_ID": "r", "DOC_ID": document}
        texts = {"source": "A dog", "target": target}
        return texts | ids | {"source_errors": [], "target_errors": [error]}

    records = [
        record("Eine Katze", "doc1"),
        record("Die Katze", "doc1"),
        record("Jene Katze", "doc10"),
    ]
    data = mirror({"bio-mqm/en2de/A.json": json.dumps(records)})
    (row,) = mqm.bio_mqm(data, "train")
    assert (row.pair, row.errors) == ("en-de", (Span("mt", 5, 10, "critical", "terminology"),))
    assert [row.mt for row in mqm.bio_mqm(data, "dev")] == ["Jene Katze"]


def test_wmt24_is_split_by_document_and_its_spans_count_code_points(mirror):
    span = '"[{""start_i"":3,""end_i"":5,""severity"":""major""}]"'
    records = [
        f"u1,GPT-4,0,TGT,eng,ces,20,a,False,{span},0,0",
        "u2,GPT-4,1,TGT,eng,ces,80,b,False,[],0,0",
        "u1,GPT-4,0,BAD,eng,ces,0,a,False,[],0,0",
        "u1,GPT-4,0,TGT,eng,ces,0,a#dup,False,[],0,0",
        "u1,x,1000001,TGT,eng,ces,0,ende-tutorial1,False,[],0,0",
    ]
    files = {
        "humeval/annotator_mapping.json": '{"one person": ["u1", "u2"]}',
        "humeval/esa_generalMT2024_wave2.csv": "\n".join(records),
        "humeval/esa_generalMT2024_wave3.csv": "",
        "system-outputs/en-cs/GPT-4.txt": "😀 pes!\nAno",
    } | {f"sources/en-{language}.txt": "Cat\nYes" for language in ("cs", "hi", "ja", "zh")}
    data = mirror({f"wmt24-esa/{name}": text for name, text in files.items()})
    (dev,), (test,) = rated.wmt24(data, "dev"), rated.wmt24(data, "test")
    assert (dev.source, dev.score, test.source, test.score) == ("Cat", -1, "Yes", 1)
    assert [dev.mt[error.start : error.end] for error in dev.errors] == ["pes"]


def test_paracrawl_keeps_only_the_clear_verdicts(mirror):
    table = "".join(f"u\tu\t{v}\tText\t1\t2\t0.7\t{v}\t\n" for v in ("V", "F", "A", "L", "MT", "E"))
    rows = list(rated.paracrawl(mirror({"paracrawl/sorted.en-de": table}), "dev"))
    assert {row.source: row.score for row in rows} == {"V": 1, "F": 1, "A": 0, "L": 0}
    assert rows[0].peers == {"Bicleaner": 0.7}


def test_a_misaligned_document_is_left_out(mirror):
    documents = {"good": ("a", "a" * 5, "a" * 9), "shifted": ("a" * 9, "a", "a" * 5)}
    tmx = "".join(
        f'<tu tuid="{name}:1"><seg>{"&amp;" * size}</seg><seg>{text}</seg></tu>'
        for name, texts in documents.items()
        for size, text in zip((1, 5, 9), texts, strict=True)
    )
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as zipped:
        zipped.writestr("all.tmx", tmx)
    pairs = right.tico19(mirror({"tico19/all.en-pt-BR.tmx.zip": content.getvalue()}))
    assert list(pairs) == [("&" * size, "pt", "a" * size) for size in (1, 5, 9)]


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ('He said , " it isn \'t ( yet ) " .', 'He said, "it isn\'t (yet)".'),
        ("Sie sagte „ ja “ und ging .", "Sie sagte „ja“ und ging."),
        ("人们   Van   Houtte   注意 到 。", "人们Van Houtte注意到。"),
    ],
)
def test_tokens_are_spaced_as_a_writer_would(tokens, text):
    words = tokens.split()
    spaced, places = written(words, [False] * len(words))
    assert spaced == text
    assert [spaced[place.start : place.end] for place in places] == words


def test_a_held_out_sentence_is_dropped_in_any_spelling_and_on_either_side():
    rows = [
        Row("s", "en-de", "1", "tom &amp; mary left .", "x"),
        Row("s", "de-en", "2", "x", "Tom & Mary left"),
        Row("s", "en-de", "3", "Tom left.", "x"),
    ]
    assert sets.unseen(rows, {key("Tom & Mary left!")}) == rows[2:]


def test_a_sample_takes_whole_groups_of_each_pair():
    rows = [Row("s", p, p + g, g, mt) for p in ("en-de", "en-cs") for g in "abcd" for mt in "xy"]
    chosen = sample(shuffled(rows), 2)
    assert sorted(row.pair for row in chosen) == ["en-cs"] * 4 + ["en-de"] * 4
    assert len({row.group for row in chosen}) == 4
    assert shuffled(rows) == shuffled(reversed(rows))


def test_rows_are_read_as_they_were_written(tmp_path):
    labels = {"errors": (Span("mt", 0, 1, "minor", ""),), "words": (Tagged(0, 1, True),)}
    rows = [Row("s", "en-de", "1", "a\u2028b", "c", gaps=(False, True), **labels)]
    write_rows(tmp_path / "rows.jsonl", rows)
    assert list(read_rows(tmp_path / "rows.jsonl")) == rows
