"""Finding a table's header, and which of its columns hold what."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from mtproof.corpus.documents.document import ReadOptions, Row
from mtproof.corpus.segment import Segment
from mtproof.support.errors import InputError
from mtproof.text.languages import LanguagePair, language_of

MOST_ROWS_ABOVE = 50
_ROLES = {
    "source": r"source|src|original",
    "MT": r"mt|machine ?translat(?:ion|ed)|raw mt|target|tgt|trg|translation|hyp(?:othesis)?",
    "post-edit": r"pe|mtpe|post ?edit(?:ed|s)?(?: mt| translation| target)?|ref(?:erence)?",
}
_NAMES = {
    role: re.compile(rf"(?:{names})(?: ?(?:text|segment|sentence|string|output))?(?: (.+))?")
    for role, names in _ROLES.items()
}
_IDS = re.compile(r"(?:segment |seg |string |unit )?id|key")
# These are also the codes of languages.
_NOT_LANGUAGES = ("id", "no", "nr", "mt", "ts", "to")


class Layout(NamedTuple):
    header: int
    """The header's place among the rows, or -1 where there is none."""
    texts: Sequence[int]
    """The columns of the source, the MT and any post-edit."""
    id: int | None = None
    pair: LanguagePair | None = None

    def row(self, number: int, cells: Sequence[str]) -> Row:
        def cell(column: int | None) -> str:
            return cells[column] if column is not None and column < len(cells) else ""

        source, mt, post_edit = (*map(cell, self.texts), "")[:3]
        return Row(cell(self.id).strip() or number, Segment(source, mt, post_edit))


def is_empty(cells: Iterable[str]) -> bool:
    return not "".join(cells).strip()


def find_layout(
    name: str, rows: Sequence[Sequence[str]], options: ReadOptions, first_line: int = 1
) -> Layout | None:
    """None if no row can be the header. Columns that could be read in two ways are refused."""
    numbers = [int(column) - 1 for column in options.columns if column.isdecimal()]
    by_number = bool(numbers) and len(numbers) == len(options.columns)
    for place, cells in enumerate(rows):
        names = list(map(_plain, cells))
        found = _candidates(names, options.pair)
        if by_number:
            if len(names) <= max(numbers) or is_empty(cells[column] for column in numbers[:2]):
                continue
            if not all(any(column in own for own in found) for column in numbers[:2]):
                # The row is a title, or else the first of the data.
                if any(all(_candidates(list(map(_plain, x)), None)[:2]) for x in rows[place + 1 :]):
                    continue
                return Layout(-1, numbers)
            found = [[column] for column in numbers]
        elif options.columns:
            found = [_named(column, names) for column in options.columns]
        if all(found[:2]):
            return _layout(f"{name}, line {place + first_line}", place, cells, found, options)
    return None


def no_header(name: str, rows: Iterable[Sequence[str]], options: ReadOptions) -> InputError:
    widest = max(rows, key=lambda cells: sum(map(bool, cells)), default=())
    if is_empty(widest):
        return InputError(f"{name} is empty. It needs a header and a row for each segment.")
    wanted = ", ".join(options.columns) or "for the source and the MT, such as Source and MT"
    return InputError(
        f"{name}: no header has columns {wanted}. It has {_listed(widest)}. Give the names or "
        "numbers of the source and the MT with --columns, as in --columns 1,2."
    )


def _layout(
    name: str, place: int, cells: Sequence[str], found: list[list[int]], options: ReadOptions
) -> Layout:
    found = [*found, []][: 3 if options.post_edits else 2]
    for role, columns in zip(_ROLES, found, strict=False):
        if len(columns) != 1:
            problem = f"{len(columns)} columns could be" if columns else "no column is"
            example = "SOURCE,MT,POST-EDIT" if options.post_edits else "SOURCE,MT"
            raise InputError(
                f"{name}: {problem} the {role}. The columns are "
                f"{_listed(cells)}. Give names or numbers with --columns {example}."
            )
    texts, names = [own for (own,) in found], list(map(_plain, cells))
    if len(set(texts)) < len(texts):
        raise InputError(f"{name}: --columns gives one column twice. It has {_listed(cells)}.")
    source, target = (_language(names[column]) for column in texts[:2])
    pair = LanguagePair(source, target) if source and target and source != target else None
    ids = [column for column, own in enumerate(names) if _IDS.fullmatch(own)]
    return Layout(place, texts, next((x for x in ids if x not in texts), None), pair)


def _candidates(names: Sequence[str], pair: LanguagePair | None) -> list[list[int]]:
    """For each role, the columns that could have it."""
    found = [
        [
            i
            for i, name in enumerate(names)
            if (m := x.fullmatch(name)) and (not m[1] or _code(m[1]))
        ]
        for x in _NAMES.values()
    ]
    if not all(found[:2]) and sum(map(bool, names)) > 1:  # Columns named for their languages
        coded = {i: code for i, name in enumerate(names) if (code := _code(name))}
        if pair and set(pair) <= set(coded.values()):
            found[:2] = ([i for i in coded if coded[i] == code] for code in pair)
        else:
            found[0] = found[0] or list(coded)[:1]
            found[1] = found[1] or [i for i in coded if i not in found[0]]
    return found


def _named(column: str, names: Sequence[str]) -> list[int]:
    if column.isdecimal():
        return [int(column) - 1] if 0 < int(column) <= len(names) else []
    return [i for i, name in enumerate(names) if name == _plain(column)]


def _plain(name: str) -> str:
    return " ".join(re.sub(r"[-_()\[\]:\"\ufeff]", " ", name[:200]).lower().split())


def _language(name: str) -> str | None:
    """Of a column named `de`, `German` or `Target (de-DE)`."""
    suffixes = (match[1] for x in _NAMES.values() if (match := x.fullmatch(name)) and match[1])
    return _code(next(suffixes, name))


def _code(name: str) -> str | None:
    if re.fullmatch(r"[a-z]{2}(?: [a-z]{4})?(?: [a-z]{2})?", name) and name not in _NOT_LANGUAGES:
        return language_of(name.replace(" ", "-"))
    return _language_names().get(name.removesuffix(" simplified").removesuffix(" traditional"))


@cache
def _language_names() -> dict[str, str]:
    from babel import Locale

    return {name.lower(): code for code, name in Locale("en").languages.items() if len(code) == 2}


def _listed(cells: Sequence[str]) -> str:
    return ", ".join(f"{i} {cell[:30]!r}" for i, cell in enumerate(cells[:30], 1) if cell.strip())
