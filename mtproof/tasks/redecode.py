"""Re-decoding a user's files."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import tee
from pathlib import Path

from mtproof.corpus.unit import Unit
from mtproof.engine.folder import model_files
from mtproof.formats.opening import Location
from mtproof.formats.writing import Writer
from mtproof.lab import door
from mtproof.report.terminal import show_edits
from mtproof.results.result import Mended, Mode, Status
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output
from mtproof.support.progress import report, track
from mtproof.support.streams import feed_all
from mtproof.tasks.redecode_outputs import redecode_writer
from mtproof.text.locales import LocalePair

_MOST_WARNINGS = 20


def redecode_input(
    model: Path,
    location: Location,
    outputs: Sequence[Path] = (),
    *,
    mode: Mode = Mode.GUARDED,
    margin: float | None = None,
    tokenized: bool = False,
    edits: bool = False,
    show: bool = False,
) -> None:
    """Without `outputs` or `show`, the text, or with `edits` those, go to standard output."""
    outputs = list(dict.fromkeys(outputs or ([] if show and not edits else [STANDARD_STREAM])))
    if show and STANDARD_STREAM in outputs:
        raise InputError("--show takes standard output. Send the rest to a file with -o.")
    for output in outputs:
        check_output(output, [*location.paths, *model_files(model)])
    mender = door.Mender.load(model)
    given = location.open(preferred=LocalePair(*mender.pair))
    mender.check(given.pair)
    writers: list[Writer[Mended]] = [_show] * show
    writers += [redecode_writer(output, given, edits) for output in outputs]
    if margin is None and mender.edits_nothing(mode):
        warnings.warn(
            "No margin was safe on dev, so nothing is edited. See --margin.", stacklevel=2
        )
    rows, to_mend = tee(given.units())
    results = mender.mend(to_mend, mode=mode, margin=margin, tokenized=tokenized)
    if not show:  # A bar would be drawn over the segments.
        results = track(results, "Re-decoding", given.count)
    counts, place = Counter[str](), "segment" if location.file else "line"

    def counted() -> Iterator[tuple[Unit, Mended]]:
        for row, result in zip(rows, results, strict=True):
            has_text = bool((row.segment.source + row.segment.mt).strip())
            skipped = result.status != Status.OK and has_text
            counts.update(edits=len(result.edits), edited=int(bool(result.edits)), skipped=skipped)
            if skipped and counts["skipped"] <= _MOST_WARNINGS:
                report(f"warning: {place} {row.id} is left as it was: {_cause(result, mender)}")
            yield row, result

    feed_all(counted(), writers)
    summary = f"Edits: {counts['edits']}, in {counts['edited']} of {given.count} segments."
    report(summary + (f" Passed through: {counts['skipped']}." if counts["skipped"] else ""))


def _show(rows: Iterable[tuple[Unit, Mended]]) -> None:
    for row, result in rows:
        if result.edits:
            show_edits(result, row.segment.source, row.segment.mt)


def _cause(result: Mended, mender: door.Mender) -> str:
    advice = {
        Status.TOO_LONG: f" (over {mender.redecoder.sizes.max_pieces} pieces). Split it.",
        Status.UNKNOWN_TEXT: f". This model reads {mender.pair}: is the text in those languages?",
    }
    return result.status + advice.get(result.status, "")
