from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from mtproof.engine.meaning.pieces import Splitter

PIECES = ["<unk>", "▁", "▁a", "b", "▁д", "а", "▁да", "中", "文", "中文", "カ", "b中", "ก"]


def test_a_text_is_split_as_by_the_whole_vocabulary(tmp_path):
    whole = Tokenizer(models.Unigram([(piece, -1.0) for piece in PIECES], 0))
    whole.normalizer, whole.pre_tokenizer = (
        normalizers.NFKC(),
        pre_tokenizers.Sequence([pre_tokenizers.WhitespaceSplit(), pre_tokenizers.Metaspace()]),
    )
    whole.save(str(tmp_path / "tokenizer.json"))
    # U+32D5 is a katakana in a circle, and U+2F42 a radical that is normalised to 文.
    split = Splitter(tmp_path)
    for text in ("", "ab", "ab 😀", "да  ab", "ab中文ก", "\u2f42 ab", "\u32d5", "中文" * 20):
        expected = whole.encode(text)
        assert (list(split(text).ids), split(text).spans) == (expected.ids, expected.offsets)
