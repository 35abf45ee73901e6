"""Reading and writing a whole XML file, within limits."""

from pathlib import Path
from typing import Any, cast

from lxml import etree

from mtproof.formats.lines import TextFile
from mtproof.support.errors import InputError
from mtproof.support.output import open_binary_output

MOST_MEGABYTES = 200
# Each takes over a hundred bytes in memory, however short it is in the file.
MOST_TAGS = 10_000_000
_BLOCK = 2**20
Element = etree._Element
Tree = etree._ElementTree
_FORBIDDEN = dict.fromkeys({*range(32), 0xFFFE, 0xFFFF} - {9, 10, 13}, " ")


def check_size(file: TextFile) -> None:
    size = tags = 0
    with file.reading() as stream:
        while block := stream.read(_BLOCK):
            size, tags = size + len(block), tags + block.count(b"<") + block.count(b"=")
            if size > MOST_MEGABYTES * 10**6 or tags > MOST_TAGS:
                raise InputError(
                    f"{file.name} holds over {MOST_MEGABYTES} MB or {MOST_TAGS:,} tags and "
                    "attributes of XML. Split it, or save it as TSV, which may be of any size."
                )


def read_tree(file: TextFile, encoding: str | None = None) -> Tree:
    check_size(file)
    try:
        parser = etree.XMLParser(encoding=encoding, resolve_entities=False, strip_cdata=False)
        with file.reading() as stream:
            tree = etree.parse(stream, parser)
    except LookupError as error:
        raise InputError(f"There is no encoding named {encoding}. Try gbk or cp1252.") from error
    except etree.XMLSyntaxError as error:
        cause = f"this XML is damaged, or nested or expanded too far ({error.msg})."
        raise file.error(error.lineno or 1, f"{cause} Export it again.") from error
    for entity in tree.iter(etree.Entity):
        cause = f"{entity.text} is a custom entity, which is not expanded. Write out its text."
        raise file.error(line_of(entity), cause)
    return tree


def write_tree(tree: Tree, output: Path) -> None:
    declared = (tree.docinfo.encoding or "").upper()
    encoding = declared if declared.startswith("UTF") else "UTF-8"
    standalone: Any = tree.docinfo.standalone or None
    with open_binary_output(output) as stream:
        tree.write(stream, encoding=encoding, xml_declaration=True, standalone=standalone)


def line_of(element: Element) -> int:
    return cast(int | None, element.sourceline) or 1


def name_of(element: Element) -> str:
    """Without its namespace. A comment has none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def new_element(like: Element, name: str, text: str | None = None, **attributes: str) -> Element:
    """In the namespace of `like`."""
    element = like.makeelement(etree.QName(etree.QName(like).namespace, name).text, attributes)
    element.text = text and text.translate(_FORBIDDEN)
    return element


def insert(parent: Element, place: int, element: Element) -> None:
    """On a line of its own, if its siblings are."""
    indent = parent.text if parent.text and parent.text.isspace() else None
    element.tail = indent
    if place and place >= len(parent):
        element.tail, parent[-1].tail = parent[-1].tail, indent
    parent.insert(place, element)


def remove(element: Element) -> None:
    parent, previous = element.getparent(), element.getprevious()
    if previous is not None:
        previous.tail = element.tail
    if parent is not None:
        parent.remove(element)
