"""XLIFF 1.2 and 2.x. Results go into context groups or the metadata module, and into notes."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from mtproof.formats.bilingual import XML_LANG, BilingualFile, Entry, metadata
from mtproof.formats.document import Addition
from mtproof.formats.inline import InlineText
from mtproof.formats.xml_tree import Element, insert, name_of, new_element, remove
from mtproof.support.errors import InputError
from mtproof.text.locales import LocalePair, locale_of, pair_of

_METADATA = "urn:oasis:names:tc:xliff:metadata:2.0"
_CHILDREN_IN_1 = {"source", "seg-source", "target", "context-group", "count-group", "prop-group"}
_CHILDREN_IN_1 |= {"note", "alt-trans"}
_FINISHED = {("state", "final"), ("state", "signed-off"), ("approved", "yes"), ("locked", "true")}


def _is_translatable(element: Element) -> bool:
    marks = (own.get("translate") for own in (element, *element.iterancestors()))
    return next(filter(None, marks), "yes") != "no"


def _segments_marked(element: Element | None) -> dict[str, Element | None]:
    marks = () if element is None else element.iter("{*}mrk")
    return {mark.get("mid", ""): mark for mark in marks if mark.get("mtype") == "seg"}


def _file_pair(file: Element) -> LocalePair | None:
    target = file.find(".//{*}trans-unit/{*}target")
    named = file.get("target-language") or (None if target is None else target.get(XML_LANG))
    return pair_of(file.get("source-language"), named)


class XliffFile(BilingualFile):
    @property
    def _is_version_2(self) -> bool:
        return self._root.get("version", "1").startswith("2")

    def _pairs(self, root: Element) -> Iterator[LocalePair]:
        if name_of(root) != "xliff":
            raise InputError(f"{self._file.name} is not XLIFF: its root is <{name_of(root)}>.")
        named = pair_of(root.get("srcLang"), root.get("trgLang"))
        yield from filter(None, (named, *map(_file_pair, root.iterfind("{*}file"))))

    def _units(self, root: Element) -> Iterator[Entry]:
        files = root.findall("{*}file")
        name, segments = (
            ("unit", _segments_of_2) if self._is_version_2 else ("trans-unit", _segments_of_1)
        )
        for number, file in enumerate(files, 1):
            target = locale_of(file.get("target-language", ""))
            if _file_pair(file) == self.pair or not (target and self.pair):
                for unit in filter(_is_translatable, file.iter(f"{{*}}{name}")):
                    for own in segments(unit):  # Ids are unique only within their <file>.
                        yield own._replace(id=f"{number}:{own.id}") if files[1:] else own

    def _annotate(self, unit: Entry, addition: Addition, kind: str) -> None:
        name = f"{kind}-{unit.part}" if unit.part else kind
        note = (
            f"Segment {unit.part}: {addition.note}"
            if unit.part and addition.note
            else addition.note
        )
        annotate = _annotate_2 if self._is_version_2 else _annotate_1
        annotate(unit.holder, name, metadata(addition), note)

    def _drop(self, unit: Entry) -> None:
        # A unit is a part of a document's skeleton, so it stays, and loses its translation.
        if unit.target is None or not InlineText(unit.source).text.strip():
            return
        for element in unit.target.iterancestors("{*}target", "{*}segment", "{*}trans-unit"):
            for mark in ("state", "subState", "approved"):
                element.attrib.pop(mark, "")
        if name_of(unit.target) == "mrk":
            unit.target[:], unit.target.text = [], None
        else:
            remove(unit.target)


def _is_finished(*elements: Element | None) -> bool:
    marks = (x for element in elements if element is not None for x in element.items())
    return any((str(key).rpartition("}")[2], value) in _FINISHED for key, value in marks)


def _segments_of_1(unit: Element) -> Iterator[Entry]:
    own, target = unit.get("id"), unit.find("{*}target")
    sources, targets = _segments_marked(unit.find("{*}seg-source")), _segments_marked(target)
    if not sources or (target is not None and not targets):
        sources, targets = {"": unit.find("{*}source")}, {"": target}
    several, finished = len(sources) > 1, _is_finished(unit, target)
    for part, source in sources.items():
        offers = (x for x in unit.iterfind("{*}alt-trans") if not several or x.get("mid") == part)
        name, mt = f"{own}/{part}" if several else own, _machine_translation(offers, source)
        yield Entry(name, unit, source, targets.get(part), mt, part * several, finished)


def _segments_of_2(unit: Element) -> Iterator[Entry]:
    segments, matches = unit.findall("{*}segment"), unit.findall("{*}matches/{*}match")
    taken = {segment.get("id") for segment in segments}
    for number, segment in enumerate(segments, 1):
        unnamed = f"#{number}" if str(number) in taken else str(number)
        part = (segment.get("id") or unnamed) if len(segments) > 1 else ""
        ids = {own.get("id") for own in segment.iter("*")}
        offers = (x for x in matches if not part or x.get("ref", "").rpartition("#")[2] in ids)
        name = f"{unit.get('id')}/{part}" if part else unit.get("id")
        source, target = segment.find("{*}source"), segment.find("{*}target")
        mt = _machine_translation(offers, source)
        yield Entry(name, unit, source, target, mt, part, _is_finished(segment))


def _machine_translation(offers: Iterable[Element], source: Element | None) -> Element | None:
    """The first offer that is no match from a translation memory."""
    for offer in offers:
        origin, own = f"{offer.get('origin', '')} {offer.get('type', '')}", offer.find("{*}source")
        is_fuzzy = own is not None and InlineText(own).text != InlineText(source).text
        if not is_fuzzy and not re.search(r"\btm\b|memory", origin, re.IGNORECASE):
            return offer.find("{*}target")
    return None


def _annotate_1(unit: Element, name: str, values: dict[str, str], note: str) -> None:
    for old in unit.findall("*"):
        if name in (old.get("from"), old.get("purpose", "").removeprefix("information x-")):
            remove(old)
    new = [new_element(unit, "note", note, **{"from": name})] if note else []
    if values:
        new.insert(0, new_element(unit, "context-group", purpose=f"information x-{name}"))
        for key, value in values.items():
            new[0].append(new_element(unit, "context", value, **{"context-type": f"x-{key}"}))
    namespace = etree.QName(unit).namespace
    for element in new:  # Other tools' elements must stay last.
        own = (x for x in unit if name_of(x) in _CHILDREN_IN_1)
        places = [unit.index(x) for x in own if etree.QName(x).namespace == namespace]
        insert(unit, max(places, default=-1) + 1, element)


def _annotate_2(unit: Element, name: str, values: dict[str, str], note: str) -> None:
    store_tag = f"{{{_METADATA}}}metadata"
    for parent in (*unit.findall(store_tag), *unit.findall("{*}notes")):
        for old in parent.findall("*"):
            if old.get("category") == name:
                remove(old)
        if parent.find("*") is None:  # Neither may be empty.
            remove(parent)
    if values:
        if (store := unit.find(store_tag)) is None:
            store = etree.Element(store_tag, nsmap={"mda": _METADATA})
            insert(unit, 0, store)
        group = new_element(store, "metaGroup", category=name)
        group.extend(new_element(store, "meta", value, type=key) for key, value in values.items())
        insert(store, len(store), group)
    if note:
        if (notes := unit.find("{*}notes")) is None:
            notes = new_element(unit, "notes")
            later = (x for x in unit if name_of(x) in ("originalData", "segment", "ignorable"))
            insert(unit, unit.index(next(later)), notes)
        insert(notes, len(notes), new_element(unit, "note", note, category=name))
