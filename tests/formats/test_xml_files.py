"""Reading XLIFF and TMX, and files that are too large or deep to read."""

import gzip
import sys
import tracemalloc
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from mtproof import InputError
from mtproof.formats.bilingual import parsing
from mtproof.formats.document import Addition
from mtproof.text.edits import Edit
from tests.commands import run
from tests.documents import CASES, as_tmx, as_xliff_1, opened, tmx, units_of, xliff_1, xliff_2

TEXTS = "<source>a</source><target>b</target>"
MARKED = '<seg-source><mrk mtype="seg" mid="1">a</mrk></seg-source>'
MARKED = f"<source>a</source>{MARKED}{MARKED.replace('seg-source', 'target')}"


def variants(*languages, unit=""):
    texts = (f'<tuv xml:lang="{x}"><seg>{x}</seg></tuv>' for x in languages)
    return f"<tu {unit}>{''.join(texts)}</tu>"


def files(*pairs):
    file = '<file source-language="{0}" target-language="{1}"><body><trans-unit id="u">'
    file += "<source>{0}</source><target>{1}</target></trans-unit></body></file>"
    return f'<xliff version="1.2">{"".join(file.format(*x.split(":")) for x in pairs)}</xliff>'


@pytest.fixture
def unit_of(write):
    def unit_of(source, target):
        texts = f"<source>{source}</source><target>{target}</target>"
        return units_of(write("a.xlf", xliff_1(f'<trans-unit id="u">{texts}</trans-unit>')))[0]

    return unit_of


@pytest.mark.parametrize(
    ("name", "pair", "texts", "differ"),
    [
        ("files/bpt-break.xlf", None, ["Erste Zeile Zweite Zeile", "Fertig. Nächster Schritt"], 0),
        ("files/ph-with-sub.xlf", None, ["Siehe Blaue Banane 77 hier."], 0),
        ("files/pc-vs-sc.xlf", None, ["Klicken Sie jetzt auf Speichern."], 0),
        ("files/subflow-swap.xlf", None, ["Hallo ."], 1),
        ("files/swapped-x.tmx", None, ["Speichern  jetzt"], 1),
        ("files/two-regions.xlf", "en:zh-TW", ["醫生賣了紅色的鋼琴。"], 0),
        ("files/twozh.tmx", "en:zh-Hant", ["開啟。"], 0),
        ("files/tu-srclang.tmx", None, ["The doctor sold the red piano."], 0),
        ("files/u16decl.tmx", None, ["医生出售了红色的雨伞。"], 0),
        ("segments/variants-pt.tmx", "en:pt-BR", ["O trem está atrasado.", "Abra o arquivo."], 0),
        ("segments/variants-fr.xlf", "en:fr-CA", ["Consultez vos courriels."], 0),
        ("segments/tags-trados-locked-content.sdlxliff", None, ["Die Tür ist offen.", "", ""], 0),
        ("segments/icu-angular.xlf", None, [], 0),
    ],
)
def test_the_cases_are_read(name, pair, texts, differ):
    units = units_of(CASES / name, pair)
    assert [x.mt for x in units][: len(texts)] == texts
    assert sum(x.tags_differ for x in units) == differ


@pytest.mark.parametrize(
    ("content", "text"),
    [
        ('a<x id="1"/>b', "a b"),
        ('a.<x id="1"/>b', "a.b"),
        ('甲<x id="1"/>乙', "甲乙"),
        ('a<g id="1">b</g><bpt id="2">&lt;b></bpt>c<ept id="2">&lt;/b></ept>', "abc"),
        ('a.<ept id="1">&lt;/li></ept><bpt id="2">&lt;LI class="x"></bpt>b', "a. b"),
        ('a:<ph id="1">\\n</ph>b.<x id="2" equiv-text="&lt;br/>"/>c', "a: b. c"),
        ('a<ph id="1">&lt;br/></ph> b', "a b"),
        ('<bpt id="1">&lt;a x="<sub>b</sub>" y="<sub>c</sub>"></bpt>d', "b c d"),
        ('a<mrk mtype="x-mq-tc" mq:tctype="del">b</mrk>c', "ac"),
        ("a<!-- <b> -->&#x92;&amp;lt;<![CDATA[&amp;&#xB;<]]>\r\n&#13;", "a\x92&lt;&amp;&#xB;<\n\r"),
        ("a&#11;b\x0cc&#x1F;", "a\x0bb\x0cc\x1f"),
    ],
)
def test_text_is_read_without_its_tags(unit_of, content, text):
    assert unit_of("a", content).mt == text


