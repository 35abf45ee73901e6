"""Inline codes, which stand for the original document's formatting, and when two are the same."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Literal, NamedTuple

from mtproof.formats.bilingual.nodes import Node

Role = Literal["open", "close", "whole"]
# What these hold is not text.
ROLES: dict[str, Role] = {
    **dict.fromkeys(("bpt", "bx", "sc", "sm"), "open"),
    **dict.fromkeys(("ept", "ex", "ec", "em"), "close"),
    **dict.fromkeys(("ph", "x", "ut", "it", "cp"), "whole"),
}
_COUNTED = {*ROLES, "g", "pc", "hi"} - {"sm", "em", "cp"}
_MARKUP_NAME = re.compile(r"</?[\w:.-]+")
_BREAK_TYPE = re.compile(r"(x-|xlf:)?(html-)?(lb|pb|cb|br|tab|p|li|line-?break)", re.IGNORECASE)
_BREAK = re.compile(
    r"(<|&lt;)/?(\w+:)?(br|p|div|li|h[1-6r]|t[dhr]|d[dt]|tab|cr)\b|\\(n|t|par|line|tab)\b|^\s+$",
    re.IGNORECASE,
)
_LONGEST_LABEL = 30


class Code(NamedTuple):
    role: Role
    key: str
    label: str
    parts: Literal["", "letters", "always"]
    """When it stands for a space between its neighbours."""


class Codes:
    """Those of one source or translation."""

    def __init__(self, data: Mapping[str, str]) -> None:
        """`data` is XLIFF 2's original data, by id."""
        self._data = data
        self._traits = defaultdict[str, Counter[tuple[str, str]]](Counter)
        self._keys = Counter[tuple[str, bool]]()
        self._opened: dict[str, tuple[str, str]] = {}
        self._closed_early = set[str]()

    @property
    def are_paired(self) -> bool:
        """Whether none opens or closes in another segment."""
        return not (self._opened or self._closed_early)

    def add(self, node: Node, role: Role) -> Code:
        side = {"open": "Start", "close": "End"}.get(role, "")
        reference = node.get("dataRef") or node.get(f"dataRef{side}")
        own = node.text if node.name in ROLES else ""
        content = own or self._data.get(reference, reference)
        # The rest of a paired code, such as a link's title, may be translated.
        is_literal = role == "whole" and node.name != "it" and not node.children
        markup = content if is_literal or reference else "".join(_MARKUP_NAME.findall(content))
        name, key = self._identify(node, role, own if is_literal else "", markup)
        kind = node.get("ctype") or node.get("subType") or node.get("type")
        if node.name in _COUNTED:
            self._traits[""][role, name] += 1
            traits = {"markup": markup} | (
                {} if role == "close" else {"x": node.get("x"), "type": kind}
            )
            for trait, value in traits.items():
                if value:
                    self._traits[f"{role} {trait} {name}"][trait, value] += 1
        shown = content or node.get("equiv-text") or node.get(f"disp{side}") or node.get("disp")
        short = node.get("id") or node.get("startRef") or node.get("i") or node.name
        plain = {"open": f"<{short}>", "close": f"</{short}>", "whole": f"<{short}/>"}[role]
        label = shown if shown.strip() and len(shown) <= _LONGEST_LABEL else plain
        if node.name == "cp" or _BREAK_TYPE.fullmatch(kind) or _BREAK.search(shown):
            return Code(role, f"{role} {key}", label, "always")
        # Between two letters, a lone code is mostly a line break or a variable.
        is_lone = node.name in ("ph", "x", "ut")
        return Code(role, f"{role} {key}", label, "letters" if is_lone else "")

    def _identify(self, node: Node, role: Role, literal: str, markup: str) -> tuple[str, str]:
        """What it must share with the other side's code, and a key that no other here has."""
        pair = next(filter(None, map(node.get, ("rid", "startRef", "i", "id"))), "")
        pair = pair if node.name in ROLES else f"<{node.start}"
        if role == "close" and pair in self._opened:
            return self._opened.pop(pair)
        name = literal or node.get("startRef") or node.get("id")
        if node.get("xid").startswith("lockTU"):  # Trados numbers each side's copy apart.
            name = "locked"
        stem = f"{name}{'' if literal else markup}" if node.name in _COUNTED else f"mark {name}"
        self._keys[stem, role == "whole"] += 1
        known = name, f"{stem} {self._keys[stem, role == 'whole']}"
        if role == "open":
            self._opened[pair] = known
            if pair in self._closed_early:
                self._traits[""]["closed before it opens", name] += 1
        elif role == "close":
            self._closed_early.add(pair)
        return known

    def differ_from(self, other: "Codes", may_repeat: bool) -> bool:
        """A trait, such as a code's type, counts only where both sides state it."""
        for trait in {"", *self._traits}:
            own, others = self._traits[trait], other._traits[trait]
            if may_repeat:
                if (not trait or (own and others)) and set(own) != set(others):
                    return True
            elif (not trait or own.total() == others.total()) and own != others:
                return True
        return False
