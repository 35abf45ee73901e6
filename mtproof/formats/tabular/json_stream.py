"""JSON Lines from a pipe, where each record is a unit before the next has been written."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby

from mtproof.corpus.unit import Unit
from mtproof.formats.document import ReadOptions
from mtproof.formats.lines import BOM, Pipe
from mtproof.formats.tabular.headings import MT, SOURCE, heading
from mtproof.formats.tabular.json_lines import JsonLinesFile
from mtproof.formats.tabular.rows import Row
from mtproof.support.errors import InputError
from mtproof.text.locales import choose_pair


class JsonLinesStream(JsonLinesFile):
    """A file's columns are found among all its keys, and a stream's among those seen so far."""

    def __init__(self, pipe: Pipe, options: ReadOptions) -> None:
        self._file, self._options = pipe.encoded_in(options.encoding), options
        self._announced: list[str] = []

    def _lines(self) -> Iterator[str]:
        return self._unread

    def units(self) -> Iterator[Unit]:
        lines, blank = (line.removeprefix(BOM) for line in self._file.decoded()), 0
        while (first := next(lines, "")).isspace():
            blank += 1
        self._unread = chain(["\n"] * blank, [first], lines)
        self._start(first)
        number, wanted = 1, self._options.pair
        for _, alike in groupby(self._records(), self._survey):
            self._alike = alike
            self._find_columns()
            pair = choose_pair(self.name, filter(None, [self.pair]), wanted)
            pair = pair.refined_by(wanted) if pair and wanted else pair
            for unit in self._units(self._texts[1], number):
                number += 1
                yield replace(unit, locales=pair, file=self.name)

    def rows(self) -> Iterator[Row]:
        return map(self._row, self._alike)

    def _find_columns(self) -> None:
        try:
            self._lay_out()
        except InputError:
            if not (absent := self._absent_text()):
                raise
            self._lay_out(absent)

    def _absent_text(self) -> list[str]:
        """The key of a side that no record has had yet, unless an unknown key may hold it."""
        columns = {x.lower(): x for x in self._options.columns[:2]}
        roles = {heading(key).role for key in self._keys if key not in columns}
        if columns:
            absent = [key for lower, key in columns.items() if lower not in self._keys]
            return [] if len(absent) > 1 or roles & {None, SOURCE, MT} else absent
        absent = [role.lower() for role in (SOURCE, MT) if role not in roles]
        return [] if len(absent) > 1 or None in roles else absent

    def _announce(self) -> None:
        if self.names != self._announced:
            self._announced = self.names
            super()._announce()
