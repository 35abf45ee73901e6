"""Reading and writing CSV, TSV and JSON, as users save them."""

import csv
import gzip
import io
import json
import sys
from pathlib import Path

import pytest

from mtproof import InputError
from mtproof.cli.main import main
from mtproof.formats.document import Addition, ReadOptions, Revision
from mtproof.formats.lines import TextFile
from mtproof.formats.opening import Location
from mtproof.formats.table import FORMATS as READERS
from mtproof.formats.tabular.headings import heading
from mtproof.tasks.score import score_input
from mtproof.tasks.score_outputs import COLUMNS
from mtproof.text.locales import parse_locales
from tests.commands import mtproof
from tests.documents import FORMATS, as_csv, as_jsonl, as_tsv

CASES = Path(__file__).parents[1] / "cases" / "files"
OURS = ",".join(COLUMNS)
ROWS = [
    ('He said "go", then; left.', "他说“走”，然后就离开了这个房间。"),
    ("NA", "null"),
    ("007", "None"),
    ("=1+1", "<b>这是我们的第一个产品 &amp; 服务</b>"),
]


def opened(path, **options):
    return Location(path, options=ReadOptions(**options)).open()


def texts(path, **options):
    return [(row.segment.source, row.segment.mt) for row in opened(path, **options).units()]


def extended(path, values, name="out", **options):
    given, output = opened(path, **options), path.with_stem(name)
    given.write(output, list(values), [Addition(values, values)] * given.count)
    return output


def scored(path, output, **options):
    score_input(Location(path, options=ReadOptions(**options)), [output])
    return output


def copied(write, name):
    return write(name, (CASES / name).read_bytes())


def revised(path, *new):
    additions = [Addition(revision=None if x is None else Revision(x)) for x in new]
    opened(path).write(output := path.with_stem("revised"), (), additions)
    return output


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("packed", [False, True])
def test_every_format_gives_the_same_text(write, name, packed):
    content = FORMATS[name](ROWS)
    content = content if isinstance(content, bytes) else content.encode()
    assert (
        texts(write(f"{name}.gz", gzip.compress(content)) if packed else write(name, content))
        == ROWS
    )


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + as_csv(ROWS).rstrip(),
        as_csv(ROWS, lineterminator="\r"),
        as_csv(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL),
        "sep=;\n" + as_csv(ROWS, ("SOURCE", "Target"), delimiter=";"),
        "Job 12, week 3\n\n"
        + as_csv(ROWS, ("source text", "Translation")).replace("\r\n", "\n,\n\n"),
        as_csv([(*row, "0,5") for row in ROWS], ("en-US", "Chinese", "Rate"), delimiter=";"),
        as_csv(ROWS).encode("utf-16"),
        "Source:,English,Target:,German\n" + as_csv(ROWS),
        "Source,English\nTarget,Chinese\n" + as_csv(ROWS, ("en", "zh")),
        ("\ufeff" + as_csv(ROWS)).encode("utf-16-be"),
        as_csv(ROWS).encode("utf-32"),
    ],
)
def test_a_table_saved_in_another_way_reads_the_same(write, content):
    assert texts(write("A.CSV", content)) == ROWS


@pytest.mark.parametrize(
    ("name", "encoding", "first"),
    [
        ("sjis.csv", "shift_jis", ("Open the file.", "ファイルを開きます。")),
        ("ru.csv", "cp1251", ("Да", "Yes")),
    ],
)
def test_a_code_page_is_never_guessed(name, encoding, first):
    with pytest.raises(InputError, match=r"line 2: this is not UTF-8 text.*--encoding"):
        texts(CASES / name)
    assert texts(CASES / name, encoding=encoding)[0] == first


