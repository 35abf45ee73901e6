"""WMT's label files: HTER, OK/BAD tags and word alignments, one line per segment."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from mtproof.formats.lines import TextFile
from mtproof.text.alignment import Links
from mtproof.text.hter import Tags

T = TypeVar("T")
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
_LINK = re.compile(r"(\d+)-(\d+)")
_TAG_SEPARATOR = re.compile(r"[\s,;]+")


def parse_number(text: str) -> float | None:
    """A finite number with a decimal point or comma, or None for any other text."""
    number = float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else math.nan
    return number if math.isfinite(number) else None


def read_scores(file: TextFile) -> list[float]:
    """One number a line, with a decimal point or comma. Empty lines at the end are dropped."""
    scores = []
    for number, line in enumerate(_parse_lines(file, lambda _, line: line.strip(), 0), 1):
        if (score := parse_number(line)) is None:
            remedy = "Each line must hold one score, with no header or other column."
            if line.lower() in ("", "nan"):
                remedy = "If this segment has no score, take its line out of every file."
            raise file.error(number, f"{_excerpt(line)} is not a number. {remedy}")
        scores.append(score)
    return scores


def read_tags(file: TextFile, segments: int = 0) -> list[Tags]:
    """Empty lines at the end are dropped, unless they are among the first `segments`."""

    def parse(number: int, line: str) -> Tags:
        words = [word for word in _TAG_SEPARATOR.split(line) if word]
        for word in words:
            if word.upper() not in ("OK", "BAD"):
                raise file.error(number, f"{_excerpt(word)} is not a tag. Write OK or BAD.")
        return tuple(word.upper() == "BAD" for word in words)

    return _parse_lines(file, parse, segments)


def read_alignments(file: TextFile, segments: int = 0) -> list[Links]:
    return _parse_lines(file, partial(parse_links, file), segments)


def parse_links(file: TextFile, number: int, line: str) -> Links:
    links = []
    for word in line.split():
        if not (match := _LINK.fullmatch(word)):
            cause = f"{_excerpt(word)} is not a link. Write source-target positions, like 0-2."
            raise file.error(number, cause)
        links.append((int(match[1]), int(match[2])))
    return tuple(links)


def check_tag_counts(
    file: TextFile, lines: Sequence[Tags], expected: Iterable[int], rule: str
) -> None:
    for number, (tags, count) in enumerate(zip(lines, expected, strict=True), 1):
        if len(tags) != count:
            raise file.error(number, f"found {len(tags)} tags but expected {count}. {rule}")


def check_links(file: TextFile, lines: Iterable[Links], lengths: Iterable[tuple[int, int]]) -> None:
    for number, (links, (source, target)) in enumerate(zip(lines, lengths, strict=True), 1):
        if fault := link_fault(links, source, target):
            raise file.error(number, fault)


def link_fault(links: Links, source: int, mt: int) -> str | None:
    """Why the links do not fit sentences of those lengths, if they don't."""
    for i, j in links:
        if not (0 <= i < source and 0 <= j < mt):
            return (
                f"the link {i}-{j} is out of range for {source} source and {mt} MT words. "
                "Positions count from 0, source first."
            )
    return None


def format_score(score: float | None) -> str:
    return "nan" if score is None else f"{score:.6f}"


def format_tags(tags: Iterable[bool]) -> str:
    return " ".join("BAD" if tag else "OK" for tag in tags)


def format_links(links: Links) -> str:
    return " ".join(f"{i}-{j}" for i, j in links)


def _parse_lines(file: TextFile, parse: Callable[[int, str], T], segments: int) -> list[T]:
    lines = [parse(number, line) for number, line in enumerate(file, 1)]
    while len(lines) > segments and not lines[-1]:
        lines.pop()
    return lines


def _excerpt(text: str) -> str:
    return repr(text if len(text) <= 40 else f"{text[:40]}…")
