"""XLIFF 1.1, 1.2 and 2.x, with the dialects of Trados, memoQ and Phrase."""

import re
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import starmap

from mtproof.formats.bilingual.base import BilingualFile, Entry, Results, Revised
from mtproof.formats.bilingual.nodes import Node, element
from mtproof.formats.bilingual.pairs import choose
from mtproof.formats.bilingual.states import set_in_memoq_or_phrase, set_in_trados
from mtproof.formats.bilingual.xliff_results import annotate_1, annotate_2
from mtproof.formats.bilingual.xliff_segments import marked_segments, segments_of_1, segments_of_2
from mtproof.formats.document import Addition
from mtproof.support.errors import InputError
from mtproof.support.progress import report
from mtproof.text.locales import agree, locale_of, pair_of

_KEY = re.compile(r"[a-z][a-z0-9-]*([._]+[a-z0-9-]+)+", re.IGNORECASE)


def _is_version_2(unit: Node) -> bool:
    return unit.name == "unit"


def _is_translatable(unit: Node) -> bool:
    return unit.inherited("translate").strip().lower() != "no"


def _languages(unit: Node) -> tuple[str, str]:
    if _is_version_2(unit):
        return unit.inherited("srcLang"), unit.inherited("trgLang")
    source, target = unit.inherited("source-language"), unit.inherited("target-language")
    own = pair_of(source, "".join(x.get("xml:lang") for x in unit.all("target")))
    named = locale_of(target)
    # A target that was copied from its source may still name the source's language.
    if own and not (named and (agree(own.target, named) or agree(*own))):
        target = own.target
    return source, target


def _has_key_as_source(unit: Node) -> bool:
    holder = unit.find("segment") or unit
    texts = [x.text.strip() for x in holder.all("source", "target")]
    return bool(texts and _KEY.fullmatch(texts[0])) and texts[0] not in texts[1:]


class XliffFile(BilingualFile):
    root, unit_names = "xliff", ("trans-unit", "unit")
    keeps_dropped_rows = True

    def _survey(self) -> None:
        found, keys, unit = Counter[tuple[str, str]](), Counter[bool](), None
        for unit in self._nodes():
            found[_languages(unit)] += 1
            keys[_has_key_as_source(unit)] += 1
        pairs = filter(None, starmap(pair_of, found))
        self.pair, self._pairs = choose(self._file.name, pairs, self._options.pair)
        self._read = {codes for codes in found if self._is_of_pair(*codes)}
        if found and not self._read:
            held = ", ".join(":".join(code or "?" for code in codes) for codes in found)
            raise InputError(f"{self._file.name} holds {held}, not {self.pair}. Check -l.")
        if count := sum(n for codes, n in found.items() if codes not in self._read):
            report(f"Passing over {count} units that are not in {self.pair}.")
        self._has_files = bool(unit and [*unit.lineage()][-1].all("file")[1:])
        if keys[True] > keys[False]:
            warnings.warn(
                f"Most sources in {self._file.name} are keys, not text, so their scores mean "
                "nothing. Export the file with the source language's text in <source>.",
                stacklevel=2,
            )

    def _is_of_pair(self, source: str, target: str) -> bool:
        """A part that does not name both its languages is, unless what it says shows otherwise."""
        if self._pairs and locale_of(source) and target.strip():
            return pair_of(source, target) in self._pairs
        named = locale_of(source), locale_of(target) if target != source else None
        return all(not x or agree(x, y) for x, y in zip(named, self.pair or (), strict=False))

    def _entries(self, unit: Node) -> Iterator[Entry]:
        if _languages(unit) in self._read and _is_translatable(unit):
            file = next((x.number for x in unit.lineage() if x.name == "file"), 0)
            for entry in (segments_of_2 if _is_version_2(unit) else segments_of_1)(unit):
                if self._has_files:  # Ids are unique only within their <file>.
                    entry.id = f"{file}:{entry.id}"
                yield entry

    def _annotate(self, unit: Node, rows: Sequence[Results]) -> None:
        (annotate_2 if _is_version_2(unit) else annotate_1)(unit, rows)

    def _drop(self, unit: Node, entries: Sequence[Entry], all_of_them: bool) -> None:
        # A unit is a part of a document's skeleton, so it stays, and loses its translation.
        entries = [x for x in entries if x.target.node and x.source.text.strip()]
        if not entries:
            return
        needs_target = all_of_them and set_in_memoq_or_phrase(unit, reviewed=False)
        for entry in entries:
            target = entry.target.node
            assert target
            if _is_version_2(unit):
                _set_state(entry.states[0], None)
                needs_target = bool(target.get("order")) or not entry.target.codes.are_paired
            else:
                set_in_trados(entry.states, reviewed=False, changed=True)
            if needs_target or target.name == "mrk":
                entry.target.clear()
            else:
                target.remove()
        for target in unit.all("target") if all_of_them else ():
            _set_state(target, None)
        self._annotate(unit, [Results(entry, Addition()) for entry in entries])

    def _revise(self, unit: Node, rows: Sequence[Revised], completes: bool) -> None:
        missing = {x.entry.source.node: x.xml for x in rows if x.xml and not x.entry.target.node}
        tag, reviewed = f"{unit.prefix}target", [x for x in rows if x.reviewed]
        if _is_version_2(unit):
            for source, xml in missing.items():
                if source:
                    source.add_after(element(tag, xml))
            for row in reviewed:
                _set_state(row.entry.states[0], "reviewed")
            return
        for row in reviewed:
            set_in_trados(row.entry.states, reviewed=True, changed=row.xml is not None)
        target, state = unit.find("target"), {}
        if completes and not rows[0].entry.states:
            if not set_in_memoq_or_phrase(unit, reviewed=True):
                unit.set("approved", "yes")
            state = {"state": "signed-off"}
            if target:
                _set_state(target, state["state"])
        if missing and target:
            marks = (_refilled(mark, xml) for mark, xml in missing.items() if mark)
            unit.excerpt.insert(target.close, "".join(marks))
        elif missing:
            last = unit.all("source", "seg-source")[-1]
            last.add_after(element(tag, _new_target(last, missing), state))


def _set_state(node: Node, state: str | None) -> None:
    node.set("state", state)
    node.set("subState", None)
    node.set("state-qualifier", None)


def _refilled(mark: Node, xml: str) -> str:
    return element(mark.tag, xml, mark.attributes)


def _new_target(source: Node, texts: dict[Node | None, str]) -> str:
    """Its segments are marked as the source's are."""
    if not (marks := marked_segments(source)):
        return "".join(texts.values())
    parts, place = list[str](), source.inner
    for mark in marks.values():
        parts += source.excerpt.xml(place, mark.start), _refilled(mark, texts.get(mark, ""))
        place = mark.end
    return "".join(parts) + source.excerpt.xml(place, source.close)