def test_bad_bytes_are_refused_with_their_line(write):
    lines = (CASES / "utf8_onebad.csv").read_bytes().decode(errors="replace").split("\n")
    (bad,) = (number for number, line in enumerate(lines, 1) if "\ufffd" in line)
    with pytest.raises(InputError, match=f"line {bad}: this is not UTF-8"):
        texts(CASES / "utf8_onebad.csv")
    broken = "\ufeffsource,mt\na,b\nc,\ud800d\n".encode("utf-16-le", "surrogatepass")
    with pytest.raises(InputError, match="line 3: this is not UTF-16"):
        texts(write("a.csv", broken))
    with pytest.raises(InputError, match=r"line 1: .*--encoding"):
        texts(write("a.csv", "source,mt\na,b\n".encode("utf-16-le")))
    with pytest.raises(InputError, match="no encoding named hex"):
        texts(CASES / "ru.csv", encoding="hex")


@pytest.mark.parametrize(("mark", "encoding"), [("", "cp1252"), ("\ufeff", "utf-16-be")])
def test_a_table_is_written_in_its_own_encoding(write, mark, encoding):
    path = write("a.csv", (mark + "source,mt\r\nDoor,Tür\r\n").encode(encoding))
    written = extended(path, {"new": "ß"}, encoding="cp1252").read_bytes()
    assert written == (mark + "source,mt,new\r\nDoor,Tür,ß\r\n").encode(encoding)


def test_line_aligned_files_take_an_encoding_and_a_byte_order_mark(write):
    source, mt = write("a.en", "Größe\n".encode("utf-16")), write("a.de", "Tür\n".encode("cp1252"))
    (unit,) = Location(None, source, mt, options=ReadOptions(encoding="cp1252")).open().units()
    assert (unit.source, unit.mt) == ("Größe", "Tür")


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("excel_comma.tsv", [("Hello, world.", "Hallo, Welt."), ("Open.", "Öffnen.")]),
        ("crmix.csv", [("A\nB", "C"), ("Open.", "Öffnen.")]),
        ("comet.json", [("Open.", "Öffnen."), ("Close.", "Zu.")]),
        ("hf.jsonl", [("Open.", "Öffnen.")]),
        ("missing_mt.jsonl", [("Open.", "Öffnen."), ("Close.", "")]),
    ],
)
def test_other_programs_files_are_read_and_read_the_same_once_scored(
    fake_model, tmp_path, name, rows
):
    assert texts(CASES / name) == texts(scored(CASES / name, tmp_path / name)) == rows


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.csv", 'source, mt\n"a, ""b""", "c"\nd\n'), ("a.tsv", 'source\tmt\n"a, ""b"""\tc\nd\n')],
)
def test_typed_spaces_and_short_rows_do_not_change_the_quoting(write, name, content):
    path = write(name, content)
    assert texts(path) == texts(extended(path, {"new": 1})) == [('a, "b"', "c"), ("d", "")]


def test_quoted_speech_in_a_corpus_is_not_taken_for_excels_quoting(write):
    rows = [('"Go, now."', '"Geh, jetzt."'), ("Yes, please.", "Ja, bitte.")]
    assert texts(write("a.tsv", as_tsv(rows))) == rows


def test_bare_quotes_in_a_tsv_merge_no_rows(write):
    rows = [('"Open', "a"), ('close"', "b"), ('"Both"', '5" disk')]
    assert texts(write("a.tsv", as_tsv(rows))) == rows


@pytest.mark.parametrize("cell", ['a "b"', "two\nlines"])
def test_a_tsv_that_a_spreadsheet_quoted_is_unquoted(write, cell):
    rows = [(cell, "a"), ("b", "c")]
    assert texts(write("a.txt", as_csv(rows, delimiter="\t").encode("utf-16"))) == rows


@pytest.mark.parametrize("name", ["a.csv", "a.tsv"])
def test_only_a_line_feed_ends_a_row(write, name):
    odd = "a\rb\u2028c\x85d\x1ee"
    assert texts(write(name, f"source\tmt\n{odd}\tx\n")) == [(odd, "x")]


