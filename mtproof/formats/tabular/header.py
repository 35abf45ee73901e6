"""Finding a table's header, and the columns of the source and the MT."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mtproof.formats.document import ReadOptions
from mtproof.formats.tabular.headings import MT, SOURCE, Heading, heading
from mtproof.support.errors import InputError
from mtproof.text.locales import LocalePair, agree, in_full, pair_of

MOST_ROWS_ABOVE = 50
Headings = Sequence[Heading]
Found = list[list[int]]
"""For the source, the MT and any further text, the columns that could hold it."""


class Layout(NamedTuple):
    header: int
    """The header's place among the rows, or -1 where there is none."""
    texts: Sequence[int]
    """The columns of the source and the MT, and any others that were asked for."""
    pair: LocalePair | None = None


def is_empty(cells: Iterable[str]) -> bool:
    return not "".join(cells).strip()


def find_layout(name: str, rows: Sequence[Sequence[str]], options: ReadOptions) -> Layout | None:
    """None if no row can be the header. Columns that could be read in two ways are refused."""
    table = [list(map(heading, cells)) for cells in rows]
    columns = options.columns
    if options.many and options.pair and not columns:
        table = [_without_false_languages(names, options.pair) for names in table]
    if options.header is False:
        columns = columns or ["1", "2", "3"][: 2 + options.post_edits]
    if columns and all(map(str.isdecimal, columns)):
        numbers = [int(column) - 1 for column in columns]
        said = bool(options.header) if options.corpus else options.header
        for place, cells in enumerate(rows):
            # The first row that has the texts is the header, or else there is none.
            if len(cells) > max(numbers) and (
                said is False or all(cells[x].strip() for x in numbers[:2])
            ):
                has_header = _is_header(table[place], numbers) if said is None else said
                own = table[place] if has_header else [heading("")] * len(cells)
                found = [[number] for number in numbers]
                return _layout(name, place if has_header else -1, cells, own, found, options)
        return None
    if options.header is False:
        raise InputError(f"{name}: with --no-header, give --columns as numbers, such as 1,2.")
    finders: list[Callable[[Headings, ReadOptions], Found]] = [_by_role, _by_language]
    for find in [_as_named] if columns else [_as_engines] if options.many else finders:
        for place, names in enumerate(table):
            if all((found := find(names, options))[:2]) and not _labels_values(table, place):
                return _layout(name, place, rows[place], names, found, options)
    return None


def _without_false_languages(names: Headings, pair: LocalePair) -> list[Heading]:
    """`MS` and `HT` are systems, unless the systems' columns are named for their languages."""
    if _in(pair.target, names, range(len(names))):
        return list(names)
    sources = _in(pair.source, names, range(len(names)))
    return [
        x._replace(locale=None) if len(x.plain) == 2 and i not in sources else x
        for i, x in enumerate(names)
    ]


def _is_header(names: Headings, numbers: Sequence[int]) -> bool:
    """A row of `Original` and `Original`, or of `Translation` and `Übersetzung`, is a segment."""
    source, mt = names[numbers[0]], names[numbers[:2][-1]]
    both_known = all(x.role in (SOURCE, MT) or x.locale for x in (source, mt))
    return source.plain != mt.plain and (both_known or source.role == SOURCE or mt.role == MT)


def _labels_values(table: Sequence[Headings], place: int) -> bool:
    """As in `Source: English, Target: German`, on one row or two, above the real header."""
    names = table[place]
    labels = [own[0] for role in (SOURCE, MT) if (own := with_role(names, role))]
    values = [names[x + 1] if x + 1 < len(names) else heading("") for x in labels]
    if not labels or not all(value.locale and not value.role for value in values):
        return False
    near = [x for row in table[max(place - 1, 0) : place + 2] for x in row[: max(labels) + 1]]
    return all(with_role(near, role) for role in (SOURCE, MT))


def with_role(names: Headings, role: str | None) -> list[int]:
    return [column for column, name in enumerate(names) if name.role == role]


def _as_named(names: Headings, options: ReadOptions) -> Found:
    def named(column: str) -> list[int]:
        if column.isdecimal():
            return [int(column) - 1] if 0 < int(column) <= len(names) else []
        wanted = heading(column)
        exact = [i for i, name in enumerate(names) if name.plain == wanted.plain]
        return exact or [i for i, x in enumerate(names) if x.locale and x.locale == wanted.plain]

    return list(map(named, options.columns))


def _by_role(names: Headings, options: ReadOptions) -> Found:
    """A column named only for the language that the user wants makes the named one doubtful."""
    found = [with_role(names, SOURCE), with_role(names, MT)]
    if options.pair and all(found):
        others = [i for i, name in enumerate(names) if not name.role]
        for side, locale in enumerate(options.pair):
            unsaid = [i for i in found[side] if not names[i].locale]
            found[side] = unsaid + _in(locale, names, found[side] + others) or found[side]
    return found


