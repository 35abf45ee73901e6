import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtproof.text.markup.parser import parse
from mtproof.text.prose import Prose


@pytest.mark.parametrize(
    ("raw", "seen"),
    [
        ('<!-- wp {"a":"b"} --><p class="x">Our <b>shop</b>&nbsp;opens.</p>', "Our shop\xa0opens."),
        ("<li>One</li><li>two<br/>three</li>", "One two three"),
        ("\u200fVer\xadsiche&shy;rung\u200b", "Versicherung"),
        ("Hi %(user_name)s, %d of %2$@ are 100%% done", "Hi name, 5 of X are 100% done"),
        ("{{ user.name | upper }} and { -brand } and %{city}", "name and brand and city"),
        ("You have {n, plural, =0 {no file} one {# file} other {# files}}.", "You have 5 files."),
        ("{g, select, other {{n, plural, one {a} other {{who} left}}} male {He}}", "who left"),
        ("{ $n ->\n  [one] One tab\n *[other] { $n } tabs\n}", "5 tabs"),
        ("See [the **docs**](https://example.org/a_(b)) or `ls`", "See the docs or ls"),
        ('[button link="/shop"]Buy[/button] {1>now<1}', "Buy now"),
        ("One\\ntwo", "One two"),
    ],
)
def test_prose_is_what_a_reader_sees(raw, seen):
    assert Prose.of(raw).text == seen


@pytest.mark.parametrize(
    "text",
    [
        *(
            "a < b and c > d",
            "<no title>",
            "<unk> [SEP] @@",
            "100%sure, 5 %ige, %50'si",
            "R&D; Q&A",
        ),
        *("Ask @anna at https://example.org/a%20b", "C:\\new\\table", "5 $US", "می\u200cخواهم"),
    ],
)
def test_what_only_looks_like_markup_stays(text):
    assert Prose.of(text).text == text


def test_a_span_of_the_prose_leads_back_to_the_raw_text():
    raw = "<p>Tom &amp; <b>Jer\xadry</b> owe %(sum)s</p>"
    prose = Prose.of(raw)
    spans = [prose.raw_span(at := prose.text.index(x), at + len(x)) for x in ("&", "Jerry", "sum")]
    assert [raw[start:end] for start, end in spans] == ["&amp;", "Jer\xadry", "%(sum)s"]


def test_a_hint_settles_what_is_doubtful():
    def keys(*hints):
        return [x.key for x in parse("%site :name %2", frozenset(hints)).pieces]

    assert keys() == ["%site", ":name"]
    assert keys("printf") == ["%1$s"]
    assert keys("qt") == ["%2"]


PARTS = [
    *"{}<>[]()%$#*`'&;:/ an1\n\xad",
    *("{n, plural, one {", "} other {", "}}", "{ $n ->", " *[other] ", "<b>", "http://", "<!--"),
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from(PARTS), max_size=20).map("".join))
def test_any_text_has_pieces_in_order_and_prose_within_it(raw):
    edges = [0, *(at for x in parse(raw).pieces for at in (x.start, x.end)), len(raw)]
    assert edges == sorted(edges)
    prose = Prose.of(raw)
    assert len(prose.text) == len(prose.starts) == len(prose.ends)
    assert list(prose.starts) == sorted(prose.starts)
