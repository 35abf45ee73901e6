"""Corpora in markup: TMX and WMT's SGML."""

import html
import re
from collections.abc import Iterator

from lxml import etree

from mtproof.corpus.segment import Segment
from mtproof.formats.lines import TextFile, check_same_length
from mtproof.support.errors import InputError
from mtproof.text.languages import LanguagePair, language_of

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# These hold the original document's formatting codes, not its text.
_TMX_CODES = ("{*}bpt", "{*}ept", "{*}it", "{*}ph", "{*}ut")
# WMT's SGML has bare & and <, so an XML parser refuses it.
_SGML_SEGMENT = re.compile(r"<seg\b[^>]*>(.*?)</seg>", re.DOTALL | re.IGNORECASE)


def read_tmx(file: TextFile, pair: LanguagePair) -> Iterator[Segment]:
    """A unit that lacks one of the languages has an empty text there."""
    languages: set[str] = set()
    with file.open() as stream:
        try:
            for _, unit in etree.iterparse(stream, tag="{*}tu", resolve_entities=False):
                etree.strip_elements(unit, *_TMX_CODES, with_tail=False)
                texts: dict[str, str] = {}
                for variant in unit.iterfind("{*}tuv"):
                    language = language_of(variant.get(_XML_LANG) or variant.get("lang") or "")
                    if language in pair and language in texts:
                        cause = f"a unit has two kinds of {language}. Export the file with one."
                        raise file.error(unit.sourceline, cause)
                    if language:
                        parts = (seg.itertext() for seg in variant.iterfind("{*}seg"))
                        texts[language] = "".join(map("".join, parts))
                languages.update(texts)
                yield Segment(texts.get(pair.source, ""), reference=texts.get(pair.target, ""))
                unit.clear()
        except etree.XMLSyntaxError as error:
            cause = f"this is not well-formed XML ({error.msg}). Export it again."
            raise file.error(error.lineno or 1, cause) from error
    if not languages >= set(pair):
        raise InputError(f"{file.name} has the languages {sorted(languages)}, not {pair}.")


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
