"""Glossaries in TBX, CSV, TSV and XLSX."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from mtproof.formats.bilingual.nodes import Node
from mtproof.formats.bilingual.parsing import parse, with_encoding
from mtproof.formats.bilingual.spelling import unescape
from mtproof.formats.document import ReadOptions, suffix_of
from mtproof.formats.lines import TextFile
from mtproof.formats.tabular.base import Table
from mtproof.formats.tabular.delimited import DelimitedFile
from mtproof.formats.tabular.header import MOST_ROWS_ABOVE
from mtproof.formats.tabular.headings import MT, SOURCE, heading
from mtproof.formats.tabular.rows import Row
from mtproof.formats.tabular.workbook import WorkbookFile
from mtproof.support.errors import InputError
from mtproof.text.locales import locale_of


class Use(Enum):
    RIGHT = auto()
    FORBIDDEN = auto()
    KEPT = auto()
    """It is not translated."""


class Term(NamedTuple):
    text: str
    use: Use
    locale: str | None
    is_source: bool | None = None
    """None where the file has only languages, and any of them may be the source's."""


Concept = Sequence[Term]
_KEPT = r"do not translate|don.?t translate|dnt|keep|(?:un|non ?|not )translatable|read only"
_FORBIDDEN = r"forbidden|banned|deprecated|superseded|prohibited|avoid|do not use|not recommended"
_RIGHT = r"|required|preferred|approved|admitted|allowed|mandatory|standard|regulated|legal"
_STATUSES = {Use.KEPT: _KEPT, Use.FORBIDDEN: f"{_FORBIDDEN}|obsolete|rejected", Use.RIGHT: _RIGHT}
_YES, _NO = re.compile(r"y|yes|true|1|x|ja|oui"), re.compile(r"|n|no|false|0|nein|non")
_ALTERNATIVES = re.compile(r"[|\n]")


def read_glossary(path: Path) -> list[Concept]:
    file, suffix = TextFile.at(path), suffix_of(path)
    if suffix in (".tbx", ".xml"):
        concepts = list(_tbx(with_encoding(file, None)))
    elif suffix in (".csv", ".tsv", ".txt", ".xlsx", ".xlsm"):
        concepts = list(_rows(_table(file, suffix)))
    else:
        raise InputError(f"{path} is not a glossary. Give a .tbx, .csv, .tsv or .xlsx file.")
    if not any(concepts):
        raise InputError(f"{path} holds no terms. Check the file.")
    return concepts


def _use(status: str) -> Use | None:
    words = re.sub(r"(?:term)?(?:-admn-sts)?$", "", status.strip().lower())
    plain = re.sub(r"^not(?=rec)", "not ", heading(words).plain)
    return next((use for use, names in _STATUSES.items() if re.fullmatch(names, plain)), None)


def _tbx(file: TextFile) -> Iterator[Concept]:
    with file.reading() as stream:
        is_old = b"<martif" in stream.read(2**16).replace(b"\0", b"")
    for entry in parse(file, "martif" if is_old else "tbx", ("termEntry", "conceptEntry")):
        if isinstance(entry, Node):
            kept = _is_kept(entry)
            yield [
                Term(
                    text,
                    Use.KEPT if kept else use,
                    locale_of(language.get("xml:lang")),
                )
                for language in _below(entry, "langSet", "langSec")
                for text, use in _tbx_terms(language)
                if text
            ]


def _tbx_terms(language: Node) -> Iterator[tuple[str, Use]]:
    for group in _below(language, "tig", "ntig", "termSec"):
        notes = _below(group, "termNote", "administrativeStatus", "admin", "descrip")
        is_forbidden = any(_use(_text(note)) == Use.FORBIDDEN for note in notes)
        for term in _below(group, "term"):
            yield _text(term), Use.FORBIDDEN if is_forbidden else Use.RIGHT


def _is_kept(entry: Node) -> bool:
    for note in _below(entry, "termNote", "descrip", "admin", "note"):
        kind, text = heading(note.get("type")).plain.removeprefix("x "), _text(note)
        if _use(text) == Use.KEPT or (
            kind in ("translate", "translatable") and _NO.fullmatch(text.lower())
        ):
            return True
        if re.fullmatch(f"{_KEPT}|donottranslate", kind) and _YES.fullmatch(text.lower()):
            return True
    return False


