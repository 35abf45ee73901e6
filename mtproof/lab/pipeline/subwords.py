"""Learning BPE on the parallel training text, and writing both splits as ids."""

from collections import Counter
from functools import partial
from itertools import chain
from pathlib import Path

from mtproof.corpus.segment import read_segments
from mtproof.lab.corpora.token_ids import write_token_ids
from mtproof.lab.models.vocabulary import Vocabulary
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.paths import split_file
from mtproof.lab.pipeline.stage import project_pair, stage
from mtproof.lab.words.casing import Casing
from mtproof.lab.words.subwords import BpeConfig, Subwords, flatten
from mtproof.support.processes import map_on_cores
from mtproof.support.progress import report, track
from mtproof.support.settings import param
from mtproof.support.streams import chunks
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import TextConfig

_WORDS_WORTH_A_PROCESS = 20_000
_MOST_KNOWN_WORDS = 200_000


def learn_vocabulary(
    parallel: Path, pair: LanguagePair, text: TextConfig, config: BpeConfig
) -> Vocabulary:
    source: Counter[str] = Counter()
    target: Counter[str] = Counter()
    for segment in track(read_segments(split_file(parallel, "train")), "Counting words"):
        source.update(segment.source.split())
        target.update(segment.reference.split())
    words = f", from its {config.max_words} commonest words" if config.max_words else ""
    report(f"Learning up to {config.merges} merges for each language{words}")
    counts = _by_form(source, text, pair.source), _by_form(target, text, pair.target)
    learn = partial(Subwords.learn, config=config)
    is_slow = len(source) + len(target) > _WORDS_WORTH_A_PROCESS
    return Vocabulary(
        pair, text, *(map_on_cores(learn, counts, 2) if is_slow else map(learn, counts))
    )


def _by_form(words: Counter[str], text: TextConfig, language: str) -> Counter[str]:
    forms: Counter[str] = Counter()
    for form, count in zip(text.forms(words, language), words.values(), strict=True):
        forms[form] += count
    return forms


def learn_casing(parallel: Path, vocabulary: Vocabulary) -> Casing:
    """Empty for a vocabulary that keeps case."""
    segments = read_segments(split_file(parallel, "train")) if vocabulary.text.lowercase else ()
    return Casing.learn(segment.reference.split() for segment in segments)


def write_ids(parallel: Path, vocabulary: Vocabulary, folder: Path) -> None:
    vocabulary.save(folder)
    for split in ("train", "dev"):
        for side, field, subwords, language in (
            ("source", "source", vocabulary.source, vocabulary.pair.source),
            ("target", "reference", vocabulary.target, vocabulary.pair.target),
        ):
            segments = track(read_segments(split_file(parallel, split)), f"Splitting {side} words")
            texts = chunks(getattr(segment, field) for segment in segments)
            ids = map_on_cores(_Encoder(subwords, vocabulary.text, language), texts, fewest=40)
            write_token_ids(folder / f"{split}.{side}", chain.from_iterable(ids))


class _Encoder:
    """Turns tokenised texts into ids, and remembers the words that it has met."""

    def __init__(self, subwords: Subwords, text: TextConfig, language: str) -> None:
        self._subwords, self._text, self._language = subwords, text, language
        self._known: dict[str, list[int]] = {}

    def __call__(self, texts: list[str]) -> list[list[int]]:
        if len(self._known) > _MOST_KNOWN_WORDS:
            self._known.clear()
        sentences = [text.split() for text in texts]
        new = set(chain.from_iterable(sentences)).difference(self._known)
        pieces = self._subwords.encode_words(self._text.forms(new, self._language))
        self._known.update(zip(new, pieces, strict=True))
        return [flatten(map(self._known.__getitem__, words)) for words in sentences]


@stage
def bpe(name: str) -> None:
    text, config = param(TextConfig, "text"), param(BpeConfig, "bpe")
    vocabulary = learn_vocabulary(paths.PARALLEL, project_pair(), text, config)
    write_ids(paths.PARALLEL, vocabulary, paths.SUBWORDS / name)