def _by_language(names: Headings, options: ReadOptions) -> Found:
    """The first language is the source's, unless the user has said which is."""
    sources, mts = with_role(names, SOURCE), with_role(names, MT)
    coded = [i for i, name in enumerate(names) if name.locale and name.role not in (SOURCE, MT)]
    nested = [_nested_in(locale, names) for locale in options.pair or ()]
    if nested and all(nested) and nested[0] != nested[1]:  # A `source` may then name the corpus.
        return [[i for i in nested[0] if [i] != nested[1]], nested[1]]
    if options.pair:
        anywhere = range(len(names))
        own = sources or _in(options.pair.source, names, anywhere)
        if sources and not agree(*options.pair):  # Beside `en`, `source` may name the corpus.
            unsaid = [i for i in sources if not names[i].locale]
            own = sources + _in(options.pair.source, names, coded if unsaid else ())
        targets = mts or _in(options.pair.target, names, anywhere)
        if len(own) > 1:  # With en:en-GB, en-GB is not also the source.
            own = [i for i in own if [i] != targets]
        if own and (targets := [i for i in targets if [i] != own]):
            return [own, targets]
    if len({names[i].locale for i in coded}) < len(coded):
        return [[], []]
    sources = sources or coded[:1]
    return [sources, mts or [i for i in coded if i not in sources]]


def _nested_in(locale: str, names: Headings) -> list[int]:
    return _in(locale, [Heading("", None, x.inner) for x in names], range(len(names)))


def _as_engines(names: Headings, options: ReadOptions) -> Found:
    sources = with_role(names, SOURCE) or _by_language(names, options)[0]
    target = options.pair and options.pair.target
    engines = [
        [i]
        for i, name in enumerate(names)
        if name.plain and name.role in (None, MT) and i not in sources
        if not (target and name.locale) or agree(target, name.locale)
    ]
    return [sources, *(engines or [[]])]


def _in(locale: str, names: Headings, columns: Iterable[int]) -> list[int]:
    """The columns nearest to the locale. `id` and `no` are languages if the user asks for them."""
    said = {i: x for i in columns if (x := names[i].locale or locale * (names[i].plain == locale))}
    fitting = [i for i in said if agree(said[i], locale)]
    exact = [i for i in fitting if said[i] == locale]
    specific = "-" in locale
    return (
        exact or [i for i in fitting if specific and in_full(said[i]) == in_full(locale)] or fitting
    )


def _layout(
    name: str, place: int, cells: Sequence[str], names: Headings, found: Found, options: ReadOptions
) -> Layout:
    name += f", line {place + 1}" * (place >= 0)
    found = found if options.many else found[: 2 + options.post_edits]
    for columns, role in zip(found, (SOURCE, MT, *options.columns[2:]), strict=False):
        if len(columns) != 1:
            raise unclear(name, len(columns), f"the {role}", cells, options)
    texts = [own for (own,) in found]
    if len(set(texts)) < len(texts):
        raise InputError(f"{name}: --columns gives one column twice. It has {_listed(cells)}.")
    locales = [*(names[column].locale for column in texts), None][:2]
    pair = pair_of(*locales)
    for own, wanted in zip(locales, options.pair or (), strict=False):
        if own and not agree(own, wanted):
            raise InputError(f"{name} holds {pair or own}, not {options.pair}. Check -l.")
    return Layout(place, texts, pair)


def unclear(
    name: str, count: int, role: str, cells: Sequence[str], options: ReadOptions
) -> InputError:
    problem = f"{count} columns could be" if count else "no column holds"
    example = "SOURCE,MT,POST-EDIT" if options.post_edits else "SOURCE,MT"
    languages = ", or the languages with -l" * (count > 1 and any(heading(x).locale for x in cells))
    return InputError(
        f"{name}: {problem} {role}. The columns are {_listed(cells)}. "
        f"Give names or numbers with --columns {example}{languages}."
    )


def no_header(name: str, rows: Iterable[Sequence[str]], options: ReadOptions) -> InputError:
    widest = max(rows, key=lambda cells: sum(map(bool, cells)), default=())
    if is_empty(widest):
        return InputError(f"{name} is empty. It needs a header and a row for each segment.")
    wanted = ", ".join(options.columns) or "for the source and the MT, such as Source and MT"
    remedy = "the names or numbers of the source and the MT with --columns, as in --columns 1,2"
    return InputError(
        f"{name}: no header has columns {wanted}. It has {_listed(widest)}. "
        + ("Check their names or numbers." if options.corpus else f"Give {remedy}.")
    )


def _listed(cells: Sequence[str]) -> str:
    return ", ".join(f"{i} {cell[:30]!r}" for i, cell in enumerate(cells[:30], 1) if cell.strip())
