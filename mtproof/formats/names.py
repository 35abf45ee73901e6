"""What a file's name promises to the program that opens it."""

import mimetypes
from functools import cache
from pathlib import Path

from mtproof.formats.document import suffix_of
from mtproof.formats.table import format_of
from mtproof.text.locales import locale_of

_PLAIN = ("", ".txt", ".text", ".out", ".log", ".src", ".tgt", ".mt", ".pe", ".hyp", ".ref")
# Formats of translation, and of offices and data, that Python's own list lacks
_OF_OTHER_PROGRAMS = """
    .po .pot .mo .ts .qm .arb .ftl .lang .resx .resw .resjson .rc .strings .stringsdict .xcstrings
    .xcloc .plist .properties .yaml .yml .toml .ini .json5 .jsonc .tbx .ttx .txml .txlf .sdltm
    .sdlppx .sdlrpx .mqxlz .xlz .sgm .sgml .dita .idml .srt .vtt .ass .md .rst .tex .rtf .xhtml .php
    .doc .docx .xls .xlsb .xltx .pptx .odt .ods .odp .numbers .pages .epub .pdf .sarif
    .arrow .sdltb .feather .avro .npy .npz .pkl .db .sqlite .bz2 .xz .zst .7z .zip .tar .xml .jpg
""".split()  # noqa: SIM905


@cache
def _registered() -> set[str]:
    """Python's own list and not the machine's, so that a name means the same everywhere."""
    return set(mimetypes.MimeTypes().types_map[True])


def is_plain(path: Path) -> bool:
    """Whether the name allows lines of any text, as `kept.de` and `scores.out` do."""
    suffix = suffix_of(path)
    if suffix in _PLAIN:
        return True
    if format_of(path) or suffix in _OF_OTHER_PROGRAMS:
        return False
    return suffix not in _registered() or bool(locale_of(suffix[1:]))  # .pl is Polish here.
