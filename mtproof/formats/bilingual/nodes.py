"""XML elements that know their place among a file's bytes, so a change touches nothing else."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from mtproof.formats.bilingual.spelling import quote, unescape

_ATTRIBUTE = re.compile(r"""\s+([^\s=]+)\s*=\s*("[^"]*"|'[^']*')""")


@dataclass(slots=True)
class Excerpt:
    """The UTF-8 of one unit, with the white space before it."""

    raw: bytes = b""
    changes: dict[tuple[int, int], list[str]] = field(default_factory=dict)
    """New XML for spans of the bytes. A change inside another is void."""

    def xml(self, start: int, end: int) -> str:
        return self.raw[start:end].decode()

    def insert(self, place: int, xml: str) -> None:
        self.changes.setdefault((place, place), []).append(xml)

    def changed(self) -> str:
        parts, done = list[str](), 0
        for start, end in sorted(self.changes):
            if start >= done:
                parts += self.xml(done, start), *self.changes[start, end]
                done = end
        return "".join(parts) + self.xml(done, len(self.raw))


@dataclass(slots=True, eq=False)
class Node:
    tag: str
    """With its prefix."""
    name: str
    attributes: dict[str, str]
    parent: "Node | None"
    line: int
    excerpt: Excerpt
    start: int
    inner: int = 0
    """Where the start tag ends."""
    close: int = 0
    """Where the end tag starts."""
    end: int = 0
    number: int = 0
    """Outside units, and for a unit itself: its place among the elements of its name, from 1."""
    children: list["Node"] = field(default_factory=list)
    removed: bool = False

    @property
    def prefix(self) -> str:
        return self.tag.removesuffix(self.name)

    @property
    def is_one_tag(self) -> bool:
        return self.inner == self.end

    @property
    def text(self) -> str:
        """Without that of its children."""
        starts = self.inner, *(child.end for child in self.children)
        ends = *(child.start for child in self.children), self.close
        return "".join(unescape(self.excerpt.xml(*x)) for x in zip(starts, ends, strict=True))

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def inherited(self, attribute: str) -> str:
        return next(filter(None, (node.get(attribute) for node in self.lineage())), "")

    def lineage(self) -> Iterator["Node"]:
        """Itself, and then its ancestors."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def prefix_of(self, namespace: str) -> str | None:
        declared = (x for node in self.lineage() for x in node.attributes.items())
        return next(
            (f"{k[6:]}:" for k, v in declared if v == namespace and k[:6] == "xmlns:"), None
        )

    def all(self, *names: str) -> list["Node"]:
        """Its children of those names, or of any."""
        return [x for x in self.children if not x.removed and (x.name in names or not names)]

    def find(self, *names: str) -> "Node | None":
        return next(iter(self.all(*names)), None)

    def below(self, name: str, inner_name: str) -> list["Node"]:
        return [node for child in self.all(name) for node in child.all(inner_name)]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.all():
            yield from child.walk()

    def set(self, attribute: str, value: str | None) -> None:
        """None takes the attribute away."""
        if self.attributes.get(attribute) == value:
            return
        span, xml = self._head()
        (xml,) = self.excerpt.changes.get(span, [xml])
        old = next((x for x in _ATTRIBUTE.finditer(xml) if x[1] == attribute), None)
        if value is None:
            del self.attributes[attribute]
        else:
            self.attributes[attribute] = value
        start, end = old.span(0 if value is None else 2) if old else (len(xml), len(xml))
        new = "" if value is None else f" {attribute}=" * (not old) + quote(value)
        self.excerpt.changes[span] = [xml[:start] + new + xml[end:]]

    def fill(self, xml: str) -> None:
        """In place of all that it holds."""
        if not self.is_one_tag:
            self.excerpt.changes[self.inner, self.close] = [xml]
        elif xml:
            self.excerpt.changes[self.end - 2, self.end] = [f">{xml}</{self.tag}>"]

    def add_before(self, xml: str) -> None:
        """On a line of its own, if this element is."""
        if xml:
            self.excerpt.insert(self._lead(), self.excerpt.xml(self._lead(), self.start) + xml)

    def add_after(self, xml: str) -> None:
        if xml:
            self.excerpt.insert(self.end, self.excerpt.xml(self._lead(), self.start) + xml)

    def remove(self) -> None:
        self.removed = True
        self.excerpt.changes[self._lead(), self.end] = []

    def _head(self) -> tuple[tuple[int, int], str]:
        head = self.excerpt.raw[self.start : self.inner - 1].removesuffix(b"/").rstrip()
        return (self.start, self.start + len(head)), head.decode()

    def _lead(self) -> int:
        place = self.start
        while self.excerpt.raw[place - 1 : place].isspace():
            place -= 1
        return place


def element(tag: str, xml: str, attributes: Mapping[str, str] | None = None) -> str:
    head = tag + "".join(f" {name}={quote(value)}" for name, value in (attributes or {}).items())
    return f"<{head}>{xml}</{tag}>" if xml else f"<{head}/>"
