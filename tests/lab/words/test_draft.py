"""Turning changes of words into edits of raw text, and what may not be edited."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mtproof.lab.words.casing import Casing
from mtproof.lab.words.draft import Change, Draft, merge_adjacent
from mtproof.lab.words.protected import protected_texts
from mtproof.text.edits import Edit, apply_edits
from mtproof.text.languages import LanguagePair


def draft_of(text, tokenized=False):
    language = "en" if text.isascii() or "René" in text else "zh"
    return Draft.of("", text, LanguagePair("de", language), tokenized)


@pytest.mark.parametrize(
    ("text", "start", "end", "words", "expected"),
    [
        ("We  go\thiking. ", 1, 2, "went", "We  went\thiking. "),
        ("We go hiking.", 0, 1, "they", "They go hiking."),
        ("WE GO HIKING.", 1, 2, "went", "WE WENT HIKING."),
        ("We go go hiking.", 2, 3, "", "We go hiking."),
        ("We go hiking now.", 3, 4, "", "We go hiking."),
        ("We go, hiking", 2, 3, "", "We go hiking"),
        ("We go,hiking", 2, 3, "", "We go hiking"),
        ("We go,hiking", 2, 3, "and", "We go and hiking"),
        ("We go and hike", 2, 3, ",", "We go, hike"),
        ("We go hiking", 3, 3, ".", "We go hiking."),
        ("We go hiking ", 3, 3, "now", "We go hiking now "),
        ("We go hiking.", 3, 3, "now", "We go hiking now."),
        ("We go hiking.", 2, 2, ",", "We go, hiking."),
        ('a "red car" here', 4, 4, "now", 'a "red car now" here'),
        ('a "red car" here', 5, 5, "is", 'a "red car" is here'),
        ('a "red car" here', 2, 2, "big", 'a "big red car" here'),
        ('a "red car" here', 2, 3, "", 'a "car" here'),
        (" go hiking", 0, 0, "we", " we go hiking"),
        ("我们去远足.", 3, 4, "。", "我们去远足。"),
        ("我们, 去远足", 1, 2, "，", "我们，去远足"),
        ("我们去远足", 1, 1, "昨天", "我们昨天去远足"),
        ("我们 去 远足", 1, 1, "昨天", "我们 昨天 去 远足"),
        ("用Word的Excel", 2, 3, "", "用Word Excel"),
    ],
)
def test_an_edit_has_the_case_and_spaces_that_its_place_calls_for(
    text, start, end, words, expected
):
    edit = draft_of(text).edit(Change(start, end, tuple(words.split())))
    assert apply_edits(text, [edit]) == expected


def test_an_edit_is_no_wider_than_it_must_be():
    draft = draft_of("We go hiking")
    assert draft.edit(Change(1, 2, ("went",), 0.5)) == Edit(3, 5, "went", 0.5)
    assert draft.edit(Change(2, 2, ("out",))) == Edit(6, 6, "out ", 1)
    assert draft.edit(Change(3, 3, ("now",))) == Edit(12, 12, " now", 1)
    assert draft.edit(Change(1, 2, ())) == Edit(3, 6, "", 1)


WORDS = st.sampled_from(["a", "the", "好", ",", ".", '"', "(", "。"])


@given(
    st.lists(st.tuples(WORDS, st.sampled_from([" ", "   "])), min_size=1, max_size=8),
    st.data(),
)
def test_edits_of_tokenised_text_give_exactly_the_changed_words(spaced, data):
    text = "".join(word + space for word, space in spaced)[: data.draw(st.sampled_from([None, -1]))]
    draft, changes, expected = draft_of(text, tokenized=True), [], []
    for index, word in enumerate(draft.words):
        new = data.draw(st.lists(WORDS, max_size=2) | st.just([word]))
        expected += new
        if new != [word]:
            changes.append(Change(index, index + 1, tuple(new)))
    assert apply_edits(text, draft.edits(merge_adjacent(changes))).split() == expected


@pytest.mark.parametrize(
    "part",
    [
        *("-1,000.5", "12:30", "3 - 5", "1 , 000", "50%", "$5", "５０％", "½", "seven", "三千"),
        *("https://example.org/a-b?c=the", "www.example.org", "me@example.org", "notes.txt"),
        *("%s", "%1$d", "%(name)s", "%NAME%", "{0}", "{{the name}}", "${name}", "&amp;", "[NAME]"),
        *("<b>", '<a href="the page">', "</s>", "<unk>", "< b >"),
        *("%(姓名)s", "<姓名>", "｛姓名｝", "[name]", "$(name)", "__name__", "<!-- a b -->"),
        *("/usr/local/bin", "雨伞.txt", "负5", "5月", "millions", "third", "第一", "IV"),
    ],
)
@pytest.mark.parametrize("frame", ["see {} now.", "请看{}吧。"])
def test_nothing_in_a_number_url_or_placeholder_may_change(part, frame):
    draft, start = draft_of(frame.format(part)), frame.index("{")
    for index, token in enumerate(draft.tokens):
        if token.end > start and token.start < start + len(part):
            assert not draft.may_change(index, index + 1)
            assert token.start <= start or not draft.may_change(index, index)
    assert draft.may_change(len(draft.tokens) - 1, len(draft.tokens))


@pytest.mark.parametrize(
    "word", ["don't", "and/or", "snake_case", "cats'", "C++", "René", "soft\u00adly", "👩‍👩‍👧"]
)
@pytest.mark.parametrize("frame", ["René and {} too", "请看{}吧"])
def test_no_part_of_a_word_may_change_alone(word, frame):
    draft, start = draft_of(frame.format(word)), frame.index("{")
    for index, token in enumerate(draft.tokens):
        if start <= token.start < start + len(word) and token.text != word:
            assert not draft.may_change(index, index + 1)


@pytest.mark.parametrize("mark", ["\t", "\n", "\u2028", "\x1e", "\u00a0"])
def test_no_edit_adds_or_removes_a_tab_or_the_like(mark):
    draft = draft_of(f"René went{mark}home now")
    for change in (Change(2, 2, ("back",)), Change(1, 2, ()), Change(1, 3, ("left",))):
        assert apply_edits(draft.text, draft.edits([change])).count(mark) == 1
    assert draft.edits([Change(1, 2, ("came",))])


@pytest.mark.parametrize(
    ("text", "start", "end", "words", "allowed"),
    [
        ("Yes, he did.", 1, 2, ".", False),
        ("Yes. He did.", 1, 2, ",", False),
        ("Yes. He did.", 1, 2, "!", True),
        ("He did.", 0, 1, "", False),
        ("He did.", 0, 1, "she", True),
        ("He did", 2, 2, ".", True),
        ("He left, sadly, today", 3, 4, "", False),
        ("He left (sadly) today", 2, 3, "", False),
        ('他说"好"', 2, 3, "“", True),
    ],
)
def test_changes_that_would_spoil_the_punctuation(text, start, end, words, allowed):
    assert draft_of(text).keeps_punctuation(Change(start, end, tuple(words.split()))) == allowed


def test_an_edit_that_runs_two_numbers_together_is_found():
    draft = draft_of("有3和5个")
    assert not draft.keeps_protected([Edit(2, 3, "", 1)])
    assert not draft.keeps_protected([Edit(2, 3, ".", 1)])
    assert draft.keeps_protected([Edit(2, 3, "或", 1)])


@pytest.mark.parametrize(
    "unit", ["fi", "ss", "/a", "a.", "a-", "<a", "{", "1 ", "%", "@", "http://"]
)
def test_a_long_run_of_marks_is_read_to_its_end(unit):
    assert protected_texts(unit * 500 + "\n\n<b> 77")[-1] == "77"


def test_case_is_learned_inside_sentences_that_have_any():
    texts = ["The cat left China .", "Then the cat saw China", *["the cat likes china"] * 5]
    casing = Casing.learn(text.split() for text in texts)
    assert (
        " ".join(casing.restore(['"', "the", "cat", ".", "then", "china"]))
        == '" The cat . Then China'
    )
