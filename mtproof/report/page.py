"""The review page: one HTML file that holds its own data, style and script."""

import hashlib
import html
import json
from base64 import b64encode
from collections.abc import Callable, Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from mtproof.corpus.unit import Unit
from mtproof.results.calibration import Calibration
from mtproof.results.result import Mended, Result, Word
from mtproof.support.output import open_output
from mtproof.support.streams import chunks
from mtproof.text.edits import Edit
from mtproof.text.locales import LocalePair

PAGE_SUFFIXES = (".html", ".htm")
Suggest = Callable[[Sequence[Unit]], Iterable[Mended]]


def write_page(
    output: Path,
    title: str,
    pair: LocalePair | None,
    calibration: Calibration | None,
    suggest: Suggest | None,
    scored: Iterable[tuple[Unit, Result]],
) -> None:
    segments = []
    for chunk in chunks(scored):
        edits: list[Sequence[Edit]] = [()] * len(chunk)
        if suggest:
            edits = [x.edits for x in suggest([row for row, _ in chunk])]
        for (row, result), own in zip(chunk, edits, strict=True):
            segments.append(_segment(row.segment.source, row.segment.mt, result, own))
    decided = calibration and any(segment["decision"] for segment in segments)
    data = {
        "languages": pair or ("", ""),
        "calibration": calibration.model_dump() if calibration and decided else None,
        "segments": segments,
    }
    template, style, script = (
        (files("mtproof.report") / "page_files" / f"review.{suffix}").read_text("utf-8")
        for suffix in ("html", "css", "js")
    )
    page = Template(template).substitute(
        title=html.escape(title),
        style=style,
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # Without a <, no text can end the element that holds it.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    with open_output(output) as stream:
        stream.write(page)


def _segment(source: str, mt: str, result: Result, edits: Sequence[Edit]) -> dict[str, Any]:
    gaps = [(gap.at, gap.at, round(gap.p_bad, 2)) for gap in result.gaps or () if gap.tag == "BAD"]
    return {
        "id": result.id,
        "status": result.status,
        "hter": result.hter,
        "flags": result.flags,
        "decision": result.decision,
        "source": source,
        "mt": mt,
        "sourceMarks": _marks(result.source),
        "mtMarks": sorted([*_marks(result.words), *gaps]),
        "edits": [(edit.start, edit.end, edit.text) for edit in edits],
    }


def _marks(words: Sequence[Word] | None) -> list[tuple[int, int, float]]:
    return [(x.start, x.end, round(x.p_bad, 2)) for x in words or () if x.tag == "BAD"]
