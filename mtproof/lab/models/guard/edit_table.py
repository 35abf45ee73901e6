"""What became of each word and gap of the training MT, by itself and beside each neighbour."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Self

from rapidfuzz.distance import Levenshtein

from mtproof.lab.words.draft import Change, merge_adjacent
from mtproof.support.output import write_json

_FILE = "edit_table.json"
_EDGE = "\n"
# Rarer contexts say little, and would be most of the table.
_FEWEST_IN_CONTEXT = 3
_FEWEST_TO_BE_COMMON = 3
_LEAST_SHARE_TO_BE_COMMON = 0.1


class Outcomes:
    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        """How often each word took the place, with "" for none."""
        self.total = sum(counts.values())
        fewest = max(_FEWEST_TO_BE_COMMON, _LEAST_SHARE_TO_BE_COMMON * self.total)
        self.common = [(word, n / (self.total + 2)) for word, n in counts.items() if n >= fewest]


_UNSEEN = Outcomes({})


class EditTable:
    def __init__(self, counts: Mapping[str, Mapping[str, int]]) -> None:
        self._outcomes = {key: Outcomes(own) for key, own in counts.items()}

    @classmethod
    def learn(cls, pairs: Iterable[tuple[Sequence[str], Sequence[str]]]) -> Self:
        """From the words of each translation and of its post-edit or reference."""
        seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
        alone = set()
        for mt, reference in pairs:
            became = {(i, i + 1): word for i, word in enumerate(mt)}
            became |= {(i, i): "" for i in range(len(mt) + 1)}
            for edit in Levenshtein.editops(mt, reference):
                span = edit.src_pos, edit.src_pos + (edit.tag != "insert")
                became[span] = "" if edit.tag == "delete" else reference[edit.dest_pos]
            for (start, end), word in became.items():
                keys = _keys(mt, start, end)
                alone.add(keys[0])
                for key in keys:
                    seen[key][word] += 1
        return cls(
            {k: dict(v) for k, v in seen.items() if k in alone or v.total() >= _FEWEST_IN_CONTEXT}
        )

    def outcomes(self, words: Sequence[str], start: int, end: int) -> list[Outcomes]:
        """Of a word or gap: anywhere, after the word on its left, and before that on its right."""
        return [self._outcomes.get(key, _UNSEEN) for key in _keys(words, start, end)]

    def likeliest_changes(self, words: Sequence[str]) -> list[Change]:
        """The baseline: each word becomes what it mostly became, if that was often enough."""
        changes = [
            Change(i, i + 1, tuple(new.split()), share)
            for i, word in enumerate(words)
            for new, share in self.outcomes(words, i, i + 1)[0].common
            if new != word and share > 0.5
        ]
        return merge_adjacent(changes)

    def save(self, folder: Path) -> None:
        write_json(folder / _FILE, {key: own.counts for key, own in self._outcomes.items()})

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(json.loads((folder / _FILE).read_bytes()))


def _keys(words: Sequence[str], start: int, end: int) -> tuple[str, str, str]:
    own = "".join(words[start:end])
    left, right = words[start - 1] if start else _EDGE, words[end] if end < len(words) else _EDGE
    return f" {own} ", f"{left} {own} ", f" {own} {right}"