@pytest.mark.parametrize(
    ("source", "target", "differ"),
    [
        ('<bpt i="1">&lt;b></bpt>', '<bpt i="1">&lt;a href="x"></bpt>', True),
        ('<bpt i="1">&lt;a title="Car"></bpt>', '<bpt i="2">&lt;a title="Auto"></bpt>', False),
        ('<bx id="1"/>a<ex id="1"/>', '<ex id="1"/>a<bx id="1"/>', True),
        ('<ex id="1"/>a<bx id="2"/>', '<bx id="2"/>a<ex id="1"/>', False),
        ('<g id="1">a</g>', '<bx id="1" rid="r"/>a<ex id="2" rid="r"/>', False),
        ('<g id="1">a</g>', '<bx id="1"/>a', True),
        ('<g id="1" ctype="bold">a</g>', '<g id="1" ctype="link">a</g>', True),
        ('<g id="1" ctype="bold">a</g>', '<g id="1">a</g>', False),
        ('<ph x="1"/><ph x="2"/>', '<ph x="2"/><ph x="1"/>', False),
        ('<ph x="1"/><ph x="2"/>', '<ph x="1"/><ph x="1"/>', True),
        ('<ph id="1">%s</ph>', '<ph id="1">%d</ph>', True),
        ('<x id="1"/>', '<x id="1"/><x id="1"/>', True),
        ("", '<mrk mtype="term">a</mrk>', False),
        ('{n, plural, other {<x id="1"/>}}', "{n, plural, one {a} other {b}}", True),
    ],
)
def test_codes_are_known_by_what_they_stand_for(unit_of, source, target, differ):
    assert unit_of(f"a{source}", f"b{target}").tags_differ == differ


def test_a_tag_has_its_place_and_one_key_on_both_sides(unit_of):
    bold, lone = '<bpt id="1">&lt;b></bpt>{}<ept id="1">&lt;/b></ept>', '<x id="2"/>'
    unit = unit_of(f"{lone}A {bold.format('car')}", f"{bold.format('车')}。{lone}")
    places = [(x.position, x.role, x.label) for x in unit.tags]
    assert places == [(0, "open", "<b>"), (1, "close", "</b>"), (2, "whole", "<2/>")]
    assert [x.key for x in unit.source_tags] == [unit.tags[n].key for n in (2, 0, 1)]
    assert [unit.allows(Edit(0, end, "船", 1)) for end in (1, 2)] == [True, False]


def in_1(unit="", texts=TEXTS, more="", group="", **outer):
    unit = f'<trans-unit id="u" {unit}>{texts}{more}</trans-unit>'
    return xliff_1(f"<group {group}>{unit}</group>", **outer)


def in_2(segment="", texts=TEXTS, unit=""):
    return xliff_2(f'<unit id="u" {unit}><segment {segment}>{texts}</segment></unit>')


def in_trados(state, texts=MARKED):
    return in_1("", texts, f'<sdl:seg-defs><sdl:seg id="1" {state}/></sdl:seg-defs>')


