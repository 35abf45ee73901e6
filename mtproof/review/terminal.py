"""Showing a segment in a terminal, with its BAD words and gaps, or its edits, marked."""

import re
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from mtproof.review.results import Gap, Mended, Result, Status, Word

_GAP = "‸"
# A control character in a user's text would command the terminal.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def show_result(result: Result, source: str, mt: str) -> None:
    console = Console(soft_wrap=True)
    colour = bool(console.color_system) and not console.no_color
    score = "" if result.hter is None else f"  HTER {result.hter:.2f}"
    status = "" if result.status == Status.OK else f"  {result.status}"
    verdict = "".join(f"  {word}" for word in (*result.flags, result.decision) if word)
    lines = (
        Text(_CONTROL.sub(" ", f"{result.id}{score}{status}{verdict}"), "bold"),
        Text("  src ") + _marked(source, result.source or (), (), colour),
        Text("  mt  ") + _marked(mt, result.words or (), result.gaps or (), colour),
    )
    console.print(*lines, sep="\n")


def show_edits(result: Mended, source: str, mt: str) -> None:
    """The brackets are those of `git diff --word-diff`, so that colour is never the only sign."""
    mt, line, done = _CONTROL.sub(" ", mt), Text("  mt  "), 0
    for edit in result.edits:
        line.append(mt[done : edit.start])
        if edit.end > edit.start:
            line.append(f"[-{mt[edit.start : edit.end]}-]", "bold red")
        if edit.text:
            line.append(f"{{+{_CONTROL.sub(' ', edit.text)}+}}", "bold green")
        done = edit.end
    confidences = " ".join(f"{edit.confidence:.2f}" for edit in result.edits)
    heading = Text(_CONTROL.sub(" ", f"{result.id}  confidence {confidences}"), "bold")
    lines = heading, Text(f"  src {_CONTROL.sub(' ', source)}"), line.append(mt[done:])
    Console(soft_wrap=True).print(*lines, sep="\n")


def _marked(text: str, words: Sequence[Word], gaps: Sequence[Gap], colour: bool) -> Text:
    text = _CONTROL.sub(" ", text)
    spans = [(word.start, word.end) for word in words if word.tag == "BAD"]
    spans += [(gap.at, gap.at) for gap in gaps if gap.tag == "BAD"]
    line, done = Text(), 0
    for start, end in sorted(spans):
        line.append(text[done:start])
        if start == end:
            line.append(_GAP, "bold reverse yellow")
        else:
            line.append(text[start:end] if colour else f"⟦{text[start:end]}⟧", "bold underline red")
        done = end
    return line.append(text[done:])
