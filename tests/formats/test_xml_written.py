"""What is written into XLIFF and TMX: results, edits, drops and reviews."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from mtproof import InputError
from mtproof.formats.bilingual.spelling import edited
from mtproof.formats.document import Addition, ReadOptions, Revision
from mtproof.formats.opening import Location
from mtproof.results.finding import Finding, Severity
from mtproof.tasks.filter import filter_input
from mtproof.tasks.selection import Selection
from mtproof.text.edits import Edit, apply_edits
from mtproof.text.locales import parse_locales
from tests.documents import CASES, opened, tmx, units_of, xliff_1, xliff_2
from tests.fakes import WRONG
from tests.schemas import ITS, validate

UNITS_OF_1 = (
    '<trans-unit id="u"><source>A <g id="1">red</g><x id="2"/>car</source>'
    '<target state="new">一辆<g id="1">红色</g><x id="2"/>车</target><note>Mine</note>'
    '<alt-trans><target>车</target></alt-trans><x:own xmlns:x="urn:x"/></trans-unit>'
    '<trans-unit id="v"><source><g id="1">Later</g></source></trans-unit>'
)
TAGGED = {
    "a.xlf": xliff_1(UNITS_OF_1),
    "old.xlf": xliff_1(UNITS_OF_1, version="1.1"),
    "a.xliff": xliff_2(
        '<unit id="u"><originalData><data id="d">br</data></originalData><segment>'
        '<source>A <pc id="1">red</pc><ph id="2" dataRef="d"/>car</source>'
        '<target>一辆<pc id="1">红色</pc><ph id="2" dataRef="d"/>车</target></segment></unit>'
        '<unit id="v"><segment><source><pc id="1">Later</pc></source></segment></unit>'
    ),
    "a.tmx": tmx(
        '<tu tuid="u"><tuv xml:lang="zh-CN"><note>Mine</note><seg>一辆<hi>红色</hi><ph>br</ph>车'
        '</seg></tuv><tuv xml:lang="en"><seg>A <hi>red</hi><ph>br</ph>car</seg></tuv></tu>'
        '<tu tuid="v"><tuv xml:lang="en"><seg><hi>Later</hi></seg></tuv></tu>'
    ),
}
MARKS = '<mrk mtype="seg" mid="1">{}</mrk> <mrk mtype="seg" mid="2">{}</mrk>'
SEGMENTED = f"<source>A. B.</source><seg-source>{MARKS.format('A.', 'B.')}</seg-source>"
ERROR = Finding("mt", 2, 4, "红色", Severity.CRITICAL, "accuracy/omission", 'a "<&>" \x01')
BAD = Addition({"hter": 0.5, "decision": None}, note="<worth> a look\x01", findings=[ERROR])
FINE = Addition({"hter": 0.25}, findings=())


def written(path, *additions):
    output = path.with_stem(path.stem + "-out")
    opened(path).write(output, (), additions)
    if path.suffix != ".tmx":
        validate(output)
    return output


@pytest.fixture
def case(write):
    return lambda name: write(name.partition("/")[2], (CASES / name).read_bytes())


@pytest.mark.parametrize("name", TAGGED)
def test_scoring_again_replaces_all_earlier_results(write, name):
    path = write(name, TAGGED[name])
    bad, fine = (written(path, x, x).read_text("utf-8") for x in (BAD, FINE))
    assert (bad.count("0.5<"), bad.count("&lt;worth&gt; a look")) == (2, 2)
    assert (fine.count("0.25<"), fine.count("note"), "its" in fine) == (
        2,
        2 * ("Mine" in fine),
        False,
    )
    for first, second, expected in ((BAD, BAD, bad), (BAD, FINE, fine), (FINE, BAD, bad)):
        again = written(written(path, first, first), second, second)
        assert again.read_text("utf-8") == expected


@pytest.mark.parametrize("name", ["a.xlf", "old.xlf", "a.xliff"])
def test_errors_become_quality_issues_beside_the_unchanged_target(write, name):
    path = write(name, TAGGED[name])
    output = written(path, BAD, FINE)
    (issue,) = etree.parse(output).iter(f"{ITS}locQualityIssue")
    assert dict(issue.attrib) == {
        "locQualityIssueType": "omission",
        "locQualityIssueComment": 'a "<&>"   [mt 2-4: 红色]',
        "locQualityIssueSeverity": "100",
    }
    assert [(x.mt, x.tags) for x in units_of(output)] == [(x.mt, x.tags) for x in units_of(path)]


def test_the_validator_refuses_what_xliff_1_1_forbids(write):
    group = '<context-group{}><context context-type="x-a">a</context></context-group>'
    for late in (group.format(""), "<note>a</note>" + group.format(' name="a"')):
        unit = f'<trans-unit id="u"><source>a</source>{late}</trans-unit>'
        validate(write("a.xlf", xliff_1(unit)))
        with pytest.raises(etree.DocumentInvalid):
            validate(write("a.xlf", xliff_1(unit, version="1.1")))


def test_another_tools_issues_and_metadata_stay(write):
    own = (
        f'<unit id="u" xmlns:its="{ITS[1:-1]}" its:version="2.0">'
        '<q:metadata xmlns:q="urn:oasis:names:tc:xliff:metadata:2.0"><q:metaGroup>'
        '<q:meta type="a">b</q:meta></q:metaGroup></q:metadata><notes><note>Mine</note></notes>'
        '<segment><source>a</source><target><mrk id="m" its:locQualityIssueType="style">b</mrk>c'
        "</target></segment></unit>"
    )
    path = write("a.xliff", xliff_2(own))
    cleared = written(written(path, BAD), Addition(findings=()))
    assert cleared.read_bytes() == path.read_bytes()


@pytest.mark.parametrize("name", TAGGED)
def test_an_edit_lands_inside_its_tags_and_takes_away_the_earlier_score(write, name):
    scored = written(write(name, TAGGED[name]), BAD, Addition())
    output = written(scored, Addition(note="before", edits=[Edit(2, 4, "黑", 1)]), Addition())
    text = output.read_text("utf-8")
    assert (units_of(output)[0].mt, ">黑<" in text, "before<" in text) == ("一辆黑车", True, True)
    assert not any(stale in text for stale in ("worth", "0.5", "metadata", "its"))


def test_an_edit_leaves_the_issues_of_a_units_other_segments(write):
    unit = f'<trans-unit id="u">{SEGMENTED}<target>{MARKS.format("a", "b")}</target></trans-unit>'
    scored = written(write("a.xlf", xliff_1(unit)), BAD, BAD)
    output = written(scored, Addition(edits=[Edit(0, 1, "c", 1)]), Addition())
    (issue,) = etree.parse(output).iter(f"{ITS}locQualityIssue")
    assert issue.get("locQualityIssueComment").startswith("Segment 2: ")


@given(
    st.lists(
        st.sampled_from(
            [
                "a",
                "]",
                ">",
                "&amp;",
                "&#x597D;",
                "\r\n",
                "\r",
                "<![CDATA[<]]]>",
                "<!--c-->",
                "<![CDATA[]]>",
            ]
        )
    ).filter(lambda parts: "]]>" not in "".join(x for x in parts if "<" not in x)),
    st.text("b]>&<\r\n好", max_size=3),
    st.sampled_from(["UTF-8", "cp1252"]),
    st.data(),
)
def test_editing_spelled_text_is_editing_the_text(parts, new, codec, data):
    def text_of(raw):
        declared = f'<?xml version="1.0" encoding="{codec}"?><a>{raw}</a>'
        return "".join(
            etree.fromstring(declared.encode(codec, "xmlcharrefreplace")).xpath("text()")
        )

    before = text_of(raw := "".join(parts))
    start = data.draw(st.integers(0, len(before)))
    edits = [Edit(start, data.draw(st.integers(start, len(before))), new, 1)]
    assert text_of(edited(raw, edits, codec)) == apply_edits(before, edits)


@pytest.mark.parametrize("command", ["score", "filter", "redecode"])
@pytest.mark.parametrize("name", ["locked.sdlxliff", "locked-zh.sdlxliff", "locked.mqxliff"])
def test_locked_files_come_back_as_they_were(run, fake_model, case, command, name):
    fake_model.hter_of = lambda _: 0.9
    path = case(f"files/{name}")
    assert run(command, path, pair=opened(path).pair).read_bytes() == path.read_bytes()


def test_filter_keeps_and_counts_a_unit_with_protected_text(run, fake_model, case, capsys):
    fake_model.hter_of = lambda _: 0.9
    path = case("files/sm-protected.xlf")
    assert run("filter", path).read_bytes() == path.read_bytes()
    assert "locked or signed off: 1" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["filter-orphan.xlf", "filter-order.xlf"])
@pytest.mark.parametrize("additions", [(None, Addition()), (Addition(), None), (None, None)])
def test_dropping_a_segment_leaves_conformant_xliff(case, name, additions):
    path = case(f"files/{name}")
    kept = [x.mt * bool(y or x.locked) for x, y in zip(units_of(path), additions, strict=True)]
    assert [x.mt for x in units_of(written(path, *additions))] == kept


@pytest.mark.filterwarnings("ignore:This model was not trained")
@pytest.mark.parametrize("pair", ["en-de", "de-en", "fr-de"])
def test_filter_takes_only_the_pairs_own_translation(run, fake_model, case, pair):
    fake_model.hter_of = lambda _: 0.9
    output = run("filter", case("segments/filter-multilingual.tmx"), pair=parse_locales(pair))
    units = etree.parse(output).iter("tu")
    found = "|".join(" ".join(unit.xpath("tuv/@xml:lang")) for unit in units)
    assert found == "EN FR|en fr|en fr|en fr"


def memory(*units):
    """Each unit is its attributes, and a text for each language."""
    variant = '<tuv xml:lang="{}"><seg>{}</seg></tuv>'.format
    return tmx("".join(f"<tu {x}>{''.join(map(variant, y, y.values()))}</tu>" for x, y in units))


def test_filter_does_not_count_a_unit_of_other_languages(fake_model, write, tmp_path):
    path = write("a.tmx", memory(*(("", {"en": "Yes", x: "Ja"}) for x in ("de", "fr", "fr"))))
    location = Location(path, options=ReadOptions(parse_locales("en-de")))
    output, dropped = tmp_path / "b.tmx", tmp_path / "dropped.jsonl"
    assert filter_input(location, Selection(best=1), [output], dropped=dropped) == {"kept": 1}
    assert (output.read_bytes(), dropped.read_text()) == (path.read_bytes(), "")


@pytest.mark.parametrize(
    "unit", [("", {"en": "No", "de": "Ne", "fr": "Non"}), ("locked='true'", {"en": "a", "de": "b"})]
)
def test_shards_that_would_repeat_a_unit_are_refused(fake_model, write, unit):
    def shard(*units):
        path, pair = write("a.tmx", memory(*units)), parse_locales("en-de")
        location = Location(path, options=ReadOptions(pair))
        return filter_input(location, Selection(1), [path.with_stem("b")], shard="1/1")

    plain = "", {"en": "Yes", "de": "Ja"}
    assert shard(plain) == {"kept": 1}
    with pytest.raises(InputError, match="could not be joined"):
        shard(plain, unit)


@pytest.mark.filterwarnings("ignore:This model was not trained")
def test_each_unit_of_a_memory_is_judged_in_its_own_direction(run, write, capsys):
    texts = {"en": "The door is open today.", "zh": "今天门是开着的。"}
    wrong = texts | {"en": f"The door is {WRONG} today."}
    units = ("", texts), ("srclang='zh'", texts), ("srclang='zh'", wrong)
    path = write("a.tmx", memory(*units))
    root = etree.parse(run("score", path))
    assert root.xpath("//tuv[prop]/@xml:lang") == ["zh", "en", "en"]
    assert root.xpath("//prop[@type='x-mtproof-score']/text()") == ["90.0", "90.0", "5.0"]
    assert run("filter", path).read_text("utf-8") == memory(*units[:2])
    with pytest.raises(InputError, match="Choose one with -l"):  # Its columns would mix languages.
        filter_input(Location(path), Selection(1), [path.with_suffix(".tsv")])
    assert len(units_of(path, "en-zh")) == 1
    assert "Passing over 2 units that were translated from zh" in capsys.readouterr().err


def moved(tags, *places):
    return [tag._replace(position=place) for tag, place in zip(tags, places, strict=True)]


@pytest.mark.parametrize("name", TAGGED)
def test_a_review_moves_tags_and_fills_a_missing_target(write, name):
    first, second = units_of(path := write(name, TAGGED[name]))
    opening, closing, lone = first.tags
    revisions = (
        Revision("车，<红>", moved([lone, opening, closing], 0, 2, 5)),
        Revision("以后", moved(second.source_tags, 0, 2)),
    )
    output = written(written(path, BAD, BAD), *(Addition(revision=x) for x in revisions))
    for unit, revision in zip(units_of(output), revisions, strict=True):
        assert (unit.mt, list(unit.tags)) == (revision.text, revision.tags)
        assert (unit.locked, unit.tags_differ) == (name != "a.tmx", False)
    assert "worth" not in output.read_text("utf-8")


TRADOS = '<sdl:seg-defs><sdl:seg id="1" {}/><sdl:seg id="2"/></sdl:seg-defs>'
TEXTS = "<source>a</source><target{}>b&#33;</target>"


@pytest.mark.parametrize(
    ("template", "before", "accepted", "dropped"),
    [
        (
            f">{SEGMENTED}<target>{MARKS.format('b!', 'c')}</target>{TRADOS}",
            ['conf="Draft" origin="mt"'],
            ['conf="ApprovedTranslation" origin="mt"'],
            '<sdl:seg id="1"/>',
        ),
        (f"{{}}>{TEXTS}", ["", ""], [' approved="yes"', ' state="signed-off"'], "</source></tr"),
        (
            f" mq:status={{}}>{TEXTS}",
            ['"PreTranslated"', ""],
            ['"Reviewer1Confirmed"', ' state="signed-off"'],
            '"NotStarted"><source>a</source><target></target>',
        ),
        (
            f" m:confirmed={{}}>{TEXTS}",
            ['"1"', ""],
            ['"2"', ' state="signed-off"'],
            '"0"><source>a</source><target></target>',
        ),
    ],
    ids=["Trados", "plain", "memoQ", "Phrase"],
)
def test_each_tool_gets_the_state_that_it_reads(write, template, before, accepted, dropped):
    def document(states):
        unit = f'<trans-unit id="u"{template.format(*states)}</trans-unit>'
        return xliff_1(unit, root='m:level="2"')

    path = write("a.xlf", document(before))
    rest = [Addition()] * (opened(path).count - 1)
    output = written(path, Addition(revision=Revision("b!")), *rest)
    assert output.read_text() == document(accepted)
    assert [x.locked for x in units_of(output)] == [True, *[False] * len(rest)]
    assert written(output, Addition(revision=Revision("no")), *rest).read_text() == document(
        accepted
    )
    unreviewed = written(path, Addition(revision=Revision("b!", reviewed=False)), *rest)
    assert unreviewed.read_text() == document(before)
    assert dropped in written(path, None, *rest).read_text()


@pytest.mark.parametrize("target", ["", '<target><mrk mtype="seg" mid="1"/></target>'])
def test_a_review_fills_one_segment_of_an_untranslated_unit(write, target):
    path = write("a.xlf", xliff_1(f'<trans-unit id="u">{SEGMENTED}{target}</trans-unit>'))
    output = written(path, Addition(), Addition(revision=Revision("乙。")))
    assert [(x.mt, x.locked) for x in units_of(output)] == [("", False), ("乙。", False)]


def test_a_review_keeps_cdata_and_writes_no_space_that_stood_for_a_code(write):
    target = '<![CDATA[a<b>]]><x id="1" ctype="lb"/>c&#33;'
    document = xliff_1(
        f'<trans-unit id="u"><source>a</source><target>{target}</target></trans-unit>'
    )
    (unit,) = units_of(path := write("a.xlf", document))
    revision = Revision(unit.mt.replace("a", "z"), unit.tags, reviewed=False)
    assert written(path, Addition(revision=revision)).read_text() == document.replace("[a<", "[z<")


@pytest.mark.parametrize(
    ("text", "order", "message"),
    [
        ("abc", [1, 0, 2, 3], "has not been opened"),
        ("abc", [0, 2, 1, 3], "crosses"),
        ("abc", [0, 1, 2], "not closed"),
        ("abc", [0, 0, 1, 1], "repeated"),
        ("abz", [0, 1, 2, 3], "'c' is protected"),
        ("abc", [0, 1], "'c' is protected"),
    ],
)
def test_a_review_that_would_break_the_unit_is_refused(write, text, order, message):
    target = '<target><g id="1">a</g>b<mrk mtype="protected">c</mrk></target>'
    path = write("a.xlf", xliff_1(f'<trans-unit id="u"><source>a</source>{target}</trans-unit>'))
    tags = moved([units_of(path)[0].tags[n] for n in order], *range(len(order)))
    with pytest.raises(InputError, match=f"line 1: in the new translation of u, .*{message}"):
        written(path, Addition(revision=Revision(text, tags)))
    assert not path.with_stem("a-out").exists()
