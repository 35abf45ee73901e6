"""XLIFF and TMX, and files that are too large or deep to read."""

import gzip
import sys
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from mtproof import InputError
from mtproof.formats.document import Addition, ReadOptions
from mtproof.formats.inline import InlineText
from mtproof.formats.opening import Location
from mtproof.formats.xml_tree import name_of
from mtproof.text.edits import Edit, apply_edits
from mtproof.text.languages import parse_pair
from tests.commands import run
from tests.documents import as_tmx, tmx, xliff_1, xliff_2

TAGGED = {
    "a.xlf": xliff_1(
        '<!-- kept --><group><trans-unit id="u"><source>A <g id="1">red</g><x id="2"/>car</source>'
        '<!-- inside --><target state="new">一辆<g id="1">红色</g><x id="2"/>车</target>'
        '<note>Mine</note><x:own xmlns:x="urn:x"/></trans-unit></group>'
        '<trans-unit id="v"><source>Later</source></trans-unit>'
        '<trans-unit id="w" translate="no"><source>ACME</source></trans-unit>'
    ),
    "a.xliff": xliff_2(
        '<!-- kept --><unit id="u"><originalData><data id="d">br</data></originalData><segment>'
        '<source>A <pc id="1">red</pc><ph id="2" dataRef="d"/>car</source>'
        '<target>一辆<pc id="1">红色</pc><ph id="2" dataRef="d"/>车</target></segment></unit>'
        '<unit id="v"><segment><source>Later</source></segment></unit>'
    ),
    "a.tmx": tmx(
        '<!-- kept --><tu tuid="u"><tuv xml:lang="zh-CN"><note>Mine</note><!-- in -->'
        '<seg>一辆<bpt i="1">&lt;b></bpt>红色<ept i="1">&lt;/b></ept><ph>br</ph>车</seg></tuv>'
        '<tuv xml:lang="en"><seg>A <bpt i="1">&lt;b></bpt>red<ept i="1">&lt;/b></ept><ph>br</ph>car'
        '</seg></tuv></tu><tu tuid="v"><tuv xml:lang="en"><seg>Later</seg></tuv></tu>'
    ),
}
SCORED = Addition({"hter": 0.5, "decision": None}, note="<worth> a look\x01")


def rows(path, **options):
    return list(Location(path, options=ReadOptions(**options)).open().units())


def written(path, additions):
    output = path.with_stem(path.stem + "-out")
    Location(path).open().write(output, (), additions)
    return output


@pytest.mark.parametrize("name", TAGGED)
def test_inline_tags_languages_and_untranslated_units_are_read(write, name):
    given = Location(write(name, TAGGED[name])).open()
    found = [(x.id, x.segment.source, x.segment.mt, x.tags_differ) for x in given.units()]
    assert found == [("u", "A red car", "一辆红色车", False), ("v", "Later", "", False)]
    assert given.pair == ("en", "zh")


@pytest.mark.parametrize(
    ("name", "holder", "children"),
    [
        ("a.xlf", "trans-unit", "source target note context-group note own"),
        ("a.xliff", "unit", "metadata notes originalData segment"),
        ("a.tmx", "tuv", "note prop note seg"),
    ],
)
def test_scores_go_where_the_specification_allows_and_all_else_survives(
    write, name, holder, children
):
    path = write(name, TAGGED[name])
    tree = etree.parse(written(written(path, [SCORED] * 2), [SCORED] * 2))
    unit = tree.find(f".//{{*}}{holder}")
    assert " ".join(map(name_of, unit.findall("*"))) == children
    assert "0.5" in unit.itertext()
    for element in list(tree.iter()):
        ours = name_of(element) in ("metadata", "notes", "context-group", "prop")
        if ours or "<worth> a look" in (element.text or ""):
            element.getparent().remove(element)
    assert etree.tostring(tree, method="c14n") == etree.tostring(etree.parse(path), method="c14n")


@pytest.mark.parametrize("name", TAGGED)
def test_an_edit_lands_inside_its_tags_and_none_crosses_one(write, name):
    path = write(name, TAGGED[name])
    inside, across = Edit(2, 4, "黑", 1), Edit(3, 5, "船", 1)
    assert list(map(rows(path)[0].allows, (inside, across))) == [True, False]
    output = written(path, [Addition(note="before", edits=[inside]), Addition()])
    assert rows(output)[0].segment.mt == "一辆黑车"
    assert ">黑<" in output.read_text("utf-8")
    assert not rows(output)[0].tags_differ


@given(
    st.lists(st.sampled_from(["ab", " ", "好😀", "<x/>", "<g>c</g>", "<g><x/>d</g>"])), st.data()
)
def test_editing_around_tags_is_editing_the_text(parts, data):
    element = etree.fromstring(f"<target>{''.join(parts)}</target>")
    before = InlineText(element)
    first, last = data.draw(st.sampled_from(before.runs or [(0, len(before.text))]))
    start = data.draw(st.integers(first, last))
    edit = Edit(start, data.draw(st.integers(start, last)), "新", 1)
    before.apply([edit])
    after = InlineText(element)
    assert after.text.replace(" ", "") == apply_edits(before.text, [edit]).replace(" ", "")
    assert after.tags == before.tags


