"""Corpora in WMT's SGML."""

import html
import re
from collections.abc import Iterator

from mtproof.corpus.segment import Segment
from mtproof.formats.lines import TextFile, check_same_length
from mtproof.support.errors import InputError

# WMT's SGML has bare & and <, so an XML parser refuses it.
_SGML_SEGMENT = re.compile(r"<seg\b[^>]*>(.*?)</seg>", re.DOTALL | re.IGNORECASE)


def read_sgml(source: TextFile, reference: TextFile) -> Iterator[Segment]:
    files = (source, reference)
    sides = [_SGML_SEGMENT.findall("\n".join(file)) for file in files]
    for file, side in zip(files, sides, strict=True):
        if not side:
            raise InputError(f"{file.name} has no <seg> elements. For plain text, use `lines`.")
    check_same_length(files, [len(side) for side in sides])
    for texts in zip(*sides, strict=True):
        source_text, reference_text = (html.unescape(text).strip() for text in texts)
        yield Segment(source_text, reference=reference_text)
