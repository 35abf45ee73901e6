"""The formats that a filtered corpus is written in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import chain, compress, islice, repeat
from pathlib import Path

from mtproof.corpus.documents.document import Addition, Row, suffix_of
from mtproof.corpus.documents.opening import Input, format_of, is_plain
from mtproof.corpus.documents.plain_table import write_table
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, json_line, open_output, write_lines
from mtproof.support.progress import report

Writer = Callable[[range, Iterable[bool]], None]
"""Takes the rows of the shard, and whether each is kept."""


def writer_for(outputs: Sequence[Path], given: Input, sharded: bool) -> Writer:
    output, *others = outputs
    write: Callable[[Iterable[Row]], None]
    if others:
        if len(others) > 1 or not all(map(is_plain, outputs)) or "jsonl" in map(format_of, outputs):
            raise InputError("Give one -o, or two text files: the sources', then the MT's.")
        write = partial(_write_sides, outputs)
        for row in given.rows() if given.format else ():
            if "\n" in row.segment.source + row.segment.mt:
                raise InputError(f"Segment {row.id} has a line break. Write a .csv or .jsonl.")
    elif given.is_written_back_to(output) or (given.format and output == STANDARD_STREAM):
        if sharded and given.format == "xliff":
            raise InputError(
                "The shards of an XLIFF file could not be joined. Write .jsonl or .tsv."
            )
        return partial(_write_back, output, given)
    elif suffix_of(output) in (".csv", ".xlsx"):
        write = partial(_write_table, output)
    elif format_of(output) == "jsonl":
        write = partial(_write_json_lines, output)
    elif is_plain(output) or format_of(output) == "tsv":
        write = partial(_write_tabbed, output)
    else:
        raise InputError(
            f"mtproof does not write {suffix_of(output)} files from this input. End the name in "
            ".tsv, .csv, .xlsx or .jsonl."
        )
    return lambda own, kept: write(compress(islice(given.rows(), own.start, own.stop), kept))


def _write_back(output: Path, given: Input, own: range, kept: Iterable[bool]) -> None:
    everywhere = chain(repeat(False, own.start), kept, repeat(False, given.count - own.stop))
    unchanged = Addition()
    given.write(output, (), (unchanged if keep else None for keep in everywhere))


def _texts(rows: Iterable[Row]) -> Iterator[tuple[str, str]]:
    return ((row.segment.source, row.segment.mt) for row in rows)


def _write_sides(outputs: Sequence[Path], rows: Iterable[Row]) -> None:
    with ExitStack() as stack:
        streams = [stack.enter_context(open_output(output)) for output in outputs]
        for texts in _texts(rows):
            for stream, text in zip(streams, texts, strict=True):
                stream.write(f"{text}\n")


def _write_table(output: Path, rows: Iterable[Row]) -> None:
    write_table(output, chain([("source", "mt")], _texts(rows)))


def _write_json_lines(output: Path, rows: Iterable[Row]) -> None:
    records = ({"id": x.id, "source": x.segment.source, "mt": x.segment.mt} for x in rows)
    write_lines(output, map(json_line, records))


def _write_tabbed(output: Path, rows: Iterable[Row]) -> None:
    """As MT toolkits read it: no header and no quoting."""
    changed = 0
    with open_output(output) as stream:
        for texts in _texts(rows):
            cells = tuple(text.replace("\t", " ").replace("\n", " ") for text in texts)
            changed += cells != texts
            stream.write("\t".join(cells) + "\n")
    if changed:
        report(f"warning: in {changed} rows a tab or line break became a space. JSON keeps them.")
