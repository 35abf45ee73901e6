"""Re-decoding line-aligned files, and the formats that the results are written in."""

import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from mtproof.corpus.lines import Line, count_aligned, open_all
from mtproof.corpus.segment import Segment
from mtproof.models.guard.model import NO_EDITS
from mtproof.review.mender import Mender
from mtproof.review.results import Mended, Mode, Status
from mtproof.review.terminal import show_edits
from mtproof.support.errors import InputError
from mtproof.support.output import (
    STANDARD_STREAM,
    UNWRITTEN_FORMATS,
    check_output,
    json_line,
    open_output,
)
from mtproof.support.progress import report, track

Format = Callable[[Mended, Line], str]
_MOST_WARNINGS = 20


def redecode_files(
    model: Path,
    source: Path,
    mt: Path,
    outputs: Sequence[Path] = (),
    *,
    mode: Mode = Mode.GUARDED,
    margin: float | None = None,
    tokenized: bool = False,
    edits: bool = False,
    show: bool = False,
) -> None:
    """Without `outputs` or `show`, the text, or with `edits` those, go to standard output."""
    outputs = outputs or ([] if show and not edits else [STANDARD_STREAM])
    if show and STANDARD_STREAM in outputs:
        raise InputError("--show takes standard output. Send the rest to a file with -o.")
    for output in outputs:
        check_output(output, [source, mt, *model.rglob("*")])
    formats = {output: _as_edits if edits else _format(output) for output in outputs}
    sources, translations = open_all([source, mt])
    rows = count_aligned([sources, translations])
    mender = Mender.load(model)
    if margin is None and mender.margin_for(mode, margin) == NO_EDITS:
        warnings.warn(
            "No margin was safe on dev, so nothing is edited. See --margin.", stacklevel=2
        )
    segments = map(Segment, sources, translations)
    results = mender.stream(segments, mode=mode, margin=margin, tokenized=tokenized)
    if not show:  # A bar would be drawn over the segments.
        results = track(results, "Re-decoding", rows)
    counts = Counter[str]()
    with ExitStack() as stack:
        streams = {output: stack.enter_context(open_output(output)) for output in formats}
        for result, source_text, line in zip(results, sources, translations.lines(), strict=True):
            for output, stream in streams.items():
                stream.write(formats[output](result, line))
            skipped = result.status != Status.OK and bool((source_text + line.text).strip())
            counts.update(edits=len(result.edits), edited=int(bool(result.edits)), skipped=skipped)
            if skipped and counts["skipped"] <= _MOST_WARNINGS:
                report(f"warning: line {result.id} is left as it was: {_cause(result, mender)}")
            if show and result.edits:
                show_edits(result, source_text, line.text)
    summary = f"Edits: {counts['edits']}, in {counts['edited']} of {rows} segments."
    report(summary + (f" Passed through: {counts['skipped']}." if counts["skipped"] else ""))


def _cause(result: Mended, mender: Mender) -> str:
    advice = {
        Status.TOO_LONG: f" (over {mender.redecoder.sizes.max_pieces} pieces). Split it.",
        Status.UNKNOWN_TEXT: f". This model reads {mender.pair}: are -s and -t in those languages?",
    }
    return result.status + advice.get(result.status, "")


def _format(output: Path) -> Format:
    name = output.name.lower().removesuffix(".gz")
    if name.endswith(UNWRITTEN_FORMATS):
        raise InputError(
            f"mtproof does not write {Path(name).suffix} files. "
            "End the name in .txt, .jsonl or .edits.jsonl."
        )
    if name == "edits.jsonl" or name.endswith(".edits.jsonl"):
        return _as_edits
    return _as_segment if name.endswith((".jsonl", ".json")) else _as_text


def _as_text(result: Mended, line: Line) -> str:
    return line.start + result.text + line.end


def _as_segment(result: Mended, _: Line) -> str:
    return f"{json_line(result.to_dict())}\n"


def _as_edits(result: Mended, _: Line) -> str:
    return "".join(f"{json_line(record)}\n" for record in result.edit_records())
