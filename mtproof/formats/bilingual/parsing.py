"""An XML file as a stream of units, and of the text between them."""

import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NoReturn
from xml.parsers import expat

from mtproof.formats.bilingual.nodes import Excerpt, Node
from mtproof.formats.lines import TextFile
from mtproof.support.errors import InputError

MOST_MEGABYTES, MOST_ELEMENTS, MOST_LEVELS = 32, 200_000, 256
_BLOCK = 2**20
# Outside units, only these are remembered, since they describe the units that follow.
_WITH_CONTENT = ("note", "context-group", "profiles")
_REMEMBERED = ("file", "header", *_WITH_CONTENT)
_DECLARED = re.compile(rb"""<\?xml[^>]*\sencoding\s*=\s*["'](?!(?i:utf-?16|utf-?32|ucs|unicode))""")
_START_TAG = re.compile(rb"""(?:[^>"']+|"[^"]*"|'[^']*')*>""")
# XML forbids control characters, but translation tools write them, so the parser gets spaces.
_CONTROLS = bytes(x if x >= 32 or x in b"\t\n\r" else 32 for x in range(256))
_CONTROL_REFERENCE = re.compile(
    rb"&#(?:x0*(?i:[0-8bcef]|1[0-9a-f]|fff[ef])|0*(?:[0-8]|1[124-9]|2[0-9]|3[01]|6553[45]));"
)


def with_encoding(file: TextFile, encoding: str | None) -> TextFile:
    """XML names its own. A declaration that reads as ASCII is wrong if it says UTF-16."""
    with file.reading() as stream:
        start = stream.read(200)
    named = {b"<\0": "UTF-16-LE", b"\0<": "UTF-16-BE"}.get(start[:2])
    if declared := _DECLARED.match(start):
        named = re.split(rb"[\"']", start[declared.end() :])[0].decode("latin-1")
    try:
        return file.encoded_in(encoding or named)
    except InputError as error:
        raise error if encoding else file.error(1, f"{error} Give it with --encoding.") from None


def parse(file: TextFile, root: str, units: Sequence[str]) -> Iterator[str | Node]:
    """All of the file, in order. A unit's ancestors have their attributes, but no text."""
    parser = _Parser(file, root, units)
    try:
        for block in _blocks(file):
            yield from parser.feed(block)
        yield from parser.feed(b"")
    except expat.ExpatError as error:
        cause = f"this XML is damaged ({expat.ErrorString(error.code)}). Export it again."
        raise file.error(error.lineno, cause) from error


def _blocks(file: TextFile) -> Iterator[bytes]:
    codec, line = file.codec(), 1
    with file.reading() as stream:
        text = io.TextIOWrapper(stream, codec, "mtproof", "")
        try:
            while block := text.read(_BLOCK):
                while re.search(r"&[#\w]*\Z", block[-12:]) and (rest := text.read(1)):
                    block += rest
                yield block.encode()
                line += block.count("\n")
        except UnicodeEncodeError as error:  # Bytes that could not be read were marked.
            raise file.undecodable(line + block.count("\n", 0, error.start), codec) from error
        except UnicodeError as error:
            raise file.undecodable(line, codec) from error


class _Parser:
    def __init__(self, file: TextFile, root: str, units: Sequence[str]) -> None:
        self._file, self._root, self._units = file, root, units
        self._open: list[Node] = []
        self._held: Node | None = None
        self._ready: list[str | Node] = []
        self._buffer, self._offset, self._elements = bytearray(), 0, 0
        self._numbers = Counter[str]()
        self._expat = expat.ParserCreate("UTF-8")
        self._expat.specified_attributes = True
        self._expat.StartElementHandler, self._expat.EndElementHandler = self._start, self._end
        self._expat.EntityDeclHandler = self._expat.SkippedEntityHandler = self._refuse_entity

    def feed(self, block: bytes) -> list[str | Node]:
        self._buffer += block
        masked = _CONTROL_REFERENCE.sub(lambda x: b" " * len(x[0]), block.translate(_CONTROLS))
        self._expat.Parse(masked, not block)
        if not block:
            self._ready.append(self._buffer.decode())
        elif not self._held:
            self._pass_on(max(self._expat.CurrentByteIndex - self._offset, 0))
        if len(self._buffer) > MOST_MEGABYTES * 10**6:
            self._refuse(f"one unit or tag holds over {MOST_MEGABYTES} MB. Split it.")
        ready, self._ready = self._ready, []
        return ready

    def _pass_on(self, end: int) -> None:
        self._ready.append(self._take(len(self._buffer[:end].rstrip())).decode())

    def _take(self, size: int) -> bytes:
        taken = bytes(self._buffer[:size])
        del self._buffer[:size]
        self._offset += size
        return taken

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        name, place = tag.rpartition(":")[2], self._expat.CurrentByteIndex
        parent, held = self._open[-1] if self._open else None, self._held
        if not parent and name != self._root:
            self._refuse(f"this is not {self._root.upper()}: its root is <{name}>.")
        self._elements = self._elements + 1 if held else 0
        if len(self._open) == MOST_LEVELS or self._elements > MOST_ELEMENTS:
            self._refuse(
                f"the XML is nested over {MOST_LEVELS} deep, or one unit holds over "
                f"{MOST_ELEMENTS:,} elements. Split it."
            )
        if opens := not held and (name in self._units or name in _WITH_CONTENT):
            self._pass_on(place - self._offset)
        line, excerpt = self._expat.CurrentLineNumber, held.excerpt if held else Excerpt()
        node = Node(tag, name, attributes, parent, line, excerpt, place - self._offset)
        if parent and (held or name in _REMEMBERED):
            parent.children.append(node)
        if not held:
            self._numbers[name] += 1
            node.number, self._held = self._numbers[name], node if opens else None
        self._open.append(node)

    def _end(self, _: str) -> None:
        node = self._open.pop()
        if not self._held:
            return
        start_tag = _START_TAG.match(self._buffer, node.start)
        assert start_tag
        node.inner = node.close = node.end = start_tag.end()
        if self._buffer[node.inner - 2] != ord("/"):
            node.close = self._expat.CurrentByteIndex - self._offset
            node.end = self._buffer.index(b">", node.close) + 1
        if node is self._held:
            node.excerpt.raw, self._held = self._take(node.end), None
            self._ready.append(node if node.name in self._units else node.excerpt.raw.decode())

    def _refuse_entity(self, name: str, *_: Any) -> None:
        self._refuse(f"&{name}; is a custom entity, which is not expanded. Write out its text.")

    def _refuse(self, cause: str) -> NoReturn:
        raise self._file.error(self._expat.CurrentLineNumber, cause)