def test_columns_ids_and_languages(write):
    path = write("a.csv", "ID,Source (en-GB),Target (de),MT (de)\nk1,a,b,c\n")
    with pytest.raises(InputError, match=r"line 1: 2 columns could be the MT.*4 'MT.*--columns"):
        texts(path)
    for columns in (["2", "4"], ["source en-gb", "MT (de)"]):
        given = opened(path, columns=columns)
        assert [(row.id, row.segment.mt) for row in given.units()] == [("k1", "c")]
        assert given.pair == ("en-GB", "de")
    with pytest.raises(InputError, match="holds en-GB:de, not en-zh"):
        opened(path, columns=["2", "4"], pair=parse_locales("en-zh"))


@pytest.mark.parametrize(
    ("name", "locale"),
    [
        ("Target (zh_TW)", "zh-TW"),
        ("Chinese (Traditional, Taiwan)", "zh-Hant-TW"),
        ("Simplified Chinese", "zh-Hans"),
        ("Portuguese (Brazil)", "pt-BR"),
        ("English (UK)", "en-GB"),
        ("German (de-CH)", "de-CH"),
        ("German MT", "de"),
        ("srp_Latn", "sr-Latn"),
        ("translation.es-419", "es-419"),
        ("tu id", None),
        ("English notes", None),
    ],
)
def test_a_heading_names_a_whole_locale(name, locale):
    assert heading(name).locale == locale


@pytest.mark.parametrize(
    ("header", "wanted", "pair", "row"),
    [
        ("en-US,en-GB,x", None, "en-US:en-GB", ("a", "b")),
        ("en-GB,en-US,x", "en:en-GB", "en-US:en-GB", ("b", "a")),
        ("en,zh-CN,zh-TW", "en:zh-TW", "en:zh-TW", ("a", "c")),
        ("en,Chinese (Traditional),zh", "en:zh-TW", "en:zh-Hant-TW", ("a", "b")),
        ("Source,Target (pt-BR),Target (pt-PT)", "en:pt-PT", "en:pt-PT", ("a", "c")),
        ("Source,zh-CN,zh-TW", "en:zh-TW", "en:zh-TW", ("a", "c")),
        ("en,de,id", "en-id", "en-id", ("a", "c")),
    ],
)
def test_the_users_pair_chooses_among_columns(write, header, wanted, pair, row):
    given = opened(write("a.csv", [header, "a,b,c"]), pair=wanted and parse_locales(wanted))
    assert (str(given.pair), [(x.source, x.mt) for x in given.units()]) == (pair, [row])


def test_another_region_is_not_read_in_place_of_the_one_asked_for(write):
    with pytest.raises(InputError, match="holds zh-CN, not en:zh-TW"):
        texts(write("a.csv", "Source,zh-CN\na,b\n"), pair=parse_locales("en:zh-TW"))
    with pytest.raises(InputError, match=r"2 columns could be the MT.* with -l"):
        texts(write("a.csv", "en,zh-CN,zh-TW\na,b,c\n"), pair=parse_locales("en-zh"))


def test_a_unit_has_its_line_notes_context_and_limit(write):
    path = write("a.csv", 'Source,MT,Context,Comment,Max length\n\n"a\nb",c,menu,Short!,12\nd,e\n')
    found = [(x.line, x.context, x.notes, x.max_length) for x in opened(path).units()]
    assert found == [(3, "menu", ("Short!",), 12), (5, "", (), None)]


def test_the_user_can_say_whether_there_is_a_header(write, capsys):
    numbers = {"columns": ["1", "2"]}
    assert len(texts(CASES / "hdrless4.tsv", **numbers)) == 2
    assert len(texts(CASES / "hdrnum.csv", **numbers)) == 2
    assert "give --header" in capsys.readouterr().err
    assert len(texts(CASES / "hdrnum.csv", **numbers, header=True)) == 1
    path = write("a.tsv", "Source\tQuelle\nYes\tJa\n")
    assert len(texts(path, **numbers)) == 1
    assert "give --no-header" in capsys.readouterr().err
    assert texts(path, header=False) == [("Source", "Quelle"), ("Yes", "Ja")]


