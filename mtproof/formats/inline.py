"""The text of an element that has inline tags, and editing it around them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mtproof.formats.xml_tree import Element, name_of
from mtproof.text.edits import Edit
from mtproof.text.tokens import is_han

# These stand for the original document's formatting, and whatever they hold is not text.
_CODES = {"bpt", "ept", "it", "ph", "ut", "x", "bx", "ex", "sc", "ec"}
_WHOLE_CODES = {"ph", "ut", "x"}
_WRAPPERS = {"g", "pc", "hi"}
_OPENING, _CLOSING = {"bpt", "bx", "sc"}, {"ept", "ex", "ec"}
_MARKUP_NAME = re.compile(r"</?[\w:.-]+")


class _Run(NamedTuple):
    element: Element
    is_tail: bool
    start: int
    end: int


class InlineText:
    def __init__(self, element: Element | None) -> None:
        self.tags = Counter[str]()
        self._opened, self._closed_early = set[str](), set[str]()
        self._runs: list[_Run] = []
        self._has_children = element is not None and len(element) > 0
        parts: list[str] = []
        length, parted = 0, False
        for node, is_tail, text in () if element is None else self._pieces(element):
            if text is None:
                parted = True
                continue
            # A code between two letters is mostly a line break or a variable.
            if text and parted and parts and _is_letter(parts[-1][-1]) and _is_letter(text[0]):
                parts.append(" ")
                length += 1
            if node is not None:
                self._runs.append(_Run(node, is_tail, length, length + len(text)))
            if text:
                parts.append(text)
                length, parted = length + len(text), False
        self.text = "".join(parts)

    def _pieces(self, element: Element) -> Iterator[tuple[Element | None, bool, str | None]]:
        yield element, False, element.text or ""
        for child in element:
            name = name_of(child)
            if name in _CODES | _WRAPPERS:
                self._count(name, child)
            if name == "cp":  # XLIFF 2's spelling of a control character
                yield None, False, " "
            elif name in _WHOLE_CODES:
                yield None, False, None
            elif name and name not in _CODES and child.get("mtype") != "x-sdl-deleted":
                protected = child.get("mtype") == "protected" or child.get("translate") == "no"
                for node, is_tail, text in self._pieces(child):
                    yield None if protected else node, is_tail, text
            yield child, True, child.tail or ""

    def _count(self, name: str, tag: Element) -> None:
        # The rest of a paired code, such as a link's title, may be translated.
        markup = "".join(_MARKUP_NAME.findall(tag.text or "")) if name in _CODES else ""
        whole = tag.text if name in _WHOLE_CODES else None
        self.tags[f"{name} {whole or tag.get('id', '') + markup}"] += 1
        pair = next(filter(None, map(tag.get, ("rid", "startRef", "i", "id"))), "")
        if name in _OPENING:
            self._opened.add(pair)
            if pair in self._closed_early:
                self.tags["closed before it opens"] += 1
        elif name in _CLOSING and pair not in self._opened:
            self._closed_early.add(pair)

    @property
    def runs(self) -> list[tuple[int, int]] | None:
        return [(run.start, run.end) for run in self._runs] if self._has_children else None

    def apply(self, edits: Iterable[Edit]) -> None:
        """Each edit must lie within one run."""
        for edit in sorted(edits, key=lambda edit: (edit.start, edit.end), reverse=True):
            run = next(x for x in self._runs if x.start <= edit.start and edit.end <= x.end)
            place = "tail" if run.is_tail else "text"
            old = getattr(run.element, place) or ""
            new = old[: edit.start - run.start] + edit.text + old[edit.end - run.start :]
            setattr(run.element, place, new)


def _is_letter(character: str) -> bool:
    return character.isalnum() and not is_han(character)
