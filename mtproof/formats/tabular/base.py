"""What every format of rows shares: from cells to units, and from additions to cells."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property

from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition, ReadOptions, Revision, Value
from mtproof.formats.tabular import judgements
from mtproof.formats.tabular.header import Layout, is_empty, unclear, with_role
from mtproof.formats.tabular.headings import MT, POST_EDIT, SOURCE, heading
from mtproof.formats.tabular.own_columns import OwnColumns
from mtproof.formats.tabular.rows import NotText, Number, Row
from mtproof.support.errors import InputError
from mtproof.support.progress import report

_LIMIT = re.compile(r"\s*(\d{1,9})(?:[.,]0|\s*char\w*)?\s*")
_JUDGEMENTS = {
    POST_EDIT: "the post-edit",
    "scores": "people's scores",
    "spans": "people's errors",
    "severity": "the severity of the error that <v> marks",
}


class Table(ABC):
    def __init__(
        self, name: str, header: Sequence[str], width: int, layout: Layout, options: ReadOptions
    ) -> None:
        """`width` is the first column that is free."""
        self.name, self.header, self.pair = name, header, layout.pair
        self._width, self._layout, self._options = width, layout, options
        self._headings, self._texts = list(map(heading, header)), list(layout.texts)
        if options.many and not options.columns:
            self._texts[1:] = [x for x in self._texts[1:] if self._kind(x) == POST_EDIT]
        self._judged = self._find_judgements() if options.post_edits else {}
        if not options.many:
            self._announce()

    @abstractmethod
    def rows(self) -> Iterator[Row]:
        """Those below the header that are not empty."""

    @cached_property
    def _own(self) -> OwnColumns:
        return OwnColumns(self.header, self._width, self._layout.texts[:2], self.rows)

    def _label(self, column: int) -> str:
        return Row(0, self.header).cell(column).strip() or f"column {column + 1}"

    def _named(self, role: str | None) -> list[int]:
        return [x for x in with_role(self._headings, role) if x not in self._texts]

    def _kind(self, column: int) -> str | None:
        if column in self._own.earlier.values():
            return None
        return judgements.kind_of(row.cell(column) for row in self.rows())

    def _find_judgements(self) -> dict[str, int]:
        """The column of post-edits, or else those of scores and errors."""
        if third := self._texts[2:]:
            if third[0] in self._own.earlier.values():
                cause = f"{self.name}: {self._label(third[0])!r} holds mtproof's own results."
                raise InputError(f"{cause} Give a column of post-edits, or of people's scores.")
            return {self._kind(third[0]) or POST_EDIT: third[0]}
        found = {role: self._named(role) for role in _JUDGEMENTS}
        found["scores"] += found["spans"]  # `MQM` may be either.
        found["scores"] = [x for x in found["scores"] if self._headings[x].plain != "errors"]
        found = {role: [x for x in own if self._kind(x) == role] for role, own in found.items()}
        edits = found.pop(POST_EDIT)
        if edits and not (self._options.prefers_ratings and any(found.values())):
            found = {POST_EDIT: edits}
        if found.get("spans"):
            del found["severity"]
        for role, own in found.items():
            if len(own) > 1:
                raise unclear(self.name, len(own), _JUDGEMENTS[role], self.header, self._options)
        if not any(found.values()):
            cells = self.header or next(self.rows(), Row(0, ())).cells
            role = "the post-edit, or people's scores or errors"
            raise unclear(self.name, 0, role, cells, self._options)
        return {role: own[0] for role, own in found.items() if own}

    def _announce(self) -> None:
        """Say how the table is read, since a header can mislead."""
        roles = {f"the {SOURCE}": self._texts[0], f"the {MT}": self._texts[1]}
        roles |= {_JUDGEMENTS[role]: column for role, column in self._judged.items()}
        shown = repr if self.header else str
        read = ", ".join(f"{shown(self._label(x))} as {role}" for role, x in roles.items())
        place = self._where()
        report(
            f"Reading {self.name} {place}: {read}" + (f", in {self.pair}." if self.pair else ".")
        )
        columns = self._options.columns
        if columns and all(map(str.isdecimal, columns)) and self._options.header is None:
            report(
                "If that line is a segment, give --no-header."
                if self.header
                else "If its first line is a header, give --header."
            )

    def _where(self) -> str:
        return f"under line {self._layout.header + 1}" if self.header else "with no header"

    def error(self, row: Row, cause: str) -> InputError:
        return InputError(f"{self.name}, line {row.line}: {cause}")

    def _text(self, row: Row, column: int | None) -> str:
        if isinstance(cell := row.cell(column), NotText):
            raise self.error(row, cell.cause)
        return str(cell)

    @property
    def names(self) -> list[str]:
        return list(map(self._label, self._texts))

    def texts(self) -> Iterator[list[str]]:
        """Of each row, the cells under `names`."""
        return ([self._text(row, column) for column in self._texts] for row in self.rows())

    def count(self) -> int:
        """Of its units. It checks every row, and is quicker than making them."""
        return sum(1 for _ in (self.units() if self._judged else self.texts()))

    def engines(self) -> dict[str, Iterator[Unit]]:
        """For each column after the source's, its units."""
        names = self.names
        labels = [x if names.count(x) == 1 else f"{x} ({i})" for i, x in enumerate(names)]
        return {labels[i]: self._units(x) for i, x in enumerate(self._texts) if i}

    def units(self) -> Iterator[Unit]:
        units = self._units(self._texts[1])
        return judgements.merged(units) if "severity" in self._judged else units

    def _units(self, mt: int, first: int = 1) -> Iterator[Unit]:
        roles = ("id", "context", "max_length", "category")
        key, context, limit, category = (next(iter(self._named(x)), None) for x in roles)
        notes, texts = self._named("notes"), (self._texts[0], mt, self._judged.get(POST_EDIT))
        for number, row in enumerate(self.rows(), first):
            most = _LIMIT.fullmatch(row.cell(limit))
            source, translation, post_edit = [self._text(row, column) for column in texts]
            unit = Unit(
                _id(row.cell(key)) if row.cell(key).strip() else number,
                Segment(source, translation, post_edit),
                line=row.line,
                context=row.cell(context).strip(),
                notes=tuple([note for x in notes if (note := row.cell(x).strip())]),
                max_length=(int(most[1]) or None) if most else None,
            )
            yield self._rated(unit, row, row.cell(category)) if self._judged else unit

    def _rated(self, unit: Unit, row: Row, category: str) -> Unit:
        score = self._text(row, self._judged.get("scores"))
        try:
            unit = judgements.rated(unit, score, row.cell(self._judged.get("spans")))
            if "severity" in self._judged:
                return judgements.unmarked(unit, row.cell(self._judged["severity"]), category)
            return unit
        except ValueError as error:
            raise self.error(row, str(error)) from error

    @cached_property
    def _other_languages(self) -> list[int]:
        """The columns of other translations, where the columns are named for languages."""
        own = [x.locale or x.inner for i, x in enumerate(self._headings) if i in self._texts[:2]]
        columns = (*self._named(None), *self._named(MT)) if own and all(own) else ()
        return [x for x in columns if self._headings[x].language not in (None, *own)]

    @property
    def keeps_dropped_rows(self) -> bool:
        return bool(self._other_languages)

    def _or_dropped(self, row: Row, addition: Addition | None) -> Addition | None:
        """A dropped row that has other languages stays, and loses only the MT."""
        if addition or is_empty(map(row.cell, self._other_languages)):
            return addition
        return Addition(revision=Revision(""))

    def _changes(self, row: Row, places: dict[str, int], addition: Addition) -> dict[int, Value]:
        """The row's new cells. Results go with the translation that they were about."""
        changes = {column: addition.values[name] for name, column in places.items()}
        if (text := self._reviewed(row, addition)) is None:
            return changes
        return dict.fromkeys(self._own.earlier.values()) | changes | {self._texts[1]: text}

    def _reviewed(self, row: Row, addition: Addition) -> str | None:
        text = addition.revision.text if addition.revision else None
        return None if text == row.cell(self._texts[1]) else text


def _id(cell: str) -> int | str:
    whole = isinstance(cell, Number) and cell.isdecimal() and len(cell) < 20
    return int(cell) if whole else cell.strip()
