"""XLIFF 1.2 and 2.x. Results go into context groups or the metadata module, and into notes."""

from collections.abc import Iterator

from lxml import etree

from mtproof.corpus.documents.bilingual import XML_LANG, BilingualFile, Unit, metadata, pair_of
from mtproof.corpus.documents.document import Addition
from mtproof.corpus.documents.xml_tree import Element, insert, name_of, new_element, remove
from mtproof.support.errors import InputError
from mtproof.text.languages import LanguagePair

_METADATA = "urn:oasis:names:tc:xliff:metadata:2.0"
_CHILDREN_IN_1 = {"source", "seg-source", "target", "context-group", "count-group", "prop-group"}
_CHILDREN_IN_1 |= {"note", "alt-trans"}


def _is_translatable(element: Element) -> bool:
    marks = (own.get("translate") for own in (element, *element.iterancestors()))
    return next(filter(None, marks), "yes") != "no"


def _segments_marked(element: Element | None) -> dict[str, Element]:
    marks = () if element is None else element.iter("{*}mrk")
    return {mark.get("mid", ""): mark for mark in marks if mark.get("mtype") == "seg"}


def _file_pair(file: Element) -> LanguagePair | None:
    target = file.find(".//{*}trans-unit/{*}target")
    named = file.get("target-language") or (None if target is None else target.get(XML_LANG))
    return pair_of(file.get("source-language"), named)


class XliffFile(BilingualFile):
    @property
    def _is_version_2(self) -> bool:
        return self._root.get("version", "1").startswith("2")

    def _pairs(self, root: Element) -> Iterator[LanguagePair]:
        if name_of(root) != "xliff":
            raise InputError(f"{self._file.name} is not XLIFF: its root is <{name_of(root)}>.")
        named = pair_of(root.get("srcLang"), root.get("trgLang"))
        yield from filter(None, (named, *map(_file_pair, root.iterfind("{*}file"))))

    def _units(self, root: Element) -> Iterator[Unit]:
        for file in root.iterfind("{*}file"):
            if self._is_version_2:
                for unit in filter(_is_translatable, file.iter("{*}unit")):
                    yield from _segments_of_2(unit)
            elif _file_pair(file) in (None, self.pair):
                for unit in filter(_is_translatable, file.iter("{*}trans-unit")):
                    yield from _segments_of_1(unit)

    def _annotate(self, unit: Unit, addition: Addition, kind: str) -> None:
        name = f"{kind}-{unit.part}" if unit.part else kind
        note = f"Segment {unit.part}: {addition.note}" if unit.part else addition.note
        annotate = _annotate_2 if self._is_version_2 else _annotate_1
        annotate(unit.holder, name, metadata(addition), note)

    def _drop(self, unit: Unit) -> None:
        # A unit is a part of a document's skeleton, so it stays, and loses its translation.
        if unit.target is not None and name_of(unit.target) == "mrk":
            unit.target[:], unit.target.text = [], None
        elif unit.target is not None:
            if (segment := unit.target.getparent()) is not None:
                etree.strip_attributes(segment, "state", "subState", "approved")
            remove(unit.target)


def _segments_of_1(unit: Element) -> Iterator[Unit]:
    own, target = unit.get("id"), unit.find("{*}target")
    alternatives = sorted(unit.iterfind("{*}alt-trans"), key=_is_not_mt)

    def suggestion(part: str | None) -> Element | None:
        return next((x.find("{*}target") for x in alternatives if x.get("mid") == part), None)

    sources, targets = _segments_marked(unit.find("{*}seg-source")), _segments_marked(target)
    if not sources or (target is not None and not targets):
        yield Unit(own, unit, unit.find("{*}source"), target, suggestion(None))
    elif len(sources) == 1:
        ((part, source),) = sources.items()
        found = suggestion(part) if suggestion(None) is None else suggestion(None)
        yield Unit(own, unit, source, targets.get(part), found)
    else:
        for part, source in sources.items():
            yield Unit(f"{own}/{part}", unit, source, targets.get(part), suggestion(part), part)


def _is_not_mt(alternative: Element) -> bool:
    origin = alternative.get("origin", "").lower()
    return "mt" not in origin and "machine" not in origin and alternative.get("type") != "mt"


def _segments_of_2(unit: Element) -> Iterator[Unit]:
    segments = unit.findall("{*}segment")
    matches = sorted(unit.iterfind("{*}matches/{*}match"), key=_is_not_mt)
    for number, segment in enumerate(segments, 1):
        part = (segment.get("id") or str(number)) if len(segments) > 1 else ""
        ids = {own.get("id") for own in segment.iter()}
        own = (x for x in matches if not part or x.get("ref", "").rpartition("#")[2] in ids)
        suggestion = next((match.find("{*}target") for match in own), None)
        name = f"{unit.get('id')}/{part}" if part else unit.get("id")
        yield Unit(
            name, unit, segment.find("{*}source"), segment.find("{*}target"), suggestion, part
        )


def _annotate_1(unit: Element, name: str, values: dict[str, str], note: str) -> None:
    for old in list(unit):
        if name in (old.get("from"), old.get("purpose", "").removeprefix("information x-")):
            remove(old)
    new = [new_element(unit, "note", note, **{"from": name})]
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
    if values:
        if (store := unit.find(f"{{{_METADATA}}}metadata")) is None:
            store = etree.Element(f"{{{_METADATA}}}metadata", nsmap={"mda": _METADATA})
            insert(unit, 0, store)
        group = new_element(store, "metaGroup", category=name)
        group.extend(new_element(store, "meta", value, type=key) for key, value in values.items())
        _replace(store, group)
    if (notes := unit.find("{*}notes")) is None:
        notes = new_element(unit, "notes")
        later = (x for x in unit if name_of(x) in ("originalData", "segment", "ignorable"))
        insert(unit, unit.index(next(later)), notes)
    _replace(notes, new_element(unit, "note", note, category=name))


def _replace(parent: Element, element: Element) -> None:
    for old in [x for x in parent if x.get("category") == element.get("category")]:
        remove(old)
    insert(parent, len(parent), element)
