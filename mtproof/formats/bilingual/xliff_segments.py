"""The segments of one XLIFF unit, and all that the file says of each."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import takewhile

from mtproof.formats.bilingual.base import SCORED, Entry
from mtproof.formats.bilingual.inline import InlineText
from mtproof.formats.bilingual.nodes import Node
from mtproof.formats.bilingual.states import is_confirmed_in_phrase, is_locked, is_protected
from mtproof.text.locales import agree, locale_of

_ENGINE = re.compile(r"MT\b|(?i:(?<![a-z])[ns]?mt(?![a-z])|machine|deepl|google|translator)")
_MEMORY = re.compile(r"TM\b|(?i:(?<![a-z])(sdl)?t[mb]x?(?![a-z])|memory|glossary|fuzzy)")


def marked_segments(node: Node | None) -> dict[str, Node]:
    marks = node.walk() if node else ()
    return {x.get("mid"): x for x in marks if x.name == "mrk" and x.get("mtype") == "seg"}


def segments_of_1(unit: Node) -> Iterator[Entry]:
    target, name = unit.find("target"), unit.get("id")
    sources: dict[str, Node | None] = {**marked_segments(unit.find("seg-source"))}
    targets: dict[str, Node | None] = {**marked_segments(target)}
    if whole := not sources or bool(target and not targets):
        sources, targets = {"": unit.find("source")}, {"": target}
    several, states = len(sources) > 1, unit.below("seg-defs", "seg")
    trados = {state.get("id").replace(" ", "_x0020_"): [state] for state in states}
    locked = is_confirmed_in_phrase(unit) or is_locked(
        (*unit.lineage(), *unit.below("segment-metadata", "status"), *filter(None, [target]))
    )
    offers = defaultdict[str, list[Node]](list)
    for offer in unit.all("alt-trans"):
        offers[offer.get("mid") * several].append(offer)
    notes, context, limit = _notes(unit), _context(unit), None if several else _limit_in_1(unit)
    for part, node in sources.items():
        source, text = InlineText(node), InlineText(targets.get(part))
        own = states if whole else trados.get(part.replace(" ", "_x0020_"), [])
        marks = [x for side in (node, text.node) if side for x in _up_to(side, unit)]
        yield Entry(
            f"{name}/{part}" if several else name or unit.number,
            source,
            text,
            locked=locked or _is_held(text, *own, *marks),
            suggestion=_machine_translation(offers[part * several], source),
            part=part * several,
            states=own,
            notes=notes,
            context=context,
            max_length=limit,
        )


def segments_of_2(unit: Node) -> Iterator[Entry]:
    name, segments, held = unit.get("id"), unit.all("segment"), set[str]()
    several, taken = len(segments) > 1, {segment.get("id") for segment in segments}
    data = {x.get("id"): x.text for x in unit.below("originalData", "data")}
    offers = defaultdict[str, list[Node]](list)
    for match in unit.below("matches", "match"):
        if match.get("type") == "mt" and match.get("reference") != "yes":
            offers[re.split("[#=]", match.get("ref"))[-1] * several].append(match)
    locked, number = is_locked(unit.lineage()), 0
    notes, context, limit = _notes(unit), _context(unit), None if several else _limit_in_2(unit)
    for segment in unit.all("segment", "ignorable"):
        text = InlineText(segment.find("target"), data, held)
        if segment.name == "ignorable":
            continue
        number += 1
        unnamed = f"#{number}" if str(number) in taken else str(number)
        part = (segment.get("id") or unnamed) * several
        ids = dict.fromkeys(x.get("id") for x in segment.walk() if x.get("id")) if several else [""]
        yield Entry(
            f"{name}/{part}" if part else name or unit.number,
            InlineText(segment.find("source"), data),
            text,
            locked=locked or _is_held(text, segment, *segment.all("target")),
            suggestion=next((x.find("target") for own in ids for x in offers[own]), None),
            part=part,
            states=[segment],
            notes=notes,
            context=context,
            max_length=limit,
        )


def _up_to(node: Node, unit: Node) -> Iterator[Node]:
    return takewhile(lambda x: x is not unit, node.lineage())


def _is_held(text: InlineText, *marks: Node) -> bool:
    return is_locked(marks) or any(map(is_protected, marks)) or text.is_all_protected


def _machine_translation(offers: Iterable[Node], source: InlineText) -> Node | None:
    """A proposal that names an engine, or else one that shows no sign of a memory."""
    unnamed = None
    for offer in offers:
        own, target = offer.find("source"), offer.find("target")
        if not target or offer.get("alttranstype") not in ("", "proposal", "accepted"):
            continue
        language = locale_of(target.get("xml:lang") or offer.get("xml:lang"))
        wanted = locale_of(offer.inherited("target-language"))
        is_foreign = language and wanted and not agree(language, wanted)
        if (
            is_foreign
            or not InlineText(target).text
            or (own and InlineText(own).text != source.text)
        ):
            continue
        origin = " ".join(
            (*map(offer.get, ("origin", "tool", "tool-id")), target.get("state-qualifier"))
        )
        if _ENGINE.search(origin):
            return target
        if not (unnamed or _MEMORY.search(origin) or offer.get("match-quality")):
            unnamed = target
    return unnamed


def _around(unit: Node, name: str) -> Iterator[Node]:
    """Those of the unit, its groups and its file."""
    return (x for node in unit.lineage() if node.parent for x in node.all(name))


def _notes(unit: Node) -> tuple[str, ...]:
    notes = *_around(unit, "note"), *unit.below("notes", "note")
    theirs = (x for x in notes if not (x.get("from") or x.get("category")).startswith(SCORED))
    return tuple(filter(None, (note.text.strip() for note in theirs)))


def _context(unit: Node) -> str:
    groups = _around(unit, "context-group")
    theirs = (
        x for x in groups if SCORED not in x.get("purpose") and x.get("purpose") != "location"
    )
    texts = (context.text.strip() for group in theirs for context in group.all("context"))
    return unit.get("resname") or unit.get("name") or "\n".join(filter(None, texts))


def _limit_in_1(unit: Node) -> int | None:
    in_characters = unit.inherited("size-unit") == "char"  # It is in pixels by default.
    return _number(unit.get("mq:maxlengthchars")) or _number(
        unit.inherited("maxwidth") * in_characters
    )


def _limit_in_2(unit: Node) -> int | None:
    profiles = (x.get("generalProfile") for x in _around(unit, "profiles"))
    sizes = (value for name, value in unit.attributes.items() if name.endswith(":sizeRestriction"))
    return _number(next(sizes, "").rpartition(",")[2]) if "xliff:codepoints" in profiles else None


def _number(text: str) -> int | None:
    return int(text) or None if text.isdecimal() else None
