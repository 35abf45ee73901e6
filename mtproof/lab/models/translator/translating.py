"""Translating raw text with the pretrained Transformer."""

import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from mtproof.engine.folder import model_files
from mtproof.formats.lines import count_aligned
from mtproof.formats.opening import open_lines
from mtproof.lab.models.translator.config import Engine
from mtproof.lab.models.translator.model import Translator
from mtproof.support.output import check_output, write_lines
from mtproof.support.progress import track
from mtproof.support.streams import chunks
from mtproof.text.screening import is_blank, readable_tokens
from mtproof.text.tokens import detokenize


def translate(
    model: Translator,
    sources: Iterable[str],
    beam: int = 5,
    tokenized: bool = False,
    engine: Engine = Engine.TORCH,
) -> Iterator[str]:
    """One translation for each source. It is empty for an empty or overlong one."""
    pair = model.vocabulary.pair

    def words(number: int, text: str) -> list[str]:
        tokens = [] if is_blank(text) else readable_tokens(text, pair.source, tokenized)
        if tokens is None:
            warnings.warn(f"Line {number} is too long, so its translation is empty.", stacklevel=2)
        return [token.text for token in tokens or ()]

    for chunk in chunks(enumerate(sources, 1)):
        for translation in model.translate([words(*row) for row in chunk], beam, engine):
            yield " ".join(translation) if tokenized else detokenize(translation, pair.target)


def translate_file(
    model: Path,
    source: Path,
    output: Path,
    beam: int,
    tokenized: bool,
    engine: str,
) -> None:
    check_output(output, [source, *model_files(model)])
    (file,) = open_lines([source])
    rows = count_aligned([file])
    translations = translate(Translator.load(model), file, beam, tokenized, Engine(engine))
    write_lines(output, track(translations, "Translating", rows))
