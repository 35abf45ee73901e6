"""A table's bytes as lines of text, in whichever encoding a spreadsheet saved it."""

import codecs
import io
from collections.abc import Iterator

from charset_normalizer import from_bytes

from mtproof.formats.lines import LONGEST_LINE, TextFile
from mtproof.support.errors import InputError
from mtproof.support.progress import report

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252", "cp1251"]
_SAMPLE_BYTES = 2**20


class DecodedFile:
    def __init__(self, file: TextFile, encoding: str | None) -> None:
        self.file = file
        with file.reading() as stream:
            sample = stream.read(_SAMPLE_BYTES) + stream.readline(_SAMPLE_BYTES)
            sample += stream.read(len(sample) % 2 * sample.startswith(codecs.BOM_UTF16_LE))
        self.encoding = encoding or self._detect(sample)
        try:
            text = sample.decode(self.encoding, "ignore")
        except LookupError as error:
            raise InputError(
                f"There is no encoding named {encoding}. Try gbk or cp1252."
            ) from error
        if "\0" in text[:100]:
            raise self._undecodable(1)
        self._newline = "\r" if "\r" in text and "\n" not in text else "\n"

    def _detect(self, sample: bytes) -> str:
        matches = from_bytes(
            sample, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False
        )
        if not matches or any("utf_8" in match.could_be_from_charset for match in matches):
            return "utf-8"
        if not matches[0].bom:
            report(f"Reading {self.file.name} as {matches[0].encoding}. If not, give --encoding.")
        return matches[0].encoding

    def __iter__(self) -> Iterator[str]:
        """Lines with their ends, and the first with its byte order mark if that is UTF-8's."""
        number = 0
        with self.file.reading() as stream:
            text = io.TextIOWrapper(stream, self.encoding, "surrogateescape", self._newline)
            try:
                while line := text.readline(LONGEST_LINE):
                    number += 1
                    line.encode()  # Fails on the line that held the bad bytes.
                    if len(line) == LONGEST_LINE:
                        raise self.file.too_long(number)
                    yield line
            except UnicodeError as error:
                raise self._undecodable(max(number, 1)) from error

    def _undecodable(self, line: int) -> InputError:
        cause = f"this is not {self.encoding} text. Save it as UTF-8, or give --encoding."
        return self.file.error(line, cause)