LOCKED = [
    in_1('approved="yes"'),
    *(in_1(texts=TEXTS.replace("et>b", f'et state="{x}">b')) for x in ("final", "signed-off")),
    in_1(texts=TEXTS.replace(">b<", '><mrk mtype="protected">b</mrk><')),
    in_1(texts=MARKED.replace('mid="1"', 'mid="1" translate="no"')),
    in_1('sdl:locktype="Manual"'),
    *map(in_trados, ('locked="true"', 'conf="ApprovedTranslation"', 'conf="ApprovedSignOff"')),
    in_trados('locked="True"', TEXTS),
    *map(in_1, ('mq:locked="locked"', 'mq:status="Proofread"', 'mq:status="Reviewer1Confirmed"')),
    *map(in_1, ('m:locked="true"', 'm:confirmed="1"', 'xmlns:q="MQXliff" q:locked="locked"')),
    in_1('m:confirmed="2"', root='m:level="2"'),
    in_1(group='m:locked="true"'),
    in_1(file='mq:locked="locked"'),
    in_1(more='<w:segment-metadata><w:status lock_status="locked"/></w:segment-metadata>'),
    *map(in_2, ('state="final"', 'state="reviewed"', 'state="translated" subState="x:locked"')),
    in_2(texts=TEXTS.replace(">b<", '><sm id="m" translate="no"/>b<em startRef="m"/><')),
    in_2(unit='xmlns:m="urn:m" m:locked="true"'),
]
OPEN = [
    in_1('approved="no" mq:locked="false" m:locked="false" m:confirmed="0"'),
    in_1('mq:status="ManuallyConfirmed"'),
    in_1('m:confirmed="1"', root='m:level="2"'),
    in_1('translate="yes"', group='translate="no"'),
    in_trados('conf="Translated" locked="false"'),
    in_trados('conf="RejectedSignOff"'),
    in_2('state="translated"'),
]
UNREAD = [in_1('translate="no"'), in_1(group='translate="no"'), in_2(unit='translate="no"')]


@pytest.mark.parametrize(
    ("document", "locked"),
    [*((x, [True]) for x in LOCKED), *((x, [False]) for x in OPEN), *((x, []) for x in UNREAD)],
    ids=lambda _: "",
)
def test_each_tools_locks_are_known_and_hold(write, tmp_path, document, locked):
    given = opened(write("a.xlf", document))
    assert [unit.locked for unit in given.units()] == locked
    for addition in (None, Addition({"hter": 1}, note="bad", findings=())):
        given.write(tmp_path / "b.xlf", (), [addition] * given.count)
        assert ((tmp_path / "b.xlf").read_text() == document) == all(locked)


def test_a_memorys_sign_off_is_known(write):
    signed = '<tu><prop type="x-ConfirmationLevel">ApprovedSignOff</prop>'
    units = variants("en", "de").replace("<tu >", signed) + variants("en", "de")
    assert [x.locked for x in units_of(write("a.tmx", tmx(units)))] == [True, False]


def test_protection_reaches_into_later_segments(write):
    targets = 'a<sm id="m" translate="no"/>b', "c", 'd<em startRef="m"/>e'
    segments = "".join(
        f"<segment><source>a</source><target>{x}</target></segment>" for x in targets
    )
    units = units_of(write("a.xlf", xliff_2(f'<unit id="u">{segments}</unit>')))
    assert [x.protected for x in units] == [((1, 2),), ((0, 1),), ((0, 1),)]
    assert [x.allows(Edit(0, 1, "z", 1)) for x in units] == [True, False, False]


