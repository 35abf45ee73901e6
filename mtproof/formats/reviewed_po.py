"""Writing reviewed translations into a PO file. Every other byte stays as it was."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import polib

from mtproof.corpus.unit import Unit
from mtproof.formats.lines import BOM, TextFile, without_end
from mtproof.support.errors import InputError
from mtproof.support.output import open_output

_TRANSLATION = re.compile(r"\s*msgstr(\[\d\])?\s+")


def write_reviewed_po(
    file: TextFile, encoding: str | None, rows: Iterable[tuple[Unit, str | None]], output: Path
) -> None:
    """Each unit has its reviewed text, or None. An entry reviewed in full is no longer fuzzy."""
    with file.reading() as stream:
        file = file.encoded_in(encoding or polib.detect_encoding(stream.read()))
    lines = list(file.decoded(newline=""))
    entries = list(_entry_numbers(lines))
    reviewed, unread = set[int](), set[int]()
    for unit, text in rows:
        if unit.line:
            (unread if text is None else reviewed).add(entries[unit.line - 1])
        if text is not None and text != unit.mt:
            if not unit.line:
                raise InputError(f"{file.name} has no entry for {unit.id}. Merge its template in.")
            _replace(lines, unit.line - 1, text)
    done = reviewed - unread
    with open_output(output, file.codec()) as stream:
        for line, entry in zip(lines, entries, strict=True):
            stream.write(_not_fuzzy(line) if entry in done else line)


def _entry_numbers(lines: Sequence[str]) -> Iterator[int]:
    number, ended = 0, False
    for line in map(str.lstrip, lines):
        if line.startswith(("msgstr", "#~")):
            ended = True
        elif ended and line.startswith(("#", "msg")):
            number, ended = number + 1, False
        yield number


def _replace(lines: list[str], place: int, text: str) -> None:
    """Lines keep their places in the list, since units name them."""
    start, last = _TRANSLATION.match(lines[place]), place
    assert start
    for later in range(place + 1, len(lines)):
        if lines[later].lstrip().startswith('"'):
            last = later
        elif lines[later].strip():
            break
    between, end = (line[len(without_end(line)) :] for line in (lines[0], lines[last]))
    pieces = [f'"{polib.escape(piece)}"' for piece in re.findall(r".*\n|.+", text)] or ['""']
    pieces = ['""', *pieces] if len(pieces) > 1 else pieces
    lines[place : last + 1] = [start[0] + between.join(pieces) + end, *[""] * (last - place)]


def _not_fuzzy(line: str) -> str:
    """The earlier source, after `#|`, only explains a fuzzy match."""
    mark, bare = BOM * line.startswith(BOM), without_end(line.removeprefix(BOM))
    flags = [flag.strip() for flag in bare[2:].split(",")] if bare.startswith("#,") else []
    if bare.startswith("#|") or flags == ["fuzzy"]:
        return mark
    if "fuzzy" not in flags:
        return line
    flags.remove("fuzzy")
    return line.replace(bare, f"#, {', '.join(flags)}")
