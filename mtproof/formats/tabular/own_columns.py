"""Telling the columns that mtproof wrote from a user's of the same names, by what they hold."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count

from rapidfuzz.distance import Indel, Levenshtein

from mtproof.formats.tabular.rows import Row, number_in
from mtproof.results.result import Status

# Each group was always written whole and in this order. Release 0.1.0 lacked the second.
_VERDICT = ("hter", "status", "flags", "decision", "bad_words")
_ERRORS = ("score", "errors")
_MENDED = ("mended", "edits")
_GROUPS = (_VERDICT, _ERRORS, _MENDED)
_STATUSES = frozenset(Status)
_PREFIX = re.compile(r"(mtproof\d*_)?")
_WORD = re.compile(r"[0-9A-Za-zÀ-ӿ]+|\S")
Rows = Callable[[], Iterable[Row]]


class OwnColumns:
    def __init__(self, header: Sequence[str], width: int, texts: Sequence[int], rows: Rows) -> None:
        self._names = [name.strip().lower() for name in header]
        self._width, self._texts, self._rows = width, texts, rows
        self.earlier: dict[str, int] = {}
        """The column of each result of an earlier run."""
        for group in _GROUPS:
            start = next((x for x in self._starts(group) if self._holds(group, x)), None)
            if start is not None:
                self.earlier |= dict(zip(group, count(start)))

    def places(self, wanted: Sequence[str]) -> tuple[dict[str, int], dict[int, str]]:
        """A column for each result, and the names of those that are new."""
        places, new = dict(self.earlier), dict[int, str]()
        prefixes = ["", "mtproof_", *(f"mtproof{n}_" for n in range(2, len(self._names) + 2))]
        known = [name for group in _GROUPS for name in group]
        for group in (*_GROUPS, [name for name in wanted if name not in known]):
            missing = [name for name in group if name in wanted and name not in places]
            prefix = next(x for x in prefixes if not any(x + y in self._names for y in missing))
            for name in missing:
                places[name] = self._width + len(new)
                new[places[name]] = prefix + name
        return {name: places[name] for name in wanted}, new

    def _starts(self, group: Sequence[str]) -> Iterator[int]:
        if group == _ERRORS and "hter" not in self.earlier:
            return
        first = self.earlier["hter"] if group == _ERRORS else 0
        for start in range(first, self._width - len(group) + 1):
            columns, names = (
                range(start, start + len(group)),
                self._names[start : start + len(group)],
            )
            if self._names:
                prefix = "".join(_PREFIX.findall("".join(names[:1]))[:1])
                if names == [prefix + name for name in group]:
                    yield start
            elif not any(x in columns for x in (*self._texts, *self.earlier.values())):
                yield start

    def _holds(self, group: Sequence[str], start: int) -> bool:
        """Whether every row has nothing there, or what mtproof could have written."""
        filled, likeness = False, 0.0
        for row in self._rows():
            cells = [row.cell(start + offset) for offset in range(len(group))]
            if any(type(cell) is not str for cell in cells):  # A formula
                return False
            if not any(cells):
                continue
            filled = True
            if group == _VERDICT:
                hter, status, _, decision, _ = cells
                fits = status in _STATUSES and decision in ("", "approve", "edit")
                fits &= not hter or number_in(hter) is not None
            elif group == _ERRORS:
                fits = bool(re.match(r"$|(minor|major|critical): ", cells[1]))
                fits &= number_in(cells[0] or "0") is not None
            else:
                mt, mended = (_bare(x) for x in (row.cell(self._texts[1]), cells[0]))
                fits = cells[1].isdecimal() and _could_mend(mt, mended, number_in(cells[1]))
                likeness += Indel.normalized_similarity(mt, mended) - 0.4 if mended != mt else 0
            if not fits:
                return False
        return likeness >= 0 and (filled or bool(self._names))


def _could_mend(mt: str, mended: str, edits: float | None) -> bool:
    if not edits or mended == mt:
        return not edits and mended == mt
    return edits <= Levenshtein.distance(_WORD.findall(mt), _WORD.findall(mended))


def _bare(cell: str) -> str:
    """Without the apostrophe that keeps a cell from being a formula."""
    return cell.removeprefix("'")
