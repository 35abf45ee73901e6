"""Word vectors in fastText's text format: a word and its numbers on each line."""

import json
from collections.abc import Callable, Container
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mtproof.formats.lines import TextFile
from mtproof.support.errors import InputError
from mtproof.support.output import write_json
from mtproof.support.progress import track


class WordVectors(NamedTuple):
    words: list[str]
    vectors: NDArray[np.float32]  # [words, width]

    @classmethod
    def read(
        cls, file: TextFile, form: Callable[[str], str], needed: Container[str], most_others: int
    ) -> Self:
        """The needed words, and the file's first others. The first vector of a form wins."""
        kept: dict[str, NDArray[np.float32]] = {}
        width = 0
        for number, line in enumerate(track(file, f"Reading {file.name}, line"), 1):
            # Only a space or tab ends the word: fastText's own words may hold no-break spaces.
            word, _, numbers = line.replace("\t", " ").partition(" ")
            if not width and word.isdigit() and numbers.strip().isdigit():  # The header
                width = int(numbers)
            elif word and form(word) not in kept:
                most_others -= form(word) not in needed
                if form(word) in needed or most_others >= 0:
                    kept[form(word)] = vector = _vector(file, number, numbers, width)
                    width = len(vector)
        if not any(word in needed for word in kept):
            raise InputError(f"{file.name} has none of the training words. Check its language.")
        return cls(list(kept), np.stack(list(kept.values())))

    def save(self, folder: Path, side: str) -> None:
        write_json(folder / f"{side}.json", self.words)
        np.save(folder / f"{side}.npy", self.vectors)

    @classmethod
    def load(cls, folder: Path, side: str) -> Self | None:
        if not (folder / f"{side}.npy").exists():
            return None
        words = json.loads((folder / f"{side}.json").read_bytes())
        return cls(words, np.load(folder / f"{side}.npy"))


def _vector(file: TextFile, line: int, numbers: str, width: int) -> NDArray[np.float32]:
    remedy = "Give fastText's .vec file, not its .bin."
    try:
        vector = np.array(numbers.replace(",", ".").split(), np.float32)
    except ValueError as error:
        raise file.error(line, f"this is not a word and its numbers. {remedy}") from error
    if not len(vector) or not np.isfinite(vector).all():
        raise file.error(line, f"this is not a word and its numbers. {remedy}")
    if width and len(vector) != width:
        cause = f"found {len(vector)} numbers but expected {width}. Check that the file is whole."
        raise file.error(line, cause)
    return vector