def test_a_table_without_a_header_needs_column_numbers(write):
    path = write("a.tsv", "Hello\tHallo\nYes\tJa\n")
    with pytest.raises(InputError, match="--columns 1,2"):
        texts(path)
    assert texts(path, columns=["1", "2"]) == [("Hello", "Hallo"), ("Yes", "Ja")]
    rows = [("kg", "kg"), ("Hello, world", ""), ("It", "Es"), ("Source", "Target")]
    for name, delimiter in (("b.tsv", "\t"), ("b.csv", ";")):
        assert texts(write(name, list(map(delimiter.join, rows))), columns=["1", "2"]) == rows


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", 'source,mt\na,b\n"open,c\nd,e\n', "line 3: a quoted cell"),
        ("a.csv", "source,mt\nYes, please,Ja\n", "line 2: found 3 cells"),
        ("a.csv", "", "is empty"),
        ("a.jsonl", '{"source": "a", "mt": "b"}\n{"x": "a"}\n', "line 2: there is no text"),
        ("a.json", '[{"src": "a", "mt": "b"},\n{"src": "c"} {}]', "line 2: this is not JSON"),
        ("a.json", '[{"src": "a", "mt": "b"},', "line 1: this is not JSON"),
        ("a.csv.gz", gzip.compress(b"source,mt" + b"," * 10**6), "line 1: .* 16,384 columns"),
        ("a.jsonl", '{"source": "a", "mt": ["b"]}\n', "line 1: 'mt' does not hold text"),
        ("a.jsonl", '{"source": "\\ud800", "mt": "b"}\n', "does not hold text"),
        ("a.xlsx", "source,mt\n", "not a readable workbook"),
        ("a.csv.gz", "source,mt\n", "not gzip data"),
        ("a.csv.gz", b"\x1f\x8b\x08", "gzip data is damaged"),
        ("a.docx", "", "format of .* is not known"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_understood_is_refused(write, name, content, message):
    with pytest.raises(InputError, match=message):
        opened(write(name, content))


def test_new_columns_spare_the_users_and_every_byte(fake_model, write, tmp_path):
    path = write("a.csv", '\ufeffTitle\r\n\r\n"Source";MT;Status\r\n=Open;"Auf"\r\n')
    names = ";".join([*(f"mtproof_{name}" for name in COLUMNS[:5]), *COLUMNS[5:]])
    once = scored(path, tmp_path / "b.csv").read_bytes().decode()
    assert once.startswith(f'\ufeffTitle\r\n\r\n"Source";MT;Status;{names}\r\n=Open;"Auf";;0,1;ok;')
    fake_model.hter_of = lambda text: 0.2
    twice = scored(tmp_path / "b.csv", tmp_path / "c.csv").read_bytes().decode()
    assert twice == once.replace("0,1", "0,2").replace(";90;", ";80;")
    assert extended(path, {"new": "@x"}).read_text().endswith(";'@x\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        # From release 0.1.0, which wrote five columns
        (["source,mt,OLD", "Yes,Ja,0.5,ok,,,"], [f"source,mt,{OURS}", "Yes,Ja,0.1,ok,,,,90,"]),
        (
            ["source,mt,OLD,score", "Yes,Ja,0.5,ok,,,,75"],
            ["source,mt,OLD,score,mtproof_score,mtproof_errors", "Yes,Ja,0.1,ok,,,,75,90,"],
        ),
        (["Yes,Ja,0.5,ok,,,,mine"], ["Yes,Ja,0.1,ok,,,,mine,90,"]),
        (["Yes,Ja,0.5,ok"], ["Yes,Ja,0.5,ok,0.1,ok,,,,90,"]),
        # A decision that the user has typed is theirs.
        (
            ["Yes,Ja,0.5,ok,,ask Ann,"],
            ["Yes,Ja,0.5,ok,,ask Ann,,0.1,ok,,,,90,"],
        ),
    ],
)
def test_only_an_earlier_runs_columns_are_replaced(fake_model, write, tmp_path, before, after):
    before, after = ([x.replace("OLD", ",".join(COLUMNS[:5])) for x in y] for y in (before, after))
    path = write("a.csv", before)
    for name in ("once.csv", "twice.csv"):
        path = scored(path, tmp_path / name, columns=["1", "2"])
        assert path.read_text().splitlines() == after