@pytest.mark.parametrize(
    ("content", "wanted", "pair", "texts"),
    [
        (files("en:de", "en-US:de-DE"), None, "en-US:de-DE", "de de-DE"),
        (files("en:de", "en-US:de-DE", "en:de-CH"), "en:de-DE", "en-US:de-DE", "de de-DE"),
        (files("en:de", "en:de-CH"), "en:de-CH", "en:de-CH", "de-CH"),
        (files("en:de", "en:de-CH"), "en-de", "en-de", "de"),
        (files("en-US:de", "en-GB:de"), None, "en-de", "de de"),
        (files("en-US:en-GB", "en-US:en-US"), None, "en-US:en-GB", "en-GB"),
        (files("en:sr-Latn", "en:sr-Cyrl"), "en:sr-Latn", "en:sr-Latn", "sr-Latn"),
        (files("en:sr_RS@latin", "en:sr"), "en:sr-Latn", "en:sr-Latn-RS", "sr_RS@latin"),
        (files("en:zh-CHS", "en:zh-CHT"), "en:zh-TW", "en:zh-Hant-TW", "zh-CHT"),
        (files("en:de", "en:French", ":fr"), None, "en-de", "de"),
        (files("en:de", ":de-DE"), None, "en-de", "de de-DE"),
        (tmx(variants("en-GB", "en-US")), None, "en-US:en-GB", "en-GB"),
        (tmx(variants("en", "de") + variants("en-US", "DE_de")), None, "en-US:de-DE", "de DE_de"),
        (tmx(variants("en", "pt", "pt-BR")), "en:pt-BR", "en:pt-BR", "pt-BR"),
        (tmx(variants("en-GB", "en-US", "de")), "en-de", "en-US:de", "de"),
        (tmx(variants("en", "de", "de")), None, "en-de", "de de"),
        (tmx(variants("en", "de", "zh")), "de-zh", "de-zh", "zh"),
        (tmx(variants("en", "de") + variants("fr", "it")), "en-de", "en-de", "de"),
        (
            tmx(variants("en", "de") + variants("en", "de", unit='srclang="de"')),
            "de-en",
            "de-en",
            "en",
        ),
    ],
    ids=lambda _: "",
)
def test_locales_are_kept_apart_but_not_their_spellings(write, content, wanted, pair, texts):
    given = opened(write("a.tmx" if "<tmx" in content else "a.xlf", content), wanted)
    assert (str(given.pair), " ".join(x.mt for x in given.units())) == (pair, texts)


@pytest.mark.parametrize(
    ("content", "wanted", "message"),
    [
        (files("en:zh", "en:zh-TW"), None, "en-zh, en:zh-TW. Choose one"),
        (files("en:pt-BR", "en:pt-PT"), "en-pt", "Choose one"),
        (files("en:zh-CN"), "en:zh-TW", "holds en:zh-CN, not en:zh-TW"),
        (files("fr:"), "en-de", r"holds fr:\?, not en-de"),
        (tmx(variants("en", "de", "zh")), None, "en-de, en-zh. Choose one"),
        (tmx(variants("en", "de"), "*all*"), None, "en-de, de-en. Choose one"),
    ],
    ids=lambda _: "",
)
def test_a_choice_of_locales_is_the_users(write, content, wanted, message):
    with pytest.raises(InputError, match=message):
        opened(write("a.tmx" if "<tmx" in content else "a.xlf", content), wanted)


@pytest.mark.parametrize("name", ["alt-trans-kinds.xlf", "match-types.xlf"])
def test_only_machine_translation_is_the_mt_of_a_post_edit(name):
    units = units_of(CASES / "files" / name, post_edits=True)
    assert {(x.mt[:10], x.segment.reference[:8]) for x in units} == {("Der Doktor", "Der Arzt")}


@pytest.mark.parametrize(
    "offer",
    [
        "><source>other</source><target>c",
        'origin="memsource-tm"><target>c',
        'origin="ClientTM"><target>c',
        'match-quality="100"><target>c',
        'origin="machine-trans"><target>',
        'origin="MT"><target xml:lang="fr">c',
        'origin="MT" alttranstype="rejected"><target>c',
    ],
)
def test_other_offers_are_not_the_mt(write, offer):
    with pytest.raises(InputError, match="one translation of each segment"):
        opened(
            write("a.xlf", in_1(more=f"<alt-trans {offer}</target></alt-trans>")), post_edits=True
        )


