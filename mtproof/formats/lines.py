"""Reading text line by line, from a file, a pipe or an archive."""

import atexit
import codecs
import gzip
import io
import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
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
BOM = "\ufeff"
_MARKED = ("UTF-8", "UTF-32-LE", "UTF-32-BE", "UTF-16-LE", "UTF-16-BE")
# Text is decoded by the block, so bad bytes are marked, and refused once their line is known.
_UNREAD = "\udcff"
codecs.register_error("mtproof", lambda error: (_UNREAD, getattr(error, "end", 0)))


class Line(NamedTuple):
    """Together the three are the line as it is stored."""

    start: str
    """The byte order mark, if there is one."""
    text: str
    end: str


@dataclass(frozen=True)
class TextFile:
    """Text that can be read more than once. `name` is what messages call it."""

    name: str
    open: Callable[[], AbstractContextManager[IO[bytes] | io.BufferedIOBase]]
    encoding: str | None = None
    """None is UTF-8, where the user has no way to name another. A byte order mark overrules it."""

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
        # The copy is closed first, since Windows does not open a temporary file twice.
        with NamedTemporaryFile(delete=False) as spool:
            atexit.register((path := Path(spool.name)).unlink, missing_ok=True)
            copyfileobj(stream, spool)
        return cls(name, lambda: path.open("rb"))

    def encoded_in(self, encoding: str | None) -> Self:
        """With the value of --encoding."""
        try:
            "a".encode(encoding or "UTF-8")
        except (LookupError, UnicodeError) as error:
            cause = f"There is no encoding named {encoding}."
            raise InputError(f"{cause} Try cp1252, cp1251, gbk or shift_jis.") from error
        return replace(self, encoding=encoding or "UTF-8")

    def codec(self) -> str:
        """What decodes the file, and encodes it again to the same bytes."""
        start = self._first_bytes()
        marked = (name for name in _MARKED if start.startswith(BOM.encode(name)))
        return next(marked, self.encoding or "UTF-8")

    def _first_bytes(self) -> bytes:
        with self.reading() as stream:
            return bytes(stream.read(4))

    def decoded(self, newline: str = "\n") -> Iterator[str]:
        """Lines with their ends, and the first with any byte order mark."""
        codec, number = self.codec(), 0
        try:
            with self.reading() as stream:
                text = io.TextIOWrapper(stream, codec, "mtproof", newline)
                for number, line in enumerate(iter(partial(text.readline, LONGEST_LINE), ""), 1):
                    if number == 1 and line.startswith(f"\x1f{_UNREAD}"):
                        cause = f"{self.name} is gzip data."
                        raise InputError(f"{cause} Unpack it, or give a file that ends in .gz.")
                    # UTF-16 without its mark passes for UTF-8 that is half NULs.
                    if _UNREAD in line or (number == 1 and 3 * line.count("\0") > len(line)):
                        raise self.undecodable(number, codec)
                    if len(line) == LONGEST_LINE:
                        raise self.too_long(number)
                    yield line
        except UnicodeError as error:
            raise self.undecodable(number + 1, codec) from error

    def undecodable(self, line: int, codec: str) -> InputError:
        option = ", or name its encoding, as in --encoding cp1252" if self.encoding else ""
        return self.error(line, f"this is not {codec} text. Save the file as UTF-8{option}.")

    def __iter__(self) -> Iterator[str]:
        """Lines without their ends. Only LF and CRLF end a line."""
        return (line.text for line in self.lines())

    def lines(self) -> Iterator[Line]:
        for number, line in enumerate(self.decoded(), 1):
            mark = BOM if number == 1 and line.startswith(BOM) else ""
            if number == 1 and line.endswith("\r") and line.count("\r") > 1:
                raise self.error(1, "the lines end in a lone CR. Save with LF or CRLF.")
            text = without_end(line[len(mark) :])
            yield Line(mark, text, line[len(mark) + len(text) :])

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


class Pipe(TextFile):
    """Text that is read as it arrives, and so only once."""

    @classmethod
    def standard_input(cls) -> Self:
        # Python cannot exit while a thread waits on sys.stdin itself.
        stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
        return cls("standard input", lambda: nullcontext(stream))

    def _first_bytes(self) -> bytes:
        with self.reading() as stream:
            return bytes(stream.peek(4))


def without_end(line: str) -> str:
    return line.removesuffix("\n").removesuffix("\r")


def _damage(error: Exception) -> str:
    kind = "zip" if isinstance(error, BadZipFile) else "gzip"
    if str(error).startswith("Not a gzipped file"):
        return "this is not gzip data. If the file is not compressed, take .gz from its name."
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
