"""Finding the shards of a corpus: the files in its folder that hold pairs."""

import os
from collections.abc import Iterator
from pathlib import Path

from mtproof.formats.lines import BOM, TextFile
from mtproof.formats.names import is_plain
from mtproof.formats.table import FORMATS, format_of
from mtproof.support.errors import InputError
from mtproof.support.progress import report

# Beside files of another kind, these are notes, as README.txt and dataset_info.json are.
# No one gzips a note.
_OF_NOTES = (".txt", ".json")
_OTHER_PACKING = (".bz2", ".xz", ".zst", ".lz4", ".snappy", ".gzip", ".zip", ".7z")
_OF_LINES = ("csv", "tsv", "jsonl")
_MOST_NAMED, _MOST_BLANK = 5, 1_000


def find_shards(folder: Path, form: str | None = None) -> list[Path]:
    """At any depth, in the order of their names. `form` is the value of --format."""
    files = sorted(_files(folder, ()))
    for path in files:
        if path.suffix.lower() in _OTHER_PACKING and format_of(path.with_suffix("")):
            raise InputError(f"{path} is packed in a way that is not read. Unpack it, or use gzip.")
    if form:
        shards = [x for x in files if format_of(x) == form.lower() or is_plain(x)]
    else:
        shards = [x for x in files if (name := format_of(x)) and not FORMATS[name].is_catalogue]
        shards = [x for x in shards if x.suffix.lower() not in _OF_NOTES] or shards
    shards = [x for x in shards if (form or format_of(x)) not in _OF_LINES or not _is_empty(x)]
    if not shards:
        raise InputError(
            f"{folder} holds no shards. End their names as in .parquet, .jsonl or .tsv.gz, or give "
            "--format. Give line-aligned files with -s and -t."
        )
    if others := [str(x.relative_to(folder)) for x in sorted({*files} - {*shards})]:
        more = f" and {len(others) - _MOST_NAMED} more" * (len(others) > _MOST_NAMED)
        report(f"Passing over what is empty or no shard: {', '.join(others[:_MOST_NAMED])}{more}.")
    return shards


def _files(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    """As for Spark and Arrow, a name that starts with . or _ is not data."""
    if folder.resolve() in above:
        raise InputError(f"{folder} links to a folder that it is in. Remove the link.")
    for name in os.listdir(folder):
        if not name.startswith((".", "_")):
            path = folder / name
            yield from _files(path, (*above, folder.resolve())) if path.is_dir() else [path]


def _is_empty(path: Path) -> bool:
    """Or blank, as a script leaves it that joins no lines and ends them."""
    with TextFile.at(path).reading() as stream:
        start = stream.read(_MOST_BLANK)
    return len(start) < _MOST_BLANK and not start.removeprefix(BOM.encode()).strip()
