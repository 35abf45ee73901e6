"""How text is split before BLEU, NIST and TER count its words."""

from collections.abc import Callable
from enum import StrEnum

from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a
from sacrebleu.tokenizers.tokenizer_zh import TokenizerZh

from mtproof.text.languages import CHINESE
from mtproof.text.tokens import split_words
from mtproof.text.words import UNSPACED_LANGUAGES, dictionary_words


class Scheme(StrEnum):
    STANDARD = "standard"
    PAPER = "paper"
    """Our inference of the TransRedecoder paper's settings, which it does not name."""


def splitter(scheme: Scheme, language: str, tokenized: bool) -> Callable[[str], list[str]]:
    if tokenized:
        return str.split if scheme == Scheme.STANDARD else lambda text: text.lower().split()
    mteval, chinese = Tokenizer13a(), TokenizerZh()
    if language in UNSPACED_LANGUAGES:
        case = str if scheme == Scheme.STANDARD else str.lower
        return lambda text: [case(word.text) for word in dictionary_words(text)]
    if scheme == Scheme.STANDARD:
        tokenizer = chinese if language == CHINESE else mteval
        return lambda text: tokenizer(text).split()
    if language == CHINESE:
        return lambda text: mteval(chinese(" ".join(split_words(text, CHINESE))).lower()).split()

    from sacremoses import MosesPunctNormalizer, MosesTokenizer  # Slow, and only needed here.

    normalizer, moses = MosesPunctNormalizer(language), MosesTokenizer(language)

    def split(text: str) -> list[str]:
        words = moses.tokenize(
            normalizer.normalize(text), aggressive_dash_splits=True, escape=False
        )
        return list(mteval(" ".join(words).lower()).split())

    return split


def describe(scheme: Scheme, language: str, tokenized: bool) -> str:
    """The scheme's part of a signature."""
    if tokenized:
        steps = "none"
    elif language in UNSPACED_LANGUAGES:
        steps = "icu"
    elif scheme == Scheme.STANDARD:
        steps = "zh" if language == CHINESE else "13a"
    else:
        steps = "jieba+zh+13a" if language == CHINESE else "moses+13a"
    case = "mixed" if scheme == Scheme.STANDARD else "lc"
    return f"scheme:{scheme}|lang:{language}|tok:{steps}|case:{case}"
