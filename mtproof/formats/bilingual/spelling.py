"""How XML spells text: with references, CDATA sections, comments and line ends."""

import html
import re
from collections.abc import Iterable, Iterator
from xml.sax import saxutils

from mtproof.text.edits import Edit, apply_edits

CDATA = "<![CDATA["
_SPELLED = re.compile(r"<!\[CDATA\[(.*?)]]>|<!--.*?-->|<\?.*?\?>|&[^;]+;|\r\n?", re.DOTALL)
_LINE_END = re.compile(r"\r\n?")
_CHARACTER = re.compile(r"\r\n|.", re.DOTALL)
_FORBIDDEN = dict.fromkeys({*range(32), 0xFFFE, 0xFFFF} - {9, 10, 13}, " ")


def escape(text: str) -> str:
    return saxutils.escape(text.translate(_FORBIDDEN), {"\r": "&#13;"})


def quote(value: str) -> str:
    return saxutils.quoteattr(value.translate(_FORBIDDEN))


def unescape(raw: str) -> str:
    return _SPELLED.sub(_meaning, raw)


def _meaning(match: re.Match[str]) -> str:
    raw = match[0]
    if raw.startswith("&#"):  # HTML would read some numbers as Windows-1252.
        return chr(int(raw[3:-1], 16) if raw[2] == "x" else int(raw[2:-1]))
    if raw.startswith("<"):
        return _LINE_END.sub("\n", match[1] or "")
    return html.unescape(raw) if raw.startswith("&") else "\n"


def edited(raw: str, edits: Iterable[Edit], codec: str) -> str:
    """Each character that no edit touches keeps its spelling."""
    edits = sorted(edits, key=lambda edit: (edit.start, edit.end), reverse=True)
    parts, places = list(raw), list(_characters(raw)) or [(0, 0, False)]
    parts.append("")
    for edit in edits:
        for start, end, _ in places[edit.start : edit.end]:
            parts[start:end] = [""] * (end - start)
        start, end, in_cdata = places[min(edit.start, len(places) - 1)]
        place = start if edit.start < len(places) else end
        fits = edit.text.translate(_FORBIDDEN).encode(codec, "ignore").decode(codec) == edit.text
        new = escape(edit.text)
        if in_cdata:
            new = edit.text if fits else f"]]>{new}{CDATA}"
        parts[place] = new + parts[place]
    new, wanted = "".join(parts), apply_edits(unescape(raw), edits)
    # New neighbours may spell something else together, such as the end of a CDATA section.
    return new if unescape(new) == wanted and "]]>" not in _SPELLED.sub("", new) else escape(wanted)


def _characters(raw: str) -> Iterator[tuple[int, int, bool]]:
    """Where each character is spelled, and whether that is in CDATA."""
    for match in re.finditer(f"{_SPELLED.pattern}|.", raw, re.DOTALL):
        if match[1]:
            yield from ((*x.span(), True) for x in _CHARACTER.finditer(raw, *match.span(1)))
        elif not match[0].startswith("<"):
            yield *match.span(), False
