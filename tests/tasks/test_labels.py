from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics.lib_ter import translation_edit_rate

from mtproof import InputError
from mtproof.formats.label_files import format_tags
from mtproof.text.alignment import Aligner, AlignerConfig
from mtproof.text.hter import HterUnit, edit_tags, hter
from mtproof.text.ter import ter_edits
from tests.commands import mtproof

words = st.lists(st.sampled_from("abcdef"), max_size=14)


@given(words, words)
def test_ter_is_sacrebleus(hypothesis, reference):
    assert ter_edits(hypothesis, reference) == translation_edit_rate(hypothesis, reference)[0]


@pytest.mark.parametrize("seed", range(6))
def test_ter_is_sacrebleus_where_the_best_path_leaves_its_band(seed):
    random = Random(seed)
    reference = [str(random.randrange(150)) for _ in range(70)]
    hypothesis = reference[30:] + [str(random.randrange(150)) for _ in range(30)]
    assert ter_edits(hypothesis, reference) == translation_edit_rate(hypothesis, reference)[0]


@pytest.mark.parametrize(
    ("mt", "post_edit", "score", "tags"),
    [
        ("a b c", "a b c", 0, "OK OK OK OK OK OK OK"),
        ("a x c", "a b c", 1 / 3, "OK OK OK BAD OK OK OK"),
        ("a c", "a b c", 1 / 3, "OK OK BAD OK OK"),
        ("a b", "A b", 0, "OK BAD OK OK OK"),
        ("c a b", "a b c", 1 / 3, "OK BAD OK OK OK OK BAD"),
        ("x y z", "a", 1, "OK BAD OK BAD OK BAD OK"),
        ("", "a b", 1, "BAD"),
    ],
)
def test_labels_follow_the_edits(mt, post_edit, score, tags):
    assert hter(mt.split(), post_edit.split()) == pytest.approx(score)
    assert format_tags(edit_tags(mt.split(), post_edit.split()).tags) == tags


def test_hter_can_count_characters():
    assert hter(["我们", "喜欢"], ["你们", "喜欢"]) == 0.5
    assert hter(["我们", "喜欢"], ["你们", "喜欢"], HterUnit.CHAR) == 0.25


def test_the_aligner_learns_links_against_the_diagonal(tmp_path):
    random = Random(0)
    sources = [random.sample("abcdefgh", 4) for _ in range(200)]
    pairs = [(source, [f"{word}2" for word in reversed(source)]) for source in sources]
    Aligner.train(pairs, AlignerConfig()).save(tmp_path)
    links = Aligner.load(tmp_path).align(["a", "b", "Oslo"], ["oslo", "b2", "a2"])
    assert links == ((0, 2), (1, 1), (2, 0))


def test_a_wrong_mt_word_is_linked_to_the_source_word_that_it_stands_for():
    random = Random(0)
    sources = [random.sample("abcdefgh", 3) for _ in range(200)]
    pairs = [(["the", *source], ["le", *(f"{word}2" for word in source)]) for source in sources]
    aligner = Aligner.train(pairs, AlignerConfig())
    source, mt = ["the", "a", "b", "c"], ["le", "a2", "c2", "h2"]
    assert aligner.align_mt(source, mt) == ((0, 0), (1, 1), (2, 3), (3, 2))
    assert (2, 3) not in aligner.align(source, mt)


def label(write, sources, mts, post_edits, *options, prefix="out"):
    files = [write(f"in.{n}", x) for n, x in (("src", sources), ("mt", mts), ("pe", post_edits))]
    prefix = files[0].with_name(prefix)
    arguments = [
        part for flag, file in zip(("-s", "-t", "-r"), files, strict=True) for part in (flag, file)
    ]
    mtproof("label", "-l", "en-zh", *arguments, "-o", prefix, *options)
    return lambda suffix: (
        prefix.with_name(f"{prefix.name}.{suffix}").read_text("utf-8").splitlines()
    )


def test_label_reads_raw_text_and_blames_the_source_word(write, project):
    row = ["The teacher sold the piano."], ["老师出售了手表。"], ["老师出售了钢琴。"]
    read = label(write, *row, "--aligner", project / "models/aligner", prefix="in")
    assert read("mt.tok") == ["老师 出售 了 手表 。"]
    assert read("hter") == ["0.200000"]
    assert read("tags") == ["OK OK OK OK OK OK OK BAD OK OK OK"]
    assert read("source_tags") == ["OK OK OK OK BAD OK"]
    assert "1-0" in read("src-mt.alignments")[0].split()


def test_rows_that_cannot_be_labelled_keep_their_place_and_get_no_number(write):
    rows = [
        ("a", "b", "b"),
        ("a", "", "b"),
        ("", "b", "b"),
        ("a", "b", ""),
        ("a " * 60_000, "b", "b"),
    ]
    with pytest.warns(UserWarning, match="1 empty_source, 1 empty_post_edit, 1 too_long"):
        read = label(write, *map(list, zip(*rows, strict=True)), "--tokenized")
    assert read("status") == ["ok", "empty_mt", "empty_source", "empty_post_edit", "too_long"]
    assert read("hter") == ["0.000000", "1.000000", "nan", "nan", "nan"]
    assert read("tags") == ["OK OK OK", "BAD", "", "", ""]


def test_label_writes_nothing_when_its_input_is_wrong(write, tmp_path):
    with pytest.raises(InputError, match=r"in\.src has 2 lines but .*in\.pe has 1"):
        label(write, ["a", "b"], ["a", "b"], ["a"])
    with pytest.raises(InputError, match="does not hold a whole aligner"):
        label(write, ["a"], ["a"], ["a"], "--aligner", tmp_path)
    assert not list(tmp_path.glob("*out*"))