def _below(node: Node, *names: str) -> Iterator[Node]:
    return (each for each in node.walk() if each.name in names)


def _text(node: Node) -> str:
    content = re.sub(r"<(?!!\[CDATA)[^>]*>", "", node.excerpt.xml(node.inner, node.close))
    return " ".join(unescape(content).split())


def _table(file: TextFile, suffix: str) -> Table:
    def opened(options: ReadOptions) -> Table:
        return (WorkbookFile if ".xls" in suffix else DelimitedFile)(file, options)

    try:
        return opened(ReadOptions(many=True))
    except InputError:  # Its header is not one that a table of segments has.
        return opened(ReadOptions(columns=("1", "2"), header=False, many=True))


class _Column(NamedTuple):
    role: str
    """`term`, `status`, `type`, `forbidden`, `kept` or `translate`."""
    locale: str | None = None
    is_source: bool | None = None


def _column(name: str) -> _Column | None:
    plain = heading(name).plain
    rest = heading(re.sub(rf"\b(?:terms?|{_FORBIDDEN}|{_RIGHT[1:]})\b", " ", plain))
    if re.fullmatch(r"(?:term |usage )?status|usage|type|rule|flags?", plain):
        return _Column("status" if "status" in plain else "type")
    if re.fullmatch(_KEPT, plain) or plain in ("translate", "translatable"):
        return _Column("translate" if plain.startswith("transl") else "kept")
    if re.search(_FORBIDDEN, plain):
        return _Column("forbidden", rest.locale, False)
    if rest.role in (SOURCE, MT):
        return _Column("term", rest.locale, rest.role == SOURCE)
    if rest.locale or (plain and not rest.plain):
        return _Column("term", rest.locale, None if rest.locale else "term" in plain)
    return None


def _rows(table: Table) -> Iterator[Concept]:
    rows = [Row(0, table.header), *table.rows()]
    for place, header in enumerate(rows[:MOST_ROWS_ABOVE]):
        columns = {at: own for at, name in enumerate(header.cells) if (own := _column(name))}
        if len(columns) > 1 and any(x.role == "term" for x in columns.values()):
            yield from (_concept(table, row, columns) for row in rows[place + 1 :])
            return
    raise InputError(
        f"{table.name}: no header names the glossary's columns. Name them Source and Target, or by "
        "their languages, such as en and de. Status and Forbidden are optional."
    )


def _concept(table: Table, row: Row, columns: dict[int, _Column]) -> Concept:
    use, terms = Use.RIGHT, list[Term]()
    for at, column in columns.items():
        cell = row.cell(at).strip()
        is_yes, is_no = (bool(x.fullmatch(cell.lower())) for x in (_YES, _NO))
        if column.role == "term" or (column.role == "forbidden" and not (is_yes or is_no)):
            own = Use.RIGHT if column.role == "term" else Use.FORBIDDEN
            texts = filter(None, map(str.strip, _ALTERNATIVES.split(cell)))
            terms += (Term(text, own, column.locale, column.is_source) for text in texts)
        elif column.role in ("status", "type"):  # A type may as well be a part of speech.
            status = _use(cell)
            if not status and column.role == "status":
                remedy = "Write required, forbidden or do not translate."
                raise table.error(row, f"{cell!r} is not a term's status. {remedy}")
            use = status if status in (Use.KEPT, Use.FORBIDDEN) else use
        elif is_yes != (column.role == "translate") and (is_yes or (is_no and cell)):
            use = Use.FORBIDDEN if column.role == "forbidden" else Use.KEPT
    if use == Use.FORBIDDEN:  # The row's status is that of its translation.
        first = next(x for x in columns.values() if x.role == "term")
        is_source = [
            x.is_source or (x.is_source is None and x.locale == first.locale) for x in terms
        ]
        return [x if own else x._replace(use=use) for x, own in zip(terms, is_source, strict=True)]
    return [x._replace(use=use) if x.use == Use.RIGHT else x for x in terms]
