"""How a Transformer's two languages become ids: spelling, then subwords."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from mtproof.lab.words.subwords import Subwords
from mtproof.support.output import write_json
from mtproof.support.settings import Settings
from mtproof.text.languages import LanguagePair, Pair
from mtproof.text.tokens import TextConfig


class _Description(Settings):
    pair: Pair
    text: TextConfig
    escaped: bool = False


@dataclass(frozen=True)
class Vocabulary:
    pair: LanguagePair
    text: TextConfig
    source: Subwords
    target: Subwords

    def source_pieces(self, words: Sequence[str]) -> list[list[int]]:
        """Each word's ids."""
        return self.source.encode_words(self.text.forms(words, self.pair.source))

    def target_pieces(self, words: Sequence[str]) -> list[list[int]]:
        return self.target.encode_words(self.text.forms(words, self.pair.target))

    def save(self, folder: Path) -> None:
        description = _Description(pair=self.pair, text=self.text, escaped=self.source.escaped)
        write_json(folder / "text.json", description.model_dump())
        self.source.save(folder, self.pair.source)
        self.target.save(folder, self.pair.target)

    @classmethod
    def load(cls, folder: Path) -> Self:
        saved = _Description.model_validate_json((folder / "text.json").read_bytes())
        sides = (Subwords.load(folder, language, saved.escaped) for language in saved.pair)
        return cls(saved.pair, saved.text, *sides)
