"""The text of an element that has inline tags, and changing it around them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mtproof.corpus.unit import Tag
from mtproof.formats.bilingual.codes import ROLES, Code, Codes
from mtproof.formats.bilingual.nodes import Node
from mtproof.formats.bilingual.spelling import edited, escape, unescape
from mtproof.formats.bilingual.states import is_deleted, is_protected
from mtproof.formats.document import Revision
from mtproof.text.edits import Edit
from mtproof.text.tokens import is_han

# Each language has its own number of branches, and each branch has the codes.
_BRANCHES = re.compile(r"\{\s*\w+\s*,\s*(plural|select|selectordinal)\s*,")


class _Run(NamedTuple):
    """The text between two tags."""

    span: tuple[int, int]
    start: int
    end: int
    protected: bool


class _Mark(NamedTuple):
    code: Code
    position: int
    xml: str
    part_of: Node | None
    """The element, if the tag is not all of it."""


class InlineText:
    def __init__(
        self, node: Node | None, data: Mapping[str, str] | None = None, held: set[str] | None = None
    ) -> None:
        """`held` has the open markers of protected text, which may reach into later segments."""
        self.node, self.codes = node, Codes(data or {})
        self._held = set() if held is None else held
        self._runs: list[_Run] = []
        """One more than the marks, which lie between them."""
        self._marks: list[_Mark] = []
        self._parts, self._length, self._since = [""], 0, 0
        self._spaced = set[str]()
        self.protected: list[tuple[int, int]] = []
        if node and not node.is_one_tag:
            self._read(node, False)
        self.text = "".join(self._parts)

    def _read(self, node: Node, protected: bool) -> None:
        place = node.inner
        for child in node.children:
            self._add_run(node, (place, child.start), protected)
            self._read_tag(child, protected)
            place = child.end
        self._add_run(node, (place, node.close), protected)

    def _read_tag(self, node: Node, protected: bool) -> None:
        xml, role = node.excerpt.xml, ROLES.get(node.name)
        flows = [x for x in node.all("sub") if not x.is_one_tag] if role else [node]
        if is_deleted(node) or node.is_one_tag or not flows:
            if node.name == "sm" and is_protected(node):
                self._held.add(node.get("id"))
            elif node.name == "em":
                self._held.discard(node.get("startRef"))
            elif node.get("xid").startswith("lockTU"):  # Trados keeps locked text in another unit.
                self.protected.append((self._length, self._length))
            code = self.codes.add(node, role or "open")
            if not role:
                self.codes.add(node, "close")
                code = code._replace(role="whole", key=f"empty {code.key}")
            self._add_mark(code, xml(node.start, node.end), None)
            return
        code, place = self.codes.add(node, role or "open"), node.start
        if role:  # Its text, such as an image's description, is read where it stands.
            code = code._replace(role="open", parts="always")
        for number, flow in enumerate(flows):
            later = code._replace(role="whole", key=f"{code.key} {number}")
            self._add_mark(later if number else code, xml(place, flow.inner), node)
            self._read(flow, protected or is_protected(flow))
            place = flow.close
        last = code._replace(role="close", key=f"{code.key} end") if role else None
        self._add_mark(last or self.codes.add(node, "close"), xml(place, node.end), node)

    def _add_mark(self, code: Code, xml: str, part_of: Node | None) -> None:
        self._marks.append(_Mark(code, self._length, xml, part_of))

    def _add_run(self, node: Node, span: tuple[int, int], protected: bool) -> None:
        if text := unescape(node.excerpt.xml(*span)):
            codes = [mark.code for mark in self._marks[self._since :]]
            if _is_space(codes, self._parts[-1], text):
                self._spaced.update(code.key for code in codes)
                self._parts.append(" ")
                self._length += 1
            self._parts.append(text)
            self._since = len(self._marks)
        run = _Run(span, self._length, self._length + len(text), protected or bool(self._held))
        self._runs.append(run)
        self._length = run.end
        if run.protected and text:
            self.protected.append((run.start, run.end))

    @property
    def tags(self) -> tuple[Tag, ...]:
        return tuple(Tag(x.position, x.code.role, x.code.key, x.code.label) for x in self._marks)

    @property
    def runs(self) -> list[tuple[int, int]] | None:
        if len(self._runs) == 1 and not self.protected:
            return None
        return [(run.start, run.end) for run in self._runs if not run.protected]

    @property
    def is_all_protected(self) -> bool:
        free = (self.text[x.start : x.end].strip() for x in self._runs if not x.protected)
        return bool(self.protected and self.text.strip()) and not any(free)

    def differs_from(self, source: "InlineText") -> bool:
        """In its codes."""
        if not self.text or not (self._marks or source._marks):
            return False
        return self.codes.differ_from(source.codes, bool(_BRANCHES.search(source.text)))

    def clear(self) -> None:
        """Codes stay only if another segment holds one's partner."""
        assert self.node
        kept = () if self.codes.are_paired else self._marks
        self.node.fill("".join(mark.xml for mark in kept))

    def apply(self, edits: Iterable[Edit], codec: str) -> None:
        """Each edit must lie within one of the `runs`."""
        assert self.node
        within = defaultdict[_Run, list[Edit]](list)
        for edit in edits:
            free = (x for x in self._runs if not x.protected)
            run = next(x for x in free if x.start <= edit.start and edit.end <= x.end)
            within[run].append(
                replace(edit, start=edit.start - run.start, end=edit.end - run.start)
            )
        excerpt = self.node.excerpt
        for run, own in within.items():
            excerpt.changes[run.span] = [edited(excerpt.xml(*run.span), own, codec)]

    def revised(self, revision: Revision, source: "InlineText", codec: str) -> str | None:
        """The element's new content, or None if it is the same. A ValueError says what is wrong."""
        places = [(tag.key, tag.position) for tag in revision.tags]
        if (revision.text, places) == (self.text, [(x.key, x.position) for x in self.tags]):
            return None
        marks = _chosen(revision, {x.code.key: x for x in (*source._marks, *self._marks)})
        ends = [0, *(tag.position for tag in revision.tags), len(revision.text)]
        texts = [revision.text[a:b] for a, b in pairwise(ends)]
        before, codes = "", list[Code]()
        for number, text in enumerate(texts):  # A space that stood for a code is not written.
            codes += [marks[number - 1].code] if number else []
            was_space = not self._spaced.isdisjoint(code.key for code in codes)
            if was_space and text[:1] == " " and _is_space(codes, before, text[1:]):
                texts[number] = text[1:]
            before, codes = (text, []) if text else (before, codes)
        new = dict(zip(["", *(mark.code.key for mark in marks)], texts, strict=True))
        old = dict(zip(["", *(x.code.key for x in self._marks)], self._runs, strict=False))
        raws = {key: self.node.excerpt.xml(*x.span) for key, x in old.items() if self.node}
        for key, run in old.items():
            if run.protected and new.get(key) != unescape(raws[key]):
                raise ValueError(f"{self.text[run.start : run.end]!r} is protected, and must stay")
        tags = "", *(mark.xml for mark in marks)
        spelled = (_respelled(raws.get(key, ""), text, codec) for key, text in new.items())
        return "".join(tag + text for tag, text in zip(tags, spelled, strict=True))


