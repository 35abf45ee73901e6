"""Scoring line-aligned files, and the formats that the results are written in."""

import json
from collections.abc import Callable
from pathlib import Path

from mtproof.corpus.label_files import format_score
from mtproof.corpus.lines import count_aligned, open_all
from mtproof.corpus.segment import Segment
from mtproof.review.results import Result
from mtproof.review.scorer import Scorer
from mtproof.support.errors import InputError
from mtproof.support.output import check_output, write_lines
from mtproof.support.progress import track

# JSON Lines under one of these names would fail in the program that opens it.
_UNWRITTEN = (".csv", ".tsv", ".xlsx", ".tmx", ".xlf", ".xliff", ".html", ".tags", ".source_tags")
# JSON allows these raw, but many readers of lines break at them.
_LINE_BREAKS = {ord(character): f"\\u{ord(character):04x}" for character in "\x85\u2028\u2029"}


def score_files(
    model: Path, source: Path, mt: Path, output: Path, pair: str | None, tokenized: bool
) -> None:
    check_output(output, [source, mt, *model.rglob("*")])
    to_line = _format(output)
    files = open_all([source, mt])
    rows = count_aligned(files)
    results = Scorer.load(model).stream(map(Segment, *files), pair=pair, tokenized=tokenized)
    write_lines(output, map(to_line, track(results, "Scoring", rows)))


def _format(output: Path) -> Callable[[Result], str]:
    suffix = Path(output.name.lower().removesuffix(".gz")).suffix
    if suffix in _UNWRITTEN:
        raise InputError(f"mtproof does not write {suffix} files. Name a .jsonl or .hter file.")
    if suffix == ".hter":
        return lambda result: format_score(result.hter)
    return lambda result: json.dumps(result.to_dict(), ensure_ascii=False).translate(_LINE_BREAKS)
