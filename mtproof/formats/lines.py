"""Reading text line by line, from a file, a pipe or an archive."""

import gzip
import io
import sys
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from tempfile import NamedTemporaryFile
from typing import IO, Any, NamedTuple, Self
from zipfile import BadZipFile

from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM

# A small .gz can unpack to one line that fills the memory.
LONGEST_LINE = 64 * 10**6
_UNPACKING_ERRORS = (gzip.BadGzipFile, BadZipFile, EOFError, zlib.error)


class Line(NamedTuple):
    """Together the three are the line as it is stored."""

    start: str
    """The byte order mark, if there is one."""
    text: str
    end: str


@dataclass(frozen=True)
class TextFile:
    """UTF-8 text that can be read more than once. `name` is what messages call it."""

    name: str
    open: Callable[[], AbstractContextManager[IO[bytes] | io.BufferedIOBase]]

    @classmethod
    def at(cls, path: Path) -> Self:
        """The file at `path`, which may end in `.gz`, be a pipe, or be `-` for standard input."""
        if path == STANDARD_STREAM:
            return cls._spooled("standard input", sys.stdin.buffer)
        if not path.exists():
            raise InputError(f"{path} does not exist. Check the path.")
        if path.is_dir():
            raise InputError(f"{path} is a folder. Name a file.")
        if not path.is_file():
            with path.open("rb") as pipe:
                return cls._spooled(str(path), pipe)
        if path.suffix.lower() == ".gz":
            return cls(str(path), partial(gzip.GzipFile, path))
        return cls(str(path), lambda: path.open("rb"))

    @classmethod
    def _spooled(cls, name: str, stream: IO[bytes]) -> Self:
        # Input is checked whole before it is used, and a pipe can be read only once.
        spool = NamedTemporaryFile()  # noqa: SIM115 (it lives as long as the opener)
        copyfileobj(stream, spool)
        spool.flush()
        return cls(name, lambda: Path(spool.name).open("rb"))

    def __iter__(self) -> Iterator[str]:
        """Lines without their ends. Only LF and CRLF end a line."""
        return (line.text for line in self.lines())

    def lines(self) -> Iterator[Line]:
        number = 0
        try:
            with self.open() as file:
                for number, line in enumerate(iter(partial(file.readline, LONGEST_LINE), b""), 1):
                    if len(line) == LONGEST_LINE:
                        raise self.too_long(number)
                    text = line.decode("utf-8-sig" if number == 1 else "utf-8")
                    mark = "\ufeff" if number == 1 and line.startswith(BOM_UTF8) else ""
                    if number == 1 and text.endswith("\r") and text.count("\r") > 1:
                        raise self.error(1, "the lines end in a lone CR. Save with LF or CRLF.")
                    bare = text.removesuffix("\n").removesuffix("\r")
                    yield Line(mark, bare, text[len(bare) :])
        except UnicodeDecodeError as error:
            raise self.error(number, "this is not UTF-8 text. Save the file as UTF-8.") from error
        except _UNPACKING_ERRORS as error:
            raise self.error(number + 1, _damage(error)) from error

    @contextmanager
    def reading(self) -> Iterator[Any]:
        """The bytes, for a reader of another format."""
        try:
            with self.open() as stream:
                yield stream
        except _UNPACKING_ERRORS as error:
            raise InputError(f"{self.name}: {_damage(error)}") from error

    def too_long(self, line: int) -> InputError:
        return self.error(line, f"it is over {LONGEST_LINE // 10**6} MB long. Split it.")

    def error(self, line: int, cause: str) -> InputError:
        return InputError(f"{self.name}, line {line}: {cause}")


def _damage(error: Exception) -> str:
    kind = "zip" if isinstance(error, BadZipFile) else "gzip"
    return f"the {kind} data is damaged ({error}). Compress or download the file again."


def check_one_standard_input(paths: Sequence[Path]) -> None:
    if list(paths).count(STANDARD_STREAM) > 1:
        raise InputError("Only one input can be `-`, standard input. Give the others as files.")


def open_all(paths: Sequence[Path]) -> list[TextFile]:
    check_one_standard_input(paths)
    return [TextFile.at(path) for path in paths]


def check_same_length(files: Sequence[TextFile], counts: Sequence[int]) -> None:
    for file, count in zip(files, counts, strict=True):
        if count != counts[0]:
            raise InputError(
                f"{files[0].name} has {counts[0]} lines but {file.name} has {count}. "
                "They need one line for each segment, in the same order: "
                "look for a missing line, a header or an extra empty line."
            )


def count_aligned(files: Sequence[TextFile]) -> int:
    """Check that the files are readable and equally long, and return that length."""
    counts = [sum(1 for _ in file) for file in files]
    check_same_length(files, counts)
    return counts[0]


def read_aligned(files: Sequence[TextFile]) -> Iterator[tuple[str, ...]]:
    count_aligned(files)
    return zip(*files, strict=True)
