"""One HTML file that holds its own data, style and script, and asks nothing of the network."""

import hashlib
import html
import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from mtproof.results.finding import Side
from mtproof.results.measure import Measure
from mtproof.results.result import Result, Status
from mtproof.support.output import open_output
from mtproof.text.locales import LocalePair, in_full

PAGE_SUFFIXES = (".html", ".htm")
_RIGHT_TO_LEFT = {"Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}


def write_html(
    output: Path,
    name: str,
    scripts: Sequence[str],
    title: str,
    pair: LocalePair | None,
    measure: Measure,
    data: Mapping[str, Any],
) -> None:
    """The page `name`, of page_files/. Its `scripts` run before its own, in one scope."""
    script = '"use strict";\n' + "".join(_read(f"{x}.js") for x in ("text", *scripts, name))
    languages = dict(zip(("source", "mt"), map(_language, pair or ("", "")), strict=True))
    data = {"languages": languages, "measure": measure._asdict(), **data}
    page = Template(_read("page.html")).substitute(
        title=html.escape(title),
        body=Template(_read(f"{name}.html")).substitute(title=html.escape(title)),
        style=_read("page.css") + _read(f"{name}.css"),
        script=script,
        script_hash=b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        # Without a <, no text can end the element that holds it.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
    )
    with open_output(output) as stream:
        stream.write(page)


def result_data(result: Result, measure: Measure) -> dict[str, Any]:
    """What both pages show of a result. Whatever it lacks is left out, to keep the file small."""
    fields = ("side", "start", "end", "severity", "category", "message", "by", "confidence")
    doubts = {side: _doubts(result, side) for side in ("source", "mt")}
    known = {
        "status": result.status.in_words,
        "flagged": result.is_flagged,
        "errors": [{name: getattr(error, name) for name in fields} for error in result.errors],
        "doubts": any(doubts.values()) and doubts,
    }
    value = measure.of(result)
    return without_blanks(known) | ({} if value is None else {"value": round(value, 3)})


def without_blanks(record: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in record.items() if value}


def _doubts(result: Result, side: Side) -> list[tuple[int, int, float]]:
    """BAD words and gaps, from a model that finds no errors."""
    if result.errors_are_modelled or result.status != Status.OK:
        return []
    words, gaps = (result.words, result.gaps) if side == "mt" else (result.source, None)
    found = [(x.start, x.end, round(x.p_bad, 2)) for x in words or () if x.tag == "BAD"]
    return found + [(x.at, x.at, round(x.p_bad, 2)) for x in gaps or () if x.tag == "BAD"]


def _language(code: str) -> dict[str, Any]:
    return {"code": code, "rightToLeft": bool(code) and in_full(code).script in _RIGHT_TO_LEFT}


def _read(name: str) -> str:
    return (files("mtproof.report") / "page_files" / name).read_text("utf-8")
