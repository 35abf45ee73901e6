"""Splitting raw text into tokens that keep their place in it, and joining tokens again."""

import re
import unicodedata
import warnings
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from mtproof.support.settings import Settings
from mtproof.text.languages import CHINESE

_UNSPACED = ("ja", "km", "lo", "my", "th")
_JOINERS = "\u200c\u200d"
_NON_SPACE = re.compile(r"\S+")
_CONTROL = re.compile(r"[\x00-\x1f]")
_NON_ASCII = re.compile(r"[a-zA-Z]?[^\x00-\x7f]+")
_LONGEST_KEPT = 40
_HAN = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003134f“”‘’…—·"
_SPACE_BESIDE_HAN = re.compile(f" (?=[{_HAN}])|(?<=[{_HAN}]) ")
_SPACE_BESIDE_HAN_BUT_BEFORE_MARK = re.compile(f"(?:{_SPACE_BESIDE_HAN.pattern})(?![,;:!?()])")
_SPACE_BESIDE_MARK = re.compile(r" (?=[.,;:!?)\]%।](?: |$)|['’]\w)|(?<=[(\[]) ")


class Token(NamedTuple):
    """`text` is the raw text's slice from `start` to `end`."""

    text: str
    start: int
    end: int


class TextConfig(Settings):
    """How tokens are spelt for a model. Offsets and output always keep the user's spelling."""

    normalize: bool = True
    lowercase: bool = True

    def forms(self, words: Iterable[str], language: str) -> list[str]:
        # The choice between " and “ is a real edit in Chinese, so Chinese is not normalised.
        if self.normalize and language != CHINESE:
            words = map(_normalize, words)
        return [word.lower() for word in words] if self.lowercase else list(words)


def tokenize(text: str, language: str, tokenized: bool = False) -> list[Token]:
    """Moses tokens, jieba's for Chinese, or the whitespace-separated ones if `tokenized`."""
    if tokenized:
        return [Token(match[0], *match.span()) for match in _NON_SPACE.finditer(text)]
    # Tokenisers read a stand-in of the same length, so its offsets are the raw text's.
    stand_in = _CONTROL.sub(" ", text)
    if language == CHINESE:
        words = [word for word in _jieba().cut(stand_in) if not word.isspace()]
    else:
        if not stand_in.isascii():
            stand_in = _NON_ASCII.sub(_plain_run, stand_in)
        stand_in = stand_in.replace("MULTI", "MULTi")  # Moses uses DOTMULTI as a marker.
        words = _moses(language).tokenize(stand_in, escape=False)
    return _locate(words, stand_in, text)


def split_words(text: str, language: str, tokenized: bool = False) -> list[str]:
    return [token.text for token in tokenize(text, language, tokenized)]


def detokenize(words: Sequence[str], language: str) -> str:
    if language == CHINESE:
        return _SPACE_BESIDE_HAN.sub("", _detokenizer("en").detokenize(words, unescape=False))
    text: str = _detokenizer(language).detokenize(words, unescape=False)
    return text.replace(" n't", "n't") if language == "en" else text


def join_words(words: Sequence[str], language: str) -> tuple[str, list[Token]]:
    """The words as one text, without spaces beside Chinese characters, and their places in it."""
    text = " ".join(words)
    if language == CHINESE:
        text = _SPACE_BESIDE_HAN.sub("", text)
    return text, _locate(words, text, text)


def as_written(words: Sequence[str]) -> tuple[str, list[Token]]:
    """The words spaced much as a writer would in any language, and their places in that text.

    It depends on the words alone, so raw and tokenised text come out the same.
    """
    text = " ".join(words)
    if any(map(is_han, text)):
        # Pretrained tokenisers read ， as a comma, so the space is what marks a half-width one.
        text = _SPACE_BESIDE_HAN_BUT_BEFORE_MARK.sub("", text)
    else:
        text = _SPACE_BESIDE_MARK.sub("", text)
    return text, _locate(words, text, text)


def has_letters(words: Iterable[str]) -> bool:
    """Letters or digits, and not punctuation alone."""
    return any(map(str.isalnum, "".join(words)))


def is_han(character: str) -> bool:
    return unicodedata.name(character, "").startswith("CJK")


def _locate(words: Iterable[str], stand_in: str, text: str) -> list[Token]:
    tokens, end = [], 0
    for word in words:
        start = stand_in.index(word, end)
        end = start + len(word)
        tokens.append(Token(text[start:end], start, end))
    return tokens


@lru_cache(maxsize=2**16)
def _normalize(word: str) -> str:
    return "".join(_normalizer().normalize(word).split()) or word


def _plain_run(match: re.Match[str]) -> str:
    return (_plain_characters if len(match[0]) > _LONGEST_KEPT else _remembered)(match[0])


def _plain_characters(run: str) -> str:
    """ASCII for typographic punctuation, and a letter for an accent or joiner within a word."""
    plain: list[str] = []
    for character in run:
        attached = character in _JOINERS or unicodedata.category(character).startswith("M")
        form = "a" if attached and plain and plain[-1].isalpha() else _normalize(character)
        plain.append(form if len(form) == 1 else character)
    return "".join(plain)


_remembered = lru_cache(2**14)(_plain_characters)


# The tokenisers are slow to import, and many commands need neither.


@cache
def _normalizer() -> Any:
    from sacremoses import MosesPunctNormalizer

    return MosesPunctNormalizer(norm_quote_commas=False, norm_numbers=False)


@cache
def _moses(language: str) -> Any:
    from mtproof.text.moses import QuickMoses

    if language in _UNSPACED:
        message = (
            f"No tokeniser here finds {language} words. Segment the text, and say it is tokenized."
        )
        warnings.warn(message, stacklevel=1)
    return QuickMoses(language)


@cache
def _detokenizer(language: str) -> Any:
    from sacremoses import MosesDetokenizer

    return MosesDetokenizer(language)


@cache
def _jieba() -> Any:
    with warnings.catch_warnings(action="ignore"):  # jieba warns of its own old imports.
        import jieba

    # Left to itself, it reads a cache in the shared temporary folder, which is slower.
    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    return tokenizer