def test_a_users_own_mended_column_stays(write):
    path = copied(write, "own.csv")
    header, row = path.read_text("utf-8").splitlines()
    for name, mark in (("once", "！"), ("twice", "？")):
        text = row.split(",")[1] + mark
        path = extended(path, {"mended": text, "edits": 1}, name)
        expected = [f"{header},mtproof_mended,mtproof_edits", f"{row},{text},1"]
        assert path.read_text("utf-8").splitlines() == expected


def test_a_reviewers_text_takes_the_place_of_the_mt_and_of_its_results(write):
    head = f'"Source",MT,{OURS}\r\n"a",b,0.1,ok,,,,90,\r\n'
    path = write("a.csv", head + '"- c",d,0.1,ok,,,,90,\r\ne,f\r\n')
    written = revised(path, "b", '- x, "y"', "=1+1").read_bytes().decode()
    assert written == head + '"- c","- x, ""y""",,,,,,,\r\ne,\'=1+1,,,,,,,\r\n'
    path = write("a.jsonl", ['{"t": {"en": "a", "de" : "b"}, "w": 1.10}', '{"t": {"en": "c"}}'])
    expected = '{"t": {"en": "a", "de" : "x"}, "w": 1.10}\n{"t": {"en": "c", "de": "y"}}\n'
    assert revised(path, "x", "y").read_text() == expected


def test_standard_input_and_output_as_on_windows(fake_model, monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), newline="\r\n")
    table = b"source,mt\r\nYes,Ja\r\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(table)))
    monkeypatch.setattr(sys, "stdout", out)
    monkeypatch.setattr(sys, "argv", ["mtproof", "filter", "-", "--format", "csv", "--best", "1"])
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("warnings.formatwarning", None)
    with pytest.raises(SystemExit, match=r"^0$"):
        main()
    out.flush()
    assert out.buffer.getvalue() == table


def test_a_column_for_each_engine(write):
    path = write("a.csv", "id,English,DeepL,Google,Words,Notes\nk,a,b,c,1,x\n")
    engines = READERS["csv"].open(TextFile.at(path), ReadOptions(many=True)).engines()
    found = {name: [(x.id, x.source, x.mt) for x in units] for name, units in engines.items()}
    assert found == {"DeepL": [("k", "a", "b")], "Google": [("k", "a", "c")]}


def test_a_corpus_is_read_as_it_is_written(write):
    def read(lines, *columns):
        options = ReadOptions(columns=columns, many=True, corpus=True)
        return list(READERS["tsv"].open(TextFile.at(write("a.tsv", lines)), options).texts())

    assert read(["source\tmt", '"a, b"\tc\textra'], "2", "1") == [["mt", "source"], ["c", '"a, b"']]
    assert read(["Title", '"x"\t"y"', '"a ""b"""\t"c"'], "X") == [['a "b"']]
    with pytest.raises(InputError, match="line 2: found 1 columns"):
        read(["a\tb", "c"], "1", "2")


