"""Showing a segment in a terminal, with its BAD words and gaps, or its edits, marked."""

import errno
import re
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from mtproof.corpus.unit import Unit
from mtproof.results.measure import MEASURES
from mtproof.results.result import Mended, Result

_GAP = "‸"
# A control character in a user's text would command the terminal.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        # rich would exit at once, and the other outputs would be lost.
        raise BrokenPipeError(errno.EPIPE, "Broken pipe")


def show_results(scored: Iterable[tuple[Unit, Result]]) -> None:
    console = _Console(soft_wrap=True)
    colour = bool(console.color_system) and not console.no_color
    for unit, result in scored:
        values = ((x, x.of(result)) for x in MEASURES.values())
        parts = [str(result.id), *(x.show(value) for x, value in values if value is not None)]
        parts.append(result.status.in_words)
        heading = "  ".join(filter(None, (*parts, *result.flags, result.decision)))
        source, mt = (result.marks(side) for side in ("source", "mt"))
        console.print(
            Text(_CONTROL.sub(" ", heading), "bold"),
            Text("  src ") + _marked(unit.source, source, colour),
            Text("  mt  ") + _marked(unit.mt, mt, colour),
            *(Text(_CONTROL.sub(" ", f"  {x.severity}: {x.message}")) for x in result.errors),
            sep="\n",
        )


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
    _Console(soft_wrap=True).print(*lines, sep="\n")


def _marked(text: str, spans: Iterable[tuple[int, int]], colour: bool) -> Text:
    text, line, done = _CONTROL.sub(" ", text), Text(), 0
    for start, end in spans:
        line.append(text[done:start])
        if start == end:
            line.append(_GAP, "bold reverse yellow")
        else:
            line.append(text[start:end] if colour else f"⟦{text[start:end]}⟧", "bold underline red")
        done = end
    return line.append(text[done:])
