"""Android's string resources."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import cast

from lxml import etree

from mtproof.corpus.unit import State
from mtproof.formats.catalogues.base import CatalogueFile, joined_surrogates
from mtproof.formats.catalogues.entry import PLAIN, Catalogue, Entry, Text
from mtproof.formats.catalogues.places import locale_in
from mtproof.formats.lines import TextFile
from mtproof.support.errors import InputError

Element = etree._Element
_LOCALE = "{http://schemas.android.com/tools}locale"
# XML cannot hold a NUL, so it can fence off the tags.
_PIECE = re.compile(r'\0[^\0]*\0|\\u[0-9a-fA-F]{4}|\\[^\0]?|"|[ \t\n]+|[^\0\\" \t\n]+')
_REFERENCE = re.compile(r"\s*[@?][\w.:*]+(/[\w.]+)?\s*")


class AndroidFile(CatalogueFile):
    @classmethod
    def parse(cls, file: TextFile) -> list[Catalogue]:
        # Apps name their product with an entity. One that would read a file is refused.
        parser = etree.XMLParser(encoding=file.encoding, resolve_entities="internal")  # type: ignore[arg-type]
        try:
            with file.reading() as stream:
                root = etree.fromstring(stream.read(), parser)
        except etree.XMLSyntaxError as error:
            cause = f"this XML is damaged ({error.msg}). Mend it."
            raise file.error(error.lineno or 1, cause) from error
        if _name(root) != "resources":
            raise InputError(
                f"{file.name} holds <{_name(root)}>, and not Android's <resources>. "
                "If it is XLIFF or TMX, end its name in .xlf or .tmx."
            )
        entries = [entry for element in root for entry in _entries(element, root)]
        return [Catalogue(entries, locale_in(root.get(_LOCALE, "")))]


def _entries(element: Element, root: Element) -> Iterator[Entry]:
    kind, name = _name(element), element.get("name", "")
    items = [child for child in element if _name(child) == "item"]
    if kind == "string":
        messages = {name: {PLAIN: element}}
    elif kind == "plurals":
        messages = {name: {item.get("quantity", "other"): item for item in items}}
    elif kind == "string-array":
        messages = {f"{name}[{index}]": {PLAIN: item} for index, item in enumerate(items)}
    else:
        return
    for key, forms in messages.items():
        fixed = any(x.get("translatable") == "false" for x in (element, root))
        fixed |= any(_REFERENCE.fullmatch(x.text or "") and not len(x) for x in forms.values())
        holders = dict.fromkeys((element, *forms.values()))
        yield Entry(
            key,
            {form: _form(x) for form, x in forms.items()},
            notes=tuple(note for holder in holders for note in _comments(holder)),
            context=element.get("product", "").removeprefix("default"),
            state=State.UNTRANSLATABLE if fixed else None,
            syntaxes=frozenset({"printf"} if element.get("formatted") != "false" else ()),
        )


def _comments(element: Element) -> Iterator[str]:
    """Those above it, and one that ends its line."""
    above = takewhile(lambda x: not _name(x), element.itersiblings(preceding=True))
    yield from ((x.text or "").strip() for x in above if not _ends_a_line(x))
    if (after := element.getnext()) is not None and not _name(after) and _ends_a_line(after):
        yield (after.text or "").strip()


def _ends_a_line(comment: Element) -> bool:
    before, after = comment.getprevious(), comment.getnext()
    if before is None or "\n" in (before.tail or ""):
        return False
    return after is None or "\n" in (comment.tail or "")


def _form(element: Element) -> Text:
    """An xliff:g holds what is not to be translated."""
    line = cast(int, element.sourceline)
    fixed = (_text(_marked_up(x), line).text for x in element.iter() if _name(x) == "g")
    return _text(_marked_up(element), line)._replace(fixed=tuple(fixed))


def _marked_up(element: Element) -> str:
    """With its tags of style, and without the xliff:g around a placeholder."""
    text = element.text or ""
    for child in element:
        if (name := _name(child)) == "g":
            text += _marked_up(child)
        elif name:
            attributes = "".join(f' {key!s}="{value!s}"' for key, value in child.items())
            tag = f"\0<{name}{attributes}"
            inner = _marked_up(child)
            text += f"{tag}>\0{inner}\0</{name}>\0" if inner else f"{tag}/>\0"
        text += child.tail or ""
    return text


def _text(text: str, line: int) -> Text:
    """As the build does: quotes keep spaces, and are dropped."""
    pieces, quoted, flaw = [], False, ""
    for piece in _PIECE.findall(text.strip(" \t\n")):
        if piece == '"':
            quoted = not quoted
        elif piece[0] == "\\":
            named = {"n": "\n", "t": "\t"}.get(piece[1:], piece[1:])
            pieces.append(chr(int(piece[2:], 16)) if len(piece) == 6 else named)
        else:
            if "'" in piece and piece[0] != "\0" and not quoted:
                flaw = "Android's build refuses a bare apostrophe. Write \\'."
            pieces.append(" " if piece[0] in " \t\n" and not quoted else piece.strip("\0"))
    return Text(joined_surrogates("".join(pieces)), line, flaw)


def _name(element: Element) -> str:
    """Without its namespace. A comment has none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""
