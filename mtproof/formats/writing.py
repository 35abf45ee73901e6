"""The one way that results are written: an output's name chooses its format."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Generic, TypeVar

from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition, Value, suffix_of
from mtproof.formats.names import is_plain
from mtproof.formats.opening import Input
from mtproof.formats.table import FORMATS, format_of
from mtproof.formats.tabular.plain_table import TABLE_SUFFIXES, write_table
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, json_line, write_lines

R = TypeVar("R")
Writer = Callable[[Iterable[tuple[Unit, R]]], None]
"""Takes every unit of the input, with its result."""
Write = Callable[[Path, Iterable[tuple[Unit, R]]], None]


@dataclass(frozen=True)
class Outputs(Generic[R]):
    """What one command can write."""

    columns: Sequence[str]
    addition: Callable[[Unit, R], Addition | None]
    """What goes beside a unit, or None to leave it out."""
    own: Mapping[str, Write[R]] = field(default_factory=dict)
    """The command's own formats, by the end of a name."""
    plain: Write[R] | None = None
    """For a name that promises no format."""
    prints_input: bool = False
    """Whether standard output gets the input's format."""
    leading: Sequence[str] = ("id", "source", "mt")
    """The fields of a unit that start each row of a new table."""

    def writer(self, output: Path, given: Input) -> Writer[R]:
        check_output(output, getattr(given.document, "sources", ()))  # Those found by name
        name = "." + output.name.lower().removesuffix(".gz")
        printed = self.prints_input and output == STANDARD_STREAM and given.writes_back
        own = next((write for end, write in self.own.items() if name.endswith(end)), None)
        written_back = printed or given.is_written_back_to(output)
        if own and not (written_back and suffix_of(output) in self.own):
            return partial(own, output)
        if written_back:
            given.check_output(output)
            return lambda rows: given.write(output, self.columns, (self.addition(*x) for x in rows))
        if suffix_of(output) in TABLE_SUFFIXES:
            FORMATS[str(format_of(output))].check_installed()
            return partial(self._write_table, output)
        if format_of(output) == "jsonl":
            return partial(self.write_records, output)
        if self.plain and is_plain(output):
            return partial(self.plain, output)
        ends = dict.fromkeys((".jsonl", *TABLE_SUFFIXES, *self.own))
        raise InputError(
            f"mtproof does not write {suffix_of(output) or 'text'} files from this input. End the "
            f"name {'as the input ends, or ' * given.writes_back}in {', '.join(ends)}."
        )

    def write_records(self, output: Path, rows: Iterable[tuple[Unit, R]]) -> None:
        additions = (self.addition(*row) for row in rows)
        write_lines(output, (json_line(x.record) for x in additions if x))

    def _write_table(self, output: Path, rows: Iterable[tuple[Unit, R]]) -> None:
        def cells(unit: Unit, addition: Addition) -> list[Value]:
            return [*(getattr(unit, x) for x in self.leading), *addition.values.values()]

        body = (cells(unit, x) for unit, result in rows if (x := self.addition(unit, result)))
        write_table(output, chain([[*self.leading, *self.columns]], body))


def line_for_each(to_line: Callable[[R], str]) -> Write[R]:
    return lambda output, rows: write_lines(output, (to_line(result) for _, result in rows))