def test_segments_within_a_unit_a_lost_tag_and_a_kept_mt(write):
    marks = '<mrk mtype="seg" mid="1">{}</mrk> <mrk mtype="seg" mid="2">{}</mrk>'
    source, target = marks.format("A.", 'B<x id="1"/>.'), marks.format("甲。", "乙。")
    texts = f"<source>A. B.</source><seg-source>{source}</seg-source><target>{target}</target>"
    offer = '<alt-trans mid="2" origin="mt"><target>丙。</target></alt-trans>'
    path = write("a.sdlxliff", in_1("", texts, offer))
    found = [(x.id, x.mt, x.tags_differ) for x in units_of(path)]
    assert found == [("u/1", "甲。", False), ("u/2", "乙。", True)]
    edited = units_of(path, post_edits=True)[1].segment
    assert (edited.mt, edited.reference) == ("丙。", "乙。")


def test_a_segment_without_an_id_does_not_take_anothers(write):
    unit = f'<unit id="u"><segment id="2">{TEXTS}</segment><segment>{TEXTS}</segment></unit>'
    assert [x.id for x in units_of(write("a.xliff", xliff_2(unit)))] == ["u/2", "u/#2"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        (
            "a.xlf",
            in_1('resname="menu" maxwidth="9" size-unit="char"', f"\n{TEXTS}", "<note>Verb</note>"),
        ),
        (
            "a.mqxliff",
            xliff_1(
                '<group><context-group><context context-type="x-key">menu</context></context-group>'
                f'<note>Verb</note>\n<trans-unit id="u" mq:maxlengthchars="9">{TEXTS}</trans-unit>'
                "</group>"
            ),
        ),
        (
            "a.xliff",
            xliff_2(
                '<slr:profiles generalProfile="xliff:codepoints"/>'
                '<unit id="u" name="menu" slr:sizeRestriction="1,9">'
                f"<notes><note>Verb</note></notes>\n<segment>{TEXTS}</segment></unit>"
            ),
        ),
    ],
    ids=lambda _: "",
)
def test_a_unit_has_its_line_notes_context_and_limit_but_not_our_results(write, name, content):
    path = write(name, content)
    scored = Addition({"hter": 1}, note="bad", findings=())
    opened(path).write(output := path.with_stem("b"), (), [scored])
    for (unit,) in map(units_of, (path, output)):
        assert (unit.line, unit.notes, unit.context, unit.max_length) == (2, ("Verb",), "menu", 9)


def test_sources_that_are_keys_get_a_warning(recwarn, unit_of):
    unit_of("a_" * 50 + "b is missing", "b")
    opened(CASES / "segments/placeholder-xcode.xliff")
    assert not recwarn
    with pytest.warns(UserWarning, match="are keys"):
        opened(CASES / "segments/source-is-key.xlf")


def test_bytes_that_do_not_fit_are_refused_with_their_line_and_the_remedy(write):
    path = write("a.tmx", as_tmx([("a", "b"), ("c", "дверь")]).encode("cp1251"))
    with pytest.raises(InputError, match=r"line 2: this is not UTF-8.*--encoding"):
        opened(path)
    assert units_of(path, encoding="cp1251")[1].mt == "дверь"
    with pytest.raises(InputError, match=r"line 1: .*no encoding named ANSI.*--encoding"):
        opened(write("b.tmx", "<?xml version='1.0' encoding='ANSI'?><tmx/>"))
    with pytest.raises(InputError, match=r"line 2: this XML is damaged"):
        opened(write("c.tmx", as_tmx([("a", "b"), ("c", "d")])[:-9]))


@pytest.mark.parametrize("block", [1, 2, 7])
def test_where_a_block_ends_changes_nothing(monkeypatch, tmp_path, block):
    for path in (CASES / "segments/control-char.tmx", CASES / "files/fid.xlf"):
        whole = units_of(path)
        with monkeypatch.context() as patch:
            patch.setattr(parsing, "_BLOCK", block)
            assert units_of(path) == whole
            opened(path).write(tmp_path / "out", (), [Addition()] * len(whole))
        assert (tmp_path / "out").read_bytes() == path.read_bytes()


