"""Finding a table's header, and which of its columns hold what."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import zip_longest
from typing import NamedTuple

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.document import ReadOptions
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.text.locales import LocalePair, locale_of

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
_VARIETY = re.compile(r" (?:simplified|traditional|united states|united kingdom|[a-z]{2})$")
# These are also the codes of languages.
_NOT_LANGUAGES = ("id", "no", "nr", "mt", "ts", "to")


class Layout(NamedTuple):
    header: int
    """The header's place among the rows, or -1 where there is none."""
    texts: Sequence[int]
    """The columns of the source, the MT and any post-edit."""
    id: int | None = None
    pair: LocalePair | None = None

    def announce(self, name: str, header: Sequence[str]) -> None:
        """Say how the table is read, since a header can mislead."""
        names = (repr(header[x].strip()) if header else f"column {x + 1}" for x in self.texts)
        roles = ", ".join(f"{own} as the {role}" for own, role in zip(names, _ROLES, strict=False))
        place = f"under line {self.header + 1}" if header else "with no header"
        report(f"Reading {name} {place}: {roles}" + (f", in {self.pair}." if self.pair else "."))

    def row(self, number: int, cells: Sequence[str]) -> Unit:
        def cell(column: int | None) -> str:
            return cells[column] if column is not None and column < len(cells) else ""

        source, mt, post_edit = (*map(cell, self.texts), "")[:3]
        return Unit(cell(self.id).strip() or number, Segment(source, mt, post_edit))


def is_empty(cells: Iterable[str]) -> bool:
    return not "".join(cells).strip()


def find_layout(
    name: str, rows: Sequence[Sequence[str]], options: ReadOptions, first_line: int = 1
) -> Layout | None:
    """None if no row can be the header. Columns that could be read in two ways are refused."""
    for place, found in _headers(rows, options):
        if place < 0:
            if options.post_edits and len(found) < len(_ROLES):
                raise InputError(f"{name}: give the post-edit's column too, as in --columns 1,2,3.")
            return Layout(place, [column for (column,) in found][: 2 + options.post_edits])
        return _layout(f"{name}, line {place + first_line}", place, rows[place], found, options)
    return None


def _headers(
    rows: Sequence[Sequence[str]], options: ReadOptions
) -> Iterator[tuple[int, list[list[int]]]]:
    """The rows that could be the header, the likeliest first, and each role's columns in them."""
    table = [list(map(_plain, cells)) for cells in rows]
    if options.columns and all(map(str.isdecimal, options.columns)):
        source, mt, *_ = numbers = [int(column) - 1 for column in options.columns]
        for place, names in enumerate(table):
            # The first row that has both texts is the header, or else there is none.
            if len(names) > max(numbers) and names[source] and names[mt]:
                roles = _by_role(names, None)
                codes = {_code(names[source]), _code(names[mt])} - {None}
                is_header = len(codes) == 2 or any(x in own for x in numbers for own in roles)
                yield place if is_header else -1, [[number] for number in numbers]
        return
    by_name: list[Callable[[Sequence[str]], list[list[int]]]]
    if options.columns:
        by_name = [lambda names: [_named(column, names) for column in options.columns]]
    else:
        by_name = [partial(find, pair=options.pair) for find in (_by_role, _by_language)]
    for find in by_name:
        for place, names in enumerate(table):
            if all((found := find(names))[:2]) and not _labels_values(table, place):
                yield place, found


def _labels_values(table: Sequence[Sequence[str]], place: int) -> bool:
    """As in `Source: English, Target: German`, on one row or two, above the real header."""
    names, labels = table[place], [own[0] for own in _by_role(table[place], None)[:2] if own]
    if not labels or not all(x + 1 < len(names) and _code(names[x + 1]) for x in labels):
        return False
    near = (x for row in table[max(place - 1, 0) : place + 2] for x in row[: labels[-1] + 1])
    return all(_by_role(list(near), None)[:2])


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
    pair = LocalePair(source, target) if source and target and source != target else None
    ids = [column for column, own in enumerate(names) if _IDS.fullmatch(own)]
    return Layout(place, texts, next((x for x in ids if x not in texts), None), pair)


def _by_role(names: Sequence[str], pair: LocalePair | None) -> list[list[int]]:
    """For each role, the columns named for it. One named for its language makes that doubtful."""
    found = []
    for pattern, language in zip_longest(_NAMES.values(), pair or ()):
        matches = ((i, pattern.fullmatch(name)) for i, name in enumerate(names))
        own = [i for i, match in matches if match and (not match[1] or _code(match[1]))]
        rivals = [i for i, name in enumerate(names) if own and language and _code(name) == language]
        found.append(own + rivals)
    return found


def _by_language(names: Sequence[str], pair: LocalePair | None) -> list[list[int]]:
    """The first language is the source's, unless the user has said which is."""
    found = _by_role(names, None)
    coded = {i: code for i, name in enumerate(names) if (code := _code(name))}
    if pair and set(pair) <= set(coded.values()):
        found[:2] = ([i for i in coded if coded[i] == code] for code in pair)
    elif len(set(coded.values())) == len(coded):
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
    if (
        re.fullmatch(r"[a-z]{2}(?: [a-z]{4})?(?: [a-z]{2}| \d{3})?", name)
        and name not in _NOT_LANGUAGES
    ):
        return locale_of(name.replace(" ", "-"))
    return _language_names().get(_VARIETY.sub("", name))


@cache
def _language_names() -> dict[str, str]:
    from babel import Locale

    return {name.lower(): code for code, name in Locale("en").languages.items() if len(code) == 2}


def _listed(cells: Sequence[str]) -> str:
    return ", ".join(f"{i} {cell[:30]!r}" for i, cell in enumerate(cells[:30], 1) if cell.strip())
