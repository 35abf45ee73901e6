"""Scoring line-aligned files, and the formats that the results are written in."""

import json
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from mtproof.corpus.feature_files import read_features
from mtproof.corpus.label_files import format_score, format_tags
from mtproof.corpus.lines import TextFile, count_aligned, open_all
from mtproof.corpus.segment import Segment
from mtproof.review.results import Result, Word
from mtproof.review.scorer import Scorer
from mtproof.review.terminal import show_result
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, open_output
from mtproof.support.progress import track

_OF_TAGS: dict[str, Callable[[Result], str]] = {
    ".tags": lambda result: format_tags(result.tags()),
    ".source_tags": lambda result: format_tags(result.source_tags()),
    ".mt.tok": lambda result: _spaced(result.words),
    ".src.tok": lambda result: _spaced(result.source),
}
# JSON Lines under one of these names would fail in the program that opens it.
_UNWRITTEN = (".csv", ".tsv", ".xlsx", ".tmx", ".xlf", ".xliff", ".html", ".tok", ".alignments")
# JSON allows these raw, but many readers of lines break at them.
_LINE_BREAKS = {ord(character): f"\\u{ord(character):04x}" for character in "\x85\u2028\u2029"}


def score_files(
    model: Path,
    source: Path,
    mt: Path,
    outputs: Sequence[Path] = (),
    *,
    pair: str | None = None,
    tokenized: bool = False,
    features: Path | None = None,
    show: bool = False,
) -> None:
    """Without `outputs` or `show`, JSON Lines go to standard output."""
    if features and not tokenized:
        raise InputError("A feature file counts tokens, so give tokenised text with --tokenized.")
    inputs = [source, mt, *([features] if features else [])]
    outputs = outputs or ([] if show else [STANDARD_STREAM])
    for output in outputs:
        check_output(output, [*inputs, *model.rglob("*")])
    files = open_all(inputs)
    rows = count_aligned(files[:2])
    if features:
        deque(_segments(*files), maxlen=0)  # A bad file is refused before any work.
    scorer = Scorer.load(model)
    formats = {output: _format(output, scorer) for output in outputs}
    results = scorer.stream(_segments(*files), pair=pair, tokenized=tokenized)
    if not show:  # A bar would be drawn over the segments.
        results = track(results, "Scoring", rows)
    with ExitStack() as stack:
        streams = {output: stack.enter_context(open_output(output)) for output in formats}
        for result, *texts in zip(results, *files[:2], strict=True):
            for output, stream in streams.items():
                stream.write(f"{formats[output](result)}\n")
            if show:
                show_result(result, *texts)


def _segments(
    source: TextFile, mt: TextFile, features: TextFile | None = None
) -> Iterator[Segment]:
    if not features:
        return map(Segment, source, mt)
    rows = zip(source, mt, read_features(features, mt), strict=True)
    return (Segment(text, translation, features=words) for text, translation, words in rows)


def _format(output: Path, scorer: Scorer) -> Callable[[Result], str]:
    name = output.name.lower().removesuffix(".gz")
    for suffix, to_line in _OF_TAGS.items():
        if name.endswith(suffix):
            if not scorer.levels:
                raise InputError(f"This model tags no words, so it has no {suffix}. Use a tagger.")
            return to_line
    if name.endswith(_UNWRITTEN):
        raise InputError(
            f"mtproof does not write {Path(name).suffix} files. End the name in one of these: "
            f".jsonl, .hter, {', '.join(_OF_TAGS)}."
        )
    if name.endswith(".hter"):
        return lambda result: format_score(result.hter)
    return lambda result: json.dumps(result.to_dict(), ensure_ascii=False).translate(_LINE_BREAKS)


def _spaced(words: Sequence[Word] | None) -> str:
    return " ".join(word.text for word in words or ())