def test_segments_within_a_unit_a_lost_tag_and_a_kept_mt(write):
    marks = '<mrk mtype="seg" mid="1">{}</mrk> <mrk mtype="seg" mid="2">{}</mrk>'
    source, target = marks.format("A.", 'B<x id="1"/>.'), marks.format("甲。", "乙。")
    unit = f"<source>A. B.</source><seg-source>{source}</seg-source><target>{target}</target>"
    unit += '<alt-trans mid="2" origin="mt"><target>丙。</target></alt-trans>'
    path = write("a.sdlxliff", xliff_1(f'<trans-unit id="u">{unit}</trans-unit>'))
    found = [(x.id, x.segment.mt, x.tags_differ) for x in rows(path)]
    assert found == [("u/1", "甲。", False), ("u/2", "乙。", True)]
    edited = rows(path, post_edits=True)[1].segment
    assert (edited.mt, edited.reference) == ("丙。", "乙。")


def test_finished_and_protected_text_is_not_edited_and_a_fuzzy_match_is_not_the_mt(write):
    fuzzy = "<alt-trans><source>b</source><target>丙</target></alt-trans>"
    targets = (
        '<target state="final">甲</target>',
        '<target><mrk mtype="protected">甲</mrk></target>',
    )
    units = (f'<trans-unit id="u"><source>a</source>{x}{fuzzy}</trans-unit>' for x in targets)
    path = write("a.xlf", xliff_1("".join(units)))
    assert [row.allows(Edit(0, 1, "乙", 1)) for row in rows(path)] == [False, False]
    with pytest.raises(InputError, match="one translation of each segment"):
        rows(path, post_edits=True)


@pytest.mark.parametrize("name", TAGGED)
def test_an_edit_takes_away_the_earlier_score(write, name):
    scored = written(write(name, TAGGED[name]), [SCORED, Addition()])
    text = written(
        scored, [Addition(note="before", edits=[Edit(0, 1, "两", 1)]), Addition()]
    ).read_text()
    assert not any(stale in text for stale in ("worth", "0.5", "metadata"))


def test_a_third_language_needs_a_choice(write):
    german = '<tuv xml:lang="de"><seg>c</seg></tuv></tu>'
    path = write("a.tmx", as_tmx([("a", "b")]).replace("</tu>", german))
    with pytest.raises(InputError, match=r"en-zh, en-de\. Choose one with -l"):
        rows(path)
    assert rows(path, pair=parse_pair("de-zh"))[0].segment.source == "c"


def test_an_external_entity_is_never_read(write):
    secret = write("secret", "hidden")
    doctype = f'<!DOCTYPE tmx [<!ENTITY e SYSTEM "{secret.as_uri()}">]>'
    with pytest.raises(InputError, match="&e; is a custom entity"):
        rows(write("a.tmx", doctype + as_tmx([("a", "E")]).replace(">E<", ">&e;<")))


def _entity_bomb(path):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
    body = as_tmx([("a", "E")]).replace(">E<", ">&e10;<")
    path.write_text(f'<!DOCTYPE tmx [<!ENTITY e0 "ha">{entities}]>{body}')


def _zip_bomb(path):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive, archive.open("xl/a.xml", "w") as part:
        part.writelines([b" " * 10**6] * 50)


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit -v")
@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("a.tmx", _entity_bomb, "expanded too far"),
        ("a.xlsx", _zip_bomb, "unpacks to 50 MB"),
        ("a.xlf", lambda x: x.write_text(xliff_1("<group>" * 9999)), "nested"),
        ("a.jsonl", lambda x: x.write_text("[" * 10**6), "nested too deeply"),
        ("a.tmx.gz", lambda x: x.write_bytes(gzip.compress(b"<a/>" * 10**6) * 999), "holds over"),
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


@pytest.mark.parametrize(
    ("source", "target", "differ"),
    [
        ('<bpt i="1">&lt;b></bpt>', '<bpt i="1">&lt;a href="x"></bpt>', True),
        ('<bpt i="1">&lt;a title="Car"></bpt>', '<bpt i="2">&lt;a title="Auto"></bpt>', False),
        ('<bx id="1"/>a<ex id="1"/>', '<ex id="1"/>a<bx id="1"/>', True),
        ('<ex id="1"/>a<bx id="2"/>', '<bx id="2"/>a<ex id="1"/>', False),
    ],
)
def test_paired_codes_are_known_by_their_markup_and_order(source, target, differ):
    first, second = (InlineText(etree.fromstring(f"<s>{x}</s>")).tags for x in (source, target))
    assert (first != second) == differ


def test_a_segment_without_an_id_does_not_take_anothers(write):
    texts = "<source>a</source><target>b</target>"
    unit = f'<unit id="u"><segment id="2">{texts}</segment><segment>{texts}</segment></unit>'
    assert [x.id for x in rows(write("a.xliff", xliff_2(unit)))] == ["u/2", "u/#2"]
