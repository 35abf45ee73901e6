"""How each translation tool marks what is locked, signed off, or not yet translated."""

import re
from collections.abc import Iterable, Sequence

from mtproof.formats.bilingual.nodes import Node

MEMOQ, PHRASE = "MQXliff", "http://www.memsource.com/mxlf/2.0"
# Attributes, in lower case and without their prefixes. A translator's own confirmation is not
# a sign-off, since such work is still to be reviewed.
_LOCKED = re.compile(
    r"""(state|substate|status)=(x-|\w+:)?(final|signed-off|reviewed|approved|locked)
    | (approved|locked)=(yes|true|1|locked)
    | (conf|confirmationlevel)=approved.* | locktype=.+    # Trados
    | status=(proofread|reviewer\dconfirmed)               # memoQ
    | lock_status=locked | translation_status=finished     # WorldServer""",
    re.VERBOSE,
)
_PROTECTED = re.compile(r"translate=no|mtype=(protected|x-sdl-locked)")
_DELETED = re.compile(r"mtype=x-sdl-deleted|tctype=del")


def _has(pattern: re.Pattern[str], marks: Iterable[tuple[str, str]]) -> bool:
    return any(pattern.fullmatch(f"{k.rpartition(':')[2]}={v.strip()}".lower()) for k, v in marks)


def locks(marks: Iterable[tuple[str, str]]) -> bool:
    return _has(_LOCKED, marks)


def is_locked(nodes: Iterable[Node]) -> bool:
    return any(locks(node.attributes.items()) for node in nodes)


def is_protected(node: Node) -> bool:
    return _has(_PROTECTED, node.attributes.items())


def is_deleted(node: Node) -> bool:
    """Whether it is a tracked deletion."""
    return _has(_DELETED, node.attributes.items())


def is_confirmed_in_phrase(unit: Node) -> bool:
    """Phrase numbers a job's steps, and a unit names the step in which it was confirmed."""
    prefix = unit.prefix_of(PHRASE) or "m:"
    step, level = unit.inherited(f"{prefix}confirmed"), unit.inherited(f"{prefix}level")
    last = int(level) if level.isdecimal() else 1
    return step == "true" or (step.isdecimal() and int(step) >= last)


def set_in_trados(segments: Sequence[Node], reviewed: bool, changed: bool) -> None:
    for segment in segments:
        segment.set("conf", "ApprovedTranslation" if reviewed else None)
        if changed:  # It no longer comes from a memory or an engine.
            segment.set("origin", "interactive" if reviewed else None)
            for attribute in ("origin-system", "percent", "text-match"):
                segment.set(attribute, None)


def set_in_memoq_or_phrase(unit: Node, reviewed: bool) -> bool:
    """Returns whether the unit is of either."""
    memoq, phrase = unit.prefix_of(MEMOQ), unit.prefix_of(PHRASE)
    if in_memoq := bool(memoq and unit.get(f"{memoq}status")):
        unit.set(f"{memoq}status", "Reviewer1Confirmed" if reviewed else "NotStarted")
    if in_phrase := bool(phrase and unit.get(f"{phrase}confirmed")):
        unit.set(
            f"{phrase}confirmed", (unit.inherited(f"{phrase}level") or "1") if reviewed else "0"
        )
    return in_memoq or in_phrase
