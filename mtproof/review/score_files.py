"""Scoring line-aligned files, and the formats that the results are written in."""

import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.feature_files import read_features
from mtproof.corpus.label_files import check_links, format_score, format_tags, parse_links
from mtproof.corpus.lines import TextFile, count_aligned, open_all
from mtproof.corpus.segment import Segment
from mtproof.review.results import Result, Word
from mtproof.review.scorer import Scorer
from mtproof.review.terminal import show_result
from mtproof.support.errors import InputError
from mtproof.support.output import (
    STANDARD_STREAM,
    UNWRITTEN_FORMATS,
    check_output,
    json_line,
    open_output,
)
from mtproof.support.progress import track
from mtproof.text.alignment import Links

_OF_TAGS: dict[str, Callable[[Result], str]] = {
    ".tags": lambda result: format_tags(result.tags()),
    ".source_tags": lambda result: format_tags(result.source_tags()),
    ".mt.tok": lambda result: _spaced(result.words),
    ".src.tok": lambda result: _spaced(result.source),
}
_UNWRITTEN = (*UNWRITTEN_FORMATS, ".tok", ".alignments", ".gap_tags")


class _Files(NamedTuple):
    source: TextFile
    mt: TextFile
    features: TextFile | None
    alignments: TextFile | None

    def check(self, scorer: Scorer) -> None:
        """Refuse a file that does not fit the text or the model, before any work."""
        if self.features:
            if not scorer.feature_columns:
                raise InputError("This model was trained without a feature file. Drop --features.")
            deque(read_features(self.features, self.mt, scorer.feature_columns), maxlen=0)
        if self.alignments:
            texts = zip(self.source, self.mt, strict=True)
            lengths = ((len(source.split()), len(mt.split())) for source, mt in texts)
            check_links(self.alignments, _links(self.alignments), lengths)

    def segments(self) -> Iterator[Segment]:
        features = read_features(self.features, self.mt) if self.features else repeat(None)
        links = _links(self.alignments) if self.alignments else repeat(None)
        for source, mt, own_links, rows in zip(self.source, self.mt, links, features, strict=False):
            yield Segment(source, mt, alignment=own_links, features=rows)


def _links(file: TextFile) -> Iterator[Links]:
    return (parse_links(file, number, line) for number, line in enumerate(file, 1))


def score_files(
    model: Path,
    source: Path,
    mt: Path,
    outputs: Sequence[Path] = (),
    *,
    pair: str | None = None,
    tokenized: bool = False,
    features: Path | None = None,
    alignments: Path | None = None,
    show: bool = False,
) -> None:
    """Without `outputs` or `show`, JSON Lines go to standard output."""
    extras = [path for path in (features, alignments) if path]
    if extras and not tokenized:
        raise InputError(f"{extras[0]} counts tokens, so give tokenised text with --tokenized.")
    inputs = [source, mt, *extras]
    outputs = outputs or ([] if show else [STANDARD_STREAM])
    for output in outputs:
        check_output(output, [*inputs, *model.rglob("*")])
    sources, translations, *opened = open_all(inputs)
    link_file = opened.pop() if alignments else None
    files = _Files(sources, translations, opened.pop() if features else None, link_file)
    rows = count_aligned([sources, translations, *([link_file] if link_file else [])])
    scorer = Scorer.load(model)
    files.check(scorer)
    formats = {output: _format(output, scorer) for output in outputs}
    if show and not scorer.levels:
        warnings.warn("This model tags no words, so nothing is marked. Use a tagger.", stacklevel=2)
    results = scorer.stream(files.segments(), pair=pair, tokenized=tokenized)
    if not show:  # A bar would be drawn over the segments.
        results = track(results, "Scoring", rows)
    with ExitStack() as stack:
        streams = {output: stack.enter_context(open_output(output)) for output in formats}
        for result, *texts in zip(results, sources, translations, strict=True):
            for output, stream in streams.items():
                stream.write(f"{formats[output](result)}\n")
            if show:
                show_result(result, *texts)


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
    return lambda result: json_line(result.to_dict())


def _spaced(words: Sequence[Word] | None) -> str:
    return " ".join(word.text for word in words or ())