def test_a_large_embedded_file_passes_through_in_little_memory(write, tmp_path, monkeypatch):
    monkeypatch.setattr(parsing, "_BLOCK", 2**16)
    embedded = "<header><internal-file>" + "QUJD" * 3_000_000 + "</internal-file></header><body>"
    path = write("a.sdlxliff", as_xliff_1([("a", "b")]).replace("<body>", embedded))
    given = opened(path)
    tracemalloc.start()
    given.write(tmp_path / "out", (), [Addition()])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * 10**6
    assert (tmp_path / "out").read_bytes() == path.read_bytes()


def test_work_is_linear_in_a_units_segments(write, tmp_path):
    def calls(size):
        marks = "".join(f'<mrk mtype="seg" mid="{n}">a</mrk>' for n in range(size))
        texts = f"<source>a</source><seg-source>{marks}</seg-source><target>{marks}</target>"
        path, seen = write("a.xlf", in_1("", texts)), []
        sys.setprofile(lambda *_: seen.append(0))
        for source, output in (
            (path, tmp_path / "b.xlf"),
            (tmp_path / "b.xlf", tmp_path / "c.xlf"),
        ):
            opened(source).write(output, (), [Addition({"a": 1}, note="bad", findings=())] * size)
        sys.setprofile(None)
        return len(seen)

    calls(1)
    assert calls(120) < 4.1 * calls(30)


@pytest.mark.parametrize("doctype", ['[<!ENTITY e SYSTEM "{}">]', 'SYSTEM "{}"'])
def test_an_external_entity_is_never_read(write, doctype):
    doctype = f"<!DOCTYPE tmx {doctype.format(write('secret', 'hidden').as_uri())}>"
    with pytest.raises(InputError, match="&e; is a custom entity"):
        opened(write("a.tmx", doctype + as_tmx([("a", "E")]).replace(">E<", ">&e;<")))


def _entity_bomb(path):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    body = as_tmx([("a", "E")]).replace(">E<", ">&e10;<")
    path.write_text(f'<!DOCTYPE tmx [<!ENTITY e0 "ha">{entities}]>{body}')


def _packed(content):
    return gzip.compress(b"<tmx><tu>") + gzip.compress(content * 10**6) * 999


def _zip_bomb(path):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive, archive.open("xl/a.xml", "w") as part:
        part.writelines([b" " * 10**6] * 50)


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("a.tmx", _entity_bomb, "custom entity"),
        ("a.xlsx", _zip_bomb, "unpacks to 50 MB"),
        ("a.xlf", lambda x: x.write_text(xliff_1("<group>" * 9999)), "nested"),
        ("a.jsonl", lambda x: x.write_text("[" * 10**6), "nested too deeply"),
        ("a.tmx.gz", lambda x: x.write_bytes(_packed(b"<a/>")), "200,000 elements"),
        ("b.tmx.gz", lambda x: x.write_bytes(_packed(b"text")), "over 32 MB"),
        ("a.tsv.gz", lambda x: x.write_bytes(gzip.compress(b"a" * 10**6) * 9999), "over 64 MB"),
    ],
)
def test_input_past_the_limits_is_refused_within_a_memory_cap(tmp_path, name, make, message):
    make(path := tmp_path / name)
    script = (
        "import sys, pathlib; from mtproof.formats.opening import Location;"
        "Location(pathlib.Path(sys.argv[1])).open()"
    )
    capped = "bash", "-c", 'ulimit -v 1000000; exec "$@"', "-"
    result = run(*capped, "python", "-c", script, path, check=False, env={"OMP_NUM_THREADS": "1"})
    assert "InputError" in result.stderr.splitlines()[-1]
    assert message in result.stderr.splitlines()[-1]
