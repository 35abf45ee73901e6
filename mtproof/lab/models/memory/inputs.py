"""A segment as what the counts say of each of its words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from mtproof.lab.models.memory import counts
from mtproof.lab.models.memory.contexts import Keys, context_keys
from mtproof.lab.models.memory.counts import Counts, Table
from mtproof.text.alignment import Aligner, Links, Words
from mtproof.text.tokens import has_letters

FEATURES = counts.FEATURES + 6


class Reading(NamedTuple):
    """Each list has the source, then the translation."""

    keys: list[Keys]
    facts: list[Table]
    links: Links


class Example(NamedTuple):
    source: Table
    """[words, FEATURES]"""
    mt: Table
    links: Links


def read(source: str, translation: str, aligner: Aligner) -> Reading:
    left, right = source.split(), translation.split()
    links, table = aligner.align(left, right), aligner.probabilities(left, right)
    keys = [context_keys(left, right, links), context_keys(right, left, (x[::-1] for x in links))]
    return Reading(keys, [_facts(left, right, table.T), _facts(right, left, table)], links)


def _facts(words: Words, others: Words, probabilities: Table) -> Table:
    shared, lower = set(others), [word.lower() for word in words]
    rows = [
        (best, best**0.25, word in shared, word[0].isupper(), has_letters([word]), repeats)
        for word, best, repeats in zip(
            words, probabilities.max(1), (lower.count(x) > 1 for x in lower), strict=True
        )
    ]
    return np.array(rows, np.float32)


def describe(reading: Reading, memory: Sequence[Counts], own: Sequence[Counts] = ()) -> Example:
    """Whatever `own` counts is forgotten, so that a training segment does not remember itself."""
    sides = []
    for side, (keys, facts) in enumerate(zip(reading.keys, reading.facts, strict=True)):
        found = memory[side].find(keys) - (own[side].find(keys) if own else 0)
        sides.append(np.hstack([memory[side].features(found.clip(min=0)), facts]))
    return Example(sides[0], sides[1], reading.links)
