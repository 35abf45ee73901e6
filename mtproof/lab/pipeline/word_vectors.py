"""Taking from a user's word vectors the words that the taggers need."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from mtproof.corpus.segment import Segment, read_segments
from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.corpora.word_vectors import WordVectors
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import WordVectorsConfig
from mtproof.lab.pipeline.stage import project_pair, stage
from mtproof.support.errors import InputError
from mtproof.support.output import write_json
from mtproof.support.settings import param
from mtproof.text.languages import LanguagePair
from mtproof.text.tokens import TextConfig

SIDES = ("source", "target")


def prepare_vectors(
    config: WordVectorsConfig,
    data: DataFolder,
    pair: LanguagePair,
    text: TextConfig,
    segments: Sequence[Segment],
    folder: Path,
) -> None:
    counts = dict.fromkeys(SIDES, 0)
    texts = (x.source for x in segments), (x.mt for x in segments)
    for side, language, lines in zip(SIDES, pair, texts, strict=True):
        if name := getattr(config, side):
            if len(files := data.find(name)) != 1:
                raise InputError(
                    f"word_vectors.{side}: {name} must name one file in {data.folder}."
                )
            needed = set(text.forms({word for line in lines for word in line.split()}, language))
            form = partial(_form, text, language)
            vectors = WordVectors.read(files[0], form, needed, config.extra_words)
            vectors.save(folder, side)
            counts[side] = len(vectors.words)
    write_json(folder / "counts.json", counts)


def _form(text: TextConfig, language: str, word: str) -> str:
    return text.forms([word], language)[0]


@stage
def word_vectors() -> None:
    config, text = param(WordVectorsConfig, "word_vectors"), param(TextConfig, "text")
    train = list(read_segments(paths.split_file(paths.QE, "train")))
    prepare_vectors(config, DataFolder(paths.DATA), project_pair(), text, train, paths.WORD_VECTORS)
