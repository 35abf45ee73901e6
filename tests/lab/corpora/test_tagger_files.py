"""Feature files and word vectors, as users save them."""

import gzip

import pytest

from mtproof import InputError
from mtproof.formats.lines import TextFile
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.qe_layout import read_qe
from mtproof.lab.corpora.word_vectors import WordVectors
from mtproof.lab.pipeline.config import QeConfig
from mtproof.lab.pipeline.qe_data import prepare_qe
from mtproof.text.languages import parse_pair

TAGGED = {"src": ["a"] * 3, "mt": ["x y", "", "z"], "tags": ["OK OK OK BAD OK", "BAD", "OK OK OK"]}
FEATURES = "1.5 NN\n2 VB\n\n3 NN\n"
VECTORS = "4 2\nthe 0.5 1\nCat 2 3\ncat 4 5\ndog 6 7\n"


@pytest.fixture
def corpus(write):
    def read(**texts):
        files = {f"d.{end}": [TextFile.at(write(f"d.{end}", text))] for end, text in texts.items()}
        return list(read_qe("d", lambda name: files.get(name, []), True))

    return read


@pytest.fixture
def features(corpus):
    def read(content):
        return [x.features for x in corpus(**TAGGED, features=content)]

    return read


@pytest.fixture
def vectors(write):
    def read(content, name="v.vec"):
        found = WordVectors.read(TextFile.at(write(name, content)), str.lower, {"dog"}, 2)
        return dict(zip(found.words, found.vectors.tolist(), strict=True))

    return read


@pytest.mark.parametrize(
    "content",
    [FEATURES, FEATURES.replace(" ", "\t"), "\ufeff\r\n1.5  NN \r\n2 VB\r\n \r\n\r\n3 NN\r\n\r\n"],
)
def test_a_feature_file_gives_each_word_its_columns(features, content):
    assert features(content) == [(("1.5", "NN"), ("2", "VB")), (), (("3", "NN"),)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"count tag\n{FEATURES}", "line 1: found 3 lines for the 2 MT words of segment 1"),
        ("1 NN\n2 VB\n", "line 3: the file ends before segment 3"),
        (f"{FEATURES}\n4 NN\n", "line 6: the text has no more segments"),
        ("1 NN\n2\n\n3 NN\n", "line 2: found 1 columns, after lines with 2"),
        ("1 ok\n2 bad\n\n3 ok\n", "line 1: column 2 is the gold tag"),
    ],
)
def test_a_feature_file_that_does_not_fit_is_refused(features, content, message):
    with pytest.raises(InputError, match=f"d.features, {message}"):
        features(content)


@pytest.mark.parametrize("column", ["OK\nBAD\n\n", "0\n1\n\n"])
def test_the_gold_tags_of_post_edits_are_refused_as_a_feature(corpus, column):
    with pytest.raises(InputError, match="column 1 is the gold tag"):
        corpus(src=["a"] * 30, mt=["x y"] * 30, pe=["x z"] * 30, features=column * 30)


def test_a_stray_word_in_a_column_of_numbers_is_refused(corpus):
    with pytest.raises(InputError, match="line 59: column 1 takes numbers, but holds 'nan'"):
        corpus(src=["a"] * 30, mt=["x"] * 30, features="0.5\n\n" * 29 + "nan\n")


def test_splits_whose_features_differ_in_width_are_refused_before_training(write, tmp_path):
    listing = []
    for split, row in (("train", "1 NN"), ("dev", "2 NN"), ("test", "3")):
        for end, line in (("src", split), ("mt", "x"), ("pe", "y"), ("features", row)):
            write(f"{split}.{end}", [line])
        listing.append(f"{split}: {{format: qe, pair: en-de, file: {split}, tokenized: [en, de]}}")
    write("corpora.yaml", listing)
    write("sources.yaml", "{}")
    config = QeConfig(train=["train"], dev=["dev"], test=["test"])
    with pytest.raises(InputError, match=r"1 in qe\.test, 2 in qe\.train"):
        prepare_qe(Catalog(tmp_path), config, parse_pair("en-de"), set(), tmp_path / "out")


def test_a_corpus_with_tags_alone_takes_its_hter_from_them(corpus):
    assert [segment.hter for segment in corpus(**TAGGED)] == [0.5, 1, 0]


def test_vectors_keep_the_needed_words_and_the_first_others(vectors):
    clean = {"the": [0.5, 1], "cat": [2, 3], "dog": [6, 7]}
    assert vectors(VECTORS.replace("dog", "bird 8 9\ndog")) == clean
    assert vectors(gzip.compress(VECTORS.encode()), "v.vec.gz") == clean
    assert vectors(VECTORS.removeprefix("4 2\n").replace("\n", " \r\n\r\n")) == clean


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (VECTORS.replace("6 7", "6"), "line 5: found 1 numbers but expected 2"),
        (VECTORS.replace("6 7", "6 nan"), "line 5: this is not a word and its numbers"),
        (VECTORS.replace("dog", "Hund"), "none of the training words"),
    ],
)
def test_bad_vectors_are_refused(vectors, content, message):
    with pytest.raises(InputError, match=message):
        vectors(content)
