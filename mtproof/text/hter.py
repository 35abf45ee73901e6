"""HTER and OK/BAD tags from the edits between a translation and its post-edit."""

from collections.abc import Container, Sequence
from enum import StrEnum
from typing import NamedTuple

from mtproof.text.alignment import Links, Words
from mtproof.text.ter import ter_edits

Tags = tuple[bool, ...]
"""True is BAD."""


class HterUnit(StrEnum):
    WORD = "word"
    CHAR = "char"


class EditTags(NamedTuple):
    tags: Tags
    """2n+1 for n MT words: gap, word, gap."""
    missed: frozenset[int]
    """Positions of the post-edit's words that the MT lacks or got wrong."""


def hter(mt: Words, post_edit: Words, unit: HterUnit = HterUnit.WORD) -> float:
    """TER's edits over the post-edit's length, ignoring case, and at most 1."""
    sides = [[word.lower() for word in side] for side in (mt, post_edit)]
    if unit == HterUnit.CHAR:
        sides = [list("".join(side)) for side in sides]
    edits, length = ter_edits(*sides), len(sides[1])
    return min(edits / length, 1.0) if length else float(edits > 0)


def edit_tags(mt: Words, post_edit: Words) -> EditTags:
    """Tags as WMT made them: words are aligned without their case, then compared with it."""
    lower_mt, lower_edit = ([word.lower() for word in side] for side in (mt, post_edit))
    distance = _distances(lower_mt, lower_edit)
    tags, missed = [False] * (2 * len(mt) + 1), set()
    i, j = len(mt), len(post_edit)
    # The order of these branches decides ties, and is the one that gives the official tags.
    while i or j:
        here = distance[i][j]
        if i and j and here == distance[i - 1][j - 1] + (lower_mt[i - 1] != lower_edit[j - 1]):
            i, j = i - 1, j - 1
            if mt[i] != post_edit[j]:
                tags[2 * i + 1] = True
                missed.add(j)
        elif i and here == distance[i - 1][j] + 1:
            i -= 1
            tags[2 * i + 1] = True
        else:
            j -= 1
            tags[2 * i] = True
            missed.add(j)
    return EditTags(tuple(tags), frozenset(missed))


def source_tags(source_length: int, links_to_post_edit: Links, missed: Container[int]) -> Tags:
    bad = {source for source, target in links_to_post_edit if target in missed}
    return tuple(position in bad for position in range(source_length))


def with_ok_gaps(word_tags: Sequence[bool]) -> Tags:
    return (False, *(tag for word in word_tags for tag in (word, False)))


def _distances(first: Words, second: Words) -> list[list[int]]:
    """Levenshtein distances between every two prefixes."""
    table = [list(range(len(second) + 1))]
    for i, word in enumerate(first, 1):
        above, row = table[-1], [i]
        for j, other in enumerate(second):
            row.append(min(above[j] + (word != other), above[j + 1] + 1, row[j] + 1))
        table.append(row)
    return table