def _chosen(revision: Revision, marks: dict[str, _Mark]) -> list[_Mark]:
    chosen, opened, place = [], list[Node | None]([None]), 0
    for tag in revision.tags:
        if not (mark := marks.pop(tag.key, None)) or not place <= tag.position <= len(
            revision.text
        ):
            raise ValueError(f"the tag {tag.label} is unknown, repeated or out of place")
        if mark.part_of and mark.code.role == "open":
            opened.append(mark.part_of)
        elif mark.part_of and opened[-1] is not mark.part_of:
            raise ValueError(f"the tag {tag.label} crosses another, or has not been opened")
        elif mark.part_of and mark.code.role == "close":
            opened.pop()
        chosen.append(mark)
        place = tag.position
    if opened[-1]:
        raise ValueError("a tag is not closed")
    return chosen


def _respelled(raw: str, text: str, codec: str) -> str:
    old = unescape(raw)
    if text == old:
        return raw
    return edited(raw, [Edit(0, len(old), text, 1)], codec) if "<" in raw else escape(text)


def _is_space(codes: Iterable[Code], before: str, after: str) -> bool:
    kinds, sides = {code.parts for code in codes}, (before[-1:], after[:1])
    if "always" in kinds:
        return all(side.strip() for side in sides)
    return "letters" in kinds and all(x.isalnum() and not is_han(x) for x in sides)
