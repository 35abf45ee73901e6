from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacremoses import MosesTokenizer

from mtproof import InputError
from mtproof.lab.words.subwords import SYMBOLS, UNK, BpeConfig, Subwords, flatten
from mtproof.text.languages import parse_language, parse_pair
from mtproof.text.moses import QuickMoses
from mtproof.text.tokens import TextConfig, detokenize, join_words, split_words, tokenize

AWKWARD = [
    *"aZ1éßİ中文，。０😀.,'\"-&<>@“”’…«–",
    *("...", "DOTMULTI", "n't", "&amp;", "</s>", "@@", "e\u0301", "\u00ad", "\u200b", "\ufeff"),
    *(" ", "  ", "\t", "\r", "\x00", "\x1e", "\x7f", "\x85", "\xa0", "\u2028", "\u3000"),
]
texts = st.one_of(st.lists(st.sampled_from(AWKWARD)).map("".join), st.text(max_size=30))


@given(texts, st.sampled_from(["en", "de", "fr", "zh", "ne"]), st.booleans())
def test_tokens_are_slices_in_order_and_lose_nothing_visible(text, language, tokenized):
    end = 0
    for token in tokenize(text, language, tokenized):
        assert text[token.start : token.end] == token.text
        assert token.text.split() == [token.text]
        assert all(c.isspace() or c < " " for c in text[end : token.start])
        assert token.start >= end
        end = token.end
    assert all(c.isspace() or c < " " for c in text[end:])


def test_english_is_split_by_moses_and_keeps_its_spelling():
    words = split_words("Mr. Li doesn’t pay $1,000.50 (“R&D”).", "en")
    assert " ".join(words) == "Mr. Li doesn ’t pay $ 1,000.50 ( “ R & D ” ) ."


@pytest.mark.parametrize(
    ("word", "language"), [("Cafe\u0301s", "fr"), ("ශ්\u200dරී", "si"), ("नेपाली", "ne")]
)
def test_accents_and_joiners_stay_in_their_word(word, language):
    assert split_words(f"({word})", language) == ["(", word, ")"]


def test_chinese_with_spaces_latin_and_emoji_has_no_blank_tokens():
    assert split_words(" 我们  喜欢iPhone\u3000手机😀", "zh") == [
        "我们",
        "喜欢",
        "iPhone",
        "手机",
        "😀",
    ]


def test_forms_are_normalised_and_lower_cased_only_when_asked():
    words = ["“", "It", "’s"]
    assert TextConfig().forms(words, "en") == ['"', "it", "'s"]
    assert TextConfig(normalize=False, lowercase=False).forms(words, "en") == words
    assert TextConfig().forms(["“", "A"], "zh") == ["“", "a"]


def test_words_are_joined_as_each_language_writes_them():
    assert detokenize(["It", "is", "n't", "(", "yet", ")", "."], "en") == "It isn't (yet)."
    assert detokenize(["我", "在", "New", "York", "。"], "zh") == "我在New York。"
    text, tokens = join_words(["我", "爱", "A", "B"], "zh")
    assert (text, [token.start for token in tokens]) == ("我爱A B", [0, 1, 2, 4])


@pytest.mark.parametrize(
    "spelling", ["en-zh", "EN-ZH", "en_zh", "en-US-zh-CN", " en-zh_Hans ", "en-zh-CN", "eng:cmn"]
)
def test_pairs_are_read_as_people_write_them(spelling):
    assert parse_pair(spelling) == ("en", "zh")


def test_case_tells_a_region_from_a_language():
    assert parse_pair("en-pt-BR") == parse_pair("en:pt-br") == ("en", "pt")


@pytest.mark.parametrize("pair", ["english", "zh-CN", "en-cn", "en-pt-br", "en-US-en-GB", ""])
def test_bad_pairs_are_refused(pair):
    with pytest.raises(InputError, match="pair"):
        parse_pair(pair)


@pytest.mark.parametrize("code", ["Chinese", "en-zh", "zh-en", "cn", "eng-zho", ""])
def test_bad_languages_are_refused(code):
    with pytest.raises(InputError, match="not a language code"):
        parse_language(code)


def test_a_language_that_cannot_be_segmented_gets_a_warning():
    with pytest.warns(UserWarning, match="finds ja words"):
        tokenize("これはペンです", "ja")


@pytest.fixture(scope="module")
def subwords():
    words = Counter(["lower", "lowest", "newer", "a@@", "@@", "@", *SYMBOLS, "[SEP]", "&amp;"] * 5)
    return Subwords.learn(words, BpeConfig(merges=200))


@pytest.mark.parametrize("marker", ["@@", "a@@", "</s>", "<unk>", "<pad>", "[SEP]", "&amp;"])
def test_markers_are_plain_text(subwords, marker):
    ids = flatten(subwords.encode_words([marker, "lower"]))
    assert all(index >= UNK for index in ids)
    assert "".join(piece.removesuffix("@@") for piece in subwords.split(marker)) == marker
    assert subwords.decode(ids)[-1] == "lower"


def test_subwords_are_learned_and_survive_saving(subwords, tmp_path):
    subwords.save(tmp_path, "en")
    loaded = Subwords.load(tmp_path, "en")
    assert loaded.pieces[:4] == ["<s>", "<pad>", "</s>", "<unk>"]
    assert loaded.split("lowest") == ["lowest"]
    assert loaded.encode_words(["slower", "ж"]) == subwords.encode_words(["slower", "ж"])
    assert loaded.encode_words(["ж"]) == [[UNK]]


@pytest.mark.parametrize("language", ["en", "de", "ko"])
def test_the_quick_tokeniser_gives_the_tokens_of_sacremoses(language):
    text = "Dr. Kim, z.B. etc. étant. Über 1.2. and 한.국. No. 5 ends... ok. 3.4."
    assert QuickMoses(language).tokenize(text) == MosesTokenizer(language).tokenize(text)
