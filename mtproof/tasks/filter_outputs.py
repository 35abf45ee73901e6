"""What `filter` writes. A unit's result is whether it is kept."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from mtproof.corpus.unit import Unit
from mtproof.formats.document import Addition
from mtproof.formats.names import is_plain
from mtproof.formats.opening import Input
from mtproof.formats.writing import Outputs, Writer
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, open_output
from mtproof.support.progress import report

Rows = Iterable[tuple[Unit, bool]]


def filter_writer(outputs: Sequence[Path], given: Input, sharded: bool) -> Writer[bool]:
    output, *others = outputs
    if others:
        if len(others) > 1 or not all(map(is_plain, outputs)):
            raise InputError("Give one -o, or two text files: the sources', then the MT's.")
        for unit in given.units() if given.format else ():
            if "\n" in unit.source + unit.mt:
                raise InputError(f"Segment {unit.id} has a line break. Write a .csv or .jsonl.")
        return partial(_write_sides, outputs)
    written_back = output == STANDARD_STREAM or given.is_written_back_to(output)
    if sharded and written_back and getattr(given.document, "keeps_dropped_rows", False):
        raise InputError(
            f"The shards of {given.name} could not be joined, since each would keep what is locked "
            "or in other languages. Write another format, such as .jsonl or .tsv."
        )
    if written_back:
        check_dropping(given)
    own = dict.fromkeys((".tsv", ".tab"), _write_tabbed)
    kinds = Outputs((), _addition, own, _write_tabbed, prints_input=True, leading=("source", "mt"))
    return kinds.writer(output, given)


def check_dropping(given: Input) -> None:
    if check := getattr(given.document, "check_dropping", None):
        check()


def _addition(unit: Unit, kept: bool) -> Addition | None:
    return Addition(record={"id": unit.id, "source": unit.source, "mt": unit.mt}) if kept else None


def _texts(rows: Rows) -> Iterator[tuple[str, str]]:
    return ((unit.source, unit.mt) for unit, kept in rows if kept)


def _write_sides(outputs: Sequence[Path], rows: Rows) -> None:
    with ExitStack() as stack:
        streams = [stack.enter_context(open_output(output)) for output in outputs]
        for texts in _texts(rows):
            for stream, text in zip(streams, texts, strict=True):
                stream.write(f"{text}\n")


def _write_tabbed(output: Path, rows: Rows) -> None:
    """As MT toolkits read it: no header and no quoting."""
    changed = 0
    with open_output(output) as stream:
        for texts in _texts(rows):
            cells = tuple(text.replace("\t", " ").replace("\n", " ") for text in texts)
            changed += cells != texts
            stream.write("\t".join(cells) + "\n")
    if changed:
        report(f"warning: in {changed} rows a tab or line break became a space. JSON keeps them.")