def test_json_lines_keep_their_own_fields(write):
    path = write("a.jsonl", '{"id": 7, "source": 1.50, "mt": null, "x": [1e3]}\n')
    (row,) = opened(path).units()
    assert (row.id, row.segment.source, row.segment.mt) == (7, "1.50", "")
    once = extended(path, {"id": 7, "hter": 0.5, "source": []})
    assert once.read_text().startswith(path.read_text()[:-2])
    again = json.loads(extended(once, {"id": 7, "hter": 0.1, "source": []}, "again").read_text())
    assert (again["hter"], again["source"], again["mtproof_source"]) == (0.1, 1.5, [])
    assert texts(write("b.jsonl", "\ufeff" + as_jsonl(ROWS).replace("\n", "\r\n\n"))) == ROWS


@pytest.mark.parametrize("name", ["big.jsonl", "comet.json", "hf.jsonl"])
def test_json_scored_twice_is_as_if_scored_once(fake_model, write, name):
    path = copied(write, name)
    once = scored(path, path.with_stem("once"))
    assert scored(once, path.with_stem("twice")).read_bytes() == once.read_bytes()
    assert path.read_text("utf-8").split("}")[0].lstrip("[") in once.read_text("utf-8")


def test_an_array_stays_one_unless_lines_are_asked_for(fake_model, write, tmp_path):
    path = write("a.json", json.dumps([{"src": "Yes", "mt": "Ja", "score": 7}] * 2, indent=2))
    records = json.loads(scored(path, tmp_path / "b.json").read_text())
    assert [(x["score"], x["mtproof_score"]) for x in records] == [(7, 90)] * 2
    lines = scored(path, tmp_path / "b.jsonl").read_text().splitlines()
    assert list(map(json.loads, lines)) == records


def test_joined_records_may_name_their_texts_in_several_ways(fake_model, write):
    lines = '{"src": "Yes", "mt": "Ja"}\r\n', '{"Source": "No", "target": "Nein", "key": "b"}\n'
    path = write("a.jsonl", "".join(lines).encode())
    assert texts(scored(path, path.with_stem("scored"))) == [("Yes", "Ja"), ("No", "Nein")]
    expected = "".join(lines).replace("Nein", "Doch")
    assert revised(path, None, "Doch").read_bytes() == expected.encode()
    with pytest.raises(InputError, match="2 columns could be the MT"):
        opened(write("b.jsonl", lines[0] + '{"src": "No", "mt": "Nein", "target": "Doch"}'))


def test_a_source_column_beside_the_source_language_may_name_the_corpus(write):
    path, pair = write("a.tsv", ["en\tde\tsource", "Yes\tJa\teuroparl"]), parse_locales("en-de")
    with pytest.raises(InputError, match="2 columns could be the source"):
        opened(path, pair=pair)
    assert texts(path, columns=["en", "de"]) == [("Yes", "Ja")]
    assert texts(write("b.tsv", ["source\tfr\tde", "Yes\tOui\tJa"]), pair=pair) == [("Yes", "Ja")]


@pytest.mark.parametrize("pair", [None, parse_locales("en-de")])
def test_a_null_object_holds_empty_texts(write, pair):
    records = ['{"translation": null}', '{"translation": {"en": "Yes", "de": "Ja"}}']
    assert texts(write("a.jsonl", records), pair=pair) == [("", ""), ("Yes", "Ja")]


def test_a_reviewers_text_finds_its_nested_key(write):
    records = '{"translation": {"en": "Yes", "de": "Ja"}}', '{"translation": {"en": "No"}}'
    assert texts(revised(write("a.jsonl", [*records]), "Jo", "Ne")) == [("Yes", "Jo"), ("No", "Ne")]


@pytest.mark.parametrize(("option", "rows"), [("--header", 1), ("--no-header", 2)])
def test_the_command_takes_the_users_word_on_a_header(fake_model, option, rows):
    output = mtproof("score", CASES / "hdrnum.csv", "--columns", "1,2", option)
    assert len(output.splitlines()) == rows
