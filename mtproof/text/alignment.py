"""A word aligner: IBM Model 2 with a prior that favours the diagonal, trained by EM."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, NonNegativeFloat, PositiveInt
from safetensors import SafetensorError
from safetensors.numpy import load_file, save

from mtproof.support.errors import InputError
from mtproof.support.output import write_json
from mtproof.support.settings import Settings

Words = Sequence[str]
Links = tuple[tuple[int, int], ...]
"""(source position, target position) pairs, from 0."""

# Aligning takes time by the product of two lengths, so models that align read no more at once.
MOST_WORDS = 500
_NULL = ""
_UNSEEN_PROBABILITY = 1e-7
_SMALLEST_KEPT_PROBABILITY = 1e-4
_SMOOTHING = 0.01
_KNOWN_TRANSLATION_PROBABILITY = 0.2
_LONGEST_TRAINING_SENTENCE = 200


class AlignerConfig(Settings):
    iterations: PositiveInt = 5
    tension: NonNegativeFloat = 2.0
    null_probability: float = Field(default=0.08, gt=0, lt=1)
    max_pairs: PositiveInt = 200_000


class Aligner:
    """Links each target word to its likeliest source word, or to none. Case is ignored."""

    def __init__(
        self,
        config: AlignerConfig,
        words: Sequence[str],
        pairs: NDArray[np.int64],
        probabilities: NDArray[np.float32],
    ) -> None:
        """`pairs` holds sorted keys of (source, target) words; `probabilities` p(target|source)."""
        self.config = config
        self._words = list(words)
        self._ids = {word: index for index, word in enumerate(words)}
        self._pairs = pairs
        self._probabilities = probabilities

    @classmethod
    def train(cls, sentences: Iterable[tuple[Words, Words]], config: AlignerConfig) -> Self:
        ids = {_NULL: 0}
        keys, priors, choices = [np.zeros(1, np.int64)], [np.ones(1, np.float32)], [1]
        for source, target in sentences:
            if len(keys) > config.max_pairs:
                break
            if source and target and max(len(source), len(target)) <= _LONGEST_TRAINING_SENTENCE:
                source_ids, target_ids = (
                    [ids.setdefault(word.lower(), len(ids)) for word in side]
                    for side in (source, target)
                )
                keys.append(_pair_keys(source_ids, target_ids).ravel())
                priors.append(_prior(len(source), len(target), config).ravel())
                choices += [len(source) + 1] * len(target)
        pairs, pair_of_link = np.unique(np.concatenate(keys), return_inverse=True)
        prior = np.concatenate(priors)
        del keys, priors
        starts = np.cumsum([0, *choices[:-1]])
        source_of_pair = pairs >> 32
        # A word spelt alike on both sides is most likely a name or number, aligned to itself.
        same_spelling = source_of_pair == (pairs & 0xFFFFFFFF)
        probabilities = np.ones(len(pairs), np.float32)
        for _ in range(config.iterations):
            posterior = probabilities[pair_of_link] * prior
            posterior /= np.repeat(np.add.reduceat(posterior, starts), choices)
            counts = np.bincount(pair_of_link, posterior) + same_spelling + 1e-9
            # Smoothing stops a rare source word from collecting its whole sentence.
            totals = np.bincount(source_of_pair, counts) + _SMOOTHING * min(len(ids), 1000)
            probabilities = (counts / totals[source_of_pair]).astype(np.float32)
        kept = probabilities >= _SMALLEST_KEPT_PROBABILITY
        return cls(config, list(ids), pairs[kept], probabilities[kept])

    def align(self, source: Words, target: Words) -> Links:
        if not source or not target:
            return ()
        prior = _prior(len(source), len(target), self.config)
        return _links((self._table(source, target) * prior).argmax(axis=1))

    def align_mt(self, source: Words, mt: Words) -> Links:
        """A word that translates nothing goes to the nearest source word that nothing translates.

        By likelihood alone a wrong word is linked to a frequent one, such as "the".
        """
        if not source or not mt:
            return ()
        table, prior = self._table(source, mt), _prior(len(source), len(mt), self.config)
        best, known = (table * prior).argmax(axis=1), table >= _KNOWN_TRANSLATION_PROBABILITY
        untranslated = ~known.any(axis=0) & (np.arange(known.shape[1]) != 0)  # 0 is "no word".
        if untranslated.any():
            nearest = (prior * untranslated).argmax(axis=1)
            best = np.where(known[np.arange(len(mt)), best], best, nearest)
        return _links(best)

    def probabilities(self, source: Words, target: Words) -> NDArray[np.floating]:
        """[target, source]: p(target|source)."""
        return self._table(source, target)[:, 1:]

    def best_translation(self, word: str) -> tuple[str, float]:
        """The likeliest target word, and its probability. An unknown word stands for itself."""
        first = self._ids.get(word.lower(), len(self._ids)) << 32
        start, end = np.searchsorted(self._pairs, [first, first + (1 << 32)])
        if start == end:
            return word, 0.0
        best = start + self._probabilities[start:end].argmax()
        return self._words[self._pairs[best] & 0xFFFFFFFF], float(self._probabilities[best])

    def _table(self, source: Words, target: Words) -> NDArray[np.floating]:
        """[target, 1 + source]: p(target|source)."""
        unknown: dict[str, int] = {}
        source_ids, target_ids = (
            [
                self._ids.get(word) or unknown.setdefault(word, len(self._ids) + len(unknown))
                for word in map(str.lower, side)
            ]
            for side in (source, target)
        )
        keys = _pair_keys(source_ids, target_ids)
        found = np.searchsorted(self._pairs, keys).clip(max=len(self._pairs) - 1)
        unseen = np.where(keys >> 32 == keys & 0xFFFFFFFF, 1.0, _UNSEEN_PROBABILITY)
        return np.where(self._pairs[found] == keys, self._probabilities[found], unseen)

    def save(self, folder: Path) -> None:
        description = {"config": self.config.model_dump(), "words": self._words}
        write_json(folder / "aligner.json", description)
        tensors = save({"pairs": self._pairs, "probabilities": self._probabilities})
        (folder / "aligner.safetensors").write_bytes(tensors)

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            description = json.loads((folder / "aligner.json").read_bytes())
            tensors = load_file(folder / "aligner.safetensors")
            config = AlignerConfig(**description["config"])
            return cls(config, description["words"], tensors["pairs"], tensors["probabilities"])
        except (OSError, ValueError, KeyError, SafetensorError) as error:
            raise InputError(
                f"{folder} does not hold a whole aligner ({error}). "
                "The pipeline writes one to models/aligner, and into each model that aligns."
            ) from error


def _links(columns: NDArray[np.intp]) -> Links:
    return tuple(sorted((int(i) - 1, j) for j, i in enumerate(columns) if i > 0))


def _pair_keys(source_ids: list[int], target_ids: list[int]) -> NDArray[np.int64]:
    """[target, 1 + source]: both ids in one number. Column 0 is the null word."""
    return np.array([0, *source_ids], np.int64) << 32 | np.array(target_ids, np.int64)[:, None]


@lru_cache(maxsize=2048)
def _prior(source_length: int, target_length: int, config: AlignerConfig) -> NDArray[np.float32]:
    """[target, 1 + source]: how likely each link is from the positions alone."""
    source = (np.arange(source_length) + 0.5) / source_length
    target = (np.arange(target_length) + 0.5) / target_length
    closeness = np.exp(-config.tension * np.abs(target[:, None] - source))
    closeness *= (1 - config.null_probability) / closeness.sum(axis=1, keepdims=True)
    null = np.full((target_length, 1), config.null_probability)
    return np.hstack([null, closeness]).astype(np.float32)
