"""Scoring a user's files."""

import warnings
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import repeat, tee
from pathlib import Path
from typing import NamedTuple

from mtproof.corpus.documents.document import ReadOptions, Row, suffix_of
from mtproof.corpus.documents.opening import AlignedFiles, Input, Location
from mtproof.corpus.feature_files import read_features
from mtproof.corpus.label_files import check_links, parse_links
from mtproof.corpus.lines import TextFile, check_one_standard_input, count_aligned
from mtproof.models.folder import READY, model_folder
from mtproof.review.approval import APPROVE
from mtproof.review.page import PAGE_SUFFIXES, write_page
from mtproof.review.results import Status
from mtproof.review.score_outputs import Scored, Writer, writer_for
from mtproof.review.scorer import Scorer
from mtproof.review.terminal import show_result
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output
from mtproof.support.progress import report, track
from mtproof.support.streams import feed_all
from mtproof.text.alignment import Links
from mtproof.text.languages import parse_pair


class _WordFiles(NamedTuple):
    """The files that describe the tokens of line-aligned text."""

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
            count_aligned([self.source, self.alignments])
            texts = zip(self.source, self.mt, strict=True)
            lengths = ((len(source.split()), len(mt.split())) for source, mt in texts)
            check_links(self.alignments, _links(self.alignments), lengths)

    def added_to(self, rows: Iterable[Row]) -> Iterator[Row]:
        features = read_features(self.features, self.mt) if self.features else repeat(None)
        links = _links(self.alignments) if self.alignments else repeat(None)
        for row, own_links, own in zip(rows, links, features, strict=False):
            yield row._replace(segment=replace(row.segment, alignment=own_links, features=own))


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
    """`score_input` for two line-aligned files."""
    options = ReadOptions(pair=parse_pair(pair) if pair else None)
    score_input(
        Location(source=source, mt=mt, options=options),
        outputs,
        model=model,
        tokenized=tokenized,
        features=features,
        alignments=alignments,
        show=show,
    )


def score_input(
    location: Location,
    outputs: Sequence[Path] = (),
    *,
    model: Path = Path(READY),
    tokenized: bool = False,
    exact: bool = False,
    features: Path | None = None,
    alignments: Path | None = None,
    redecoder: Path | None = None,
    show: bool = False,
) -> None:
    """Without `outputs` or `show`, JSON Lines go to standard output."""
    extras = [path for path in (features, alignments) if path]
    if extras and (location.file or not tokenized):
        raise InputError(f"{extras[0]} counts tokens, so give -s and -t with --tokenized.")
    outputs = list(dict.fromkeys(outputs or ([] if show else [STANDARD_STREAM])))
    pages = [output for output in outputs if suffix_of(output) in PAGE_SUFFIXES]
    if redecoder and not pages:
        raise InputError("--redecoder adds suggestions to a review page. Give -o NAME.html.")
    check_one_standard_input([*location.paths, *extras])
    for output in outputs:
        check_output(output, [*location.paths, *extras, *model_folder(model).rglob("*")])
    given, scorer = location.open(), Scorer.load(model, exact=exact)
    if scorer.calibration and not given.pair and not scorer.pair:
        report(f"Taking the text to be {scorer.calibration.pair}, as the calibration was.")
    rows: Iterable[Row] = given.rows()
    if extras and isinstance(given.document, AlignedFiles):
        opened = (path and TextFile.at(path) for path in (features, alignments))
        word_files = _WordFiles(*given.document.files, *opened)
        word_files.check(scorer)
        rows = word_files.added_to(rows)
    writers: list[Writer] = [_show] * show
    writers += [writer_for(x, given, bool(scorer.levels)) for x in outputs if x not in pages]
    writers += [_page_writer(x, location, given, scorer, redecoder, tokenized) for x in pages]
    if show and not scorer.levels:
        warnings.warn("This model tags no words, so nothing is marked. Use a tagger.", stacklevel=2)
    rows, to_score = tee(rows)
    results = scorer.judge(to_score, pair=given.pair and str(given.pair), tokenized=tokenized)
    if not show:  # A bar would be drawn over the segments.
        results = track(results, "Scoring", given.count)
    counts = Counter[str]()
    feed_all(_counted(zip(rows, results, strict=True), counts), writers)
    if not show and STANDARD_STREAM not in outputs:
        shown = ("flagged", "unscored", *["approved"] * bool(scorer.calibration))
        report(f"Segments: {given.count}. " + " ".join(f"{x.title()}: {counts[x]}." for x in shown))


def _page_writer(
    output: Path,
    location: Location,
    given: Input,
    scorer: Scorer,
    redecoder: Path | None,
    tokenized: bool,
) -> Writer:
    mender, pair = None, scorer.languages(given.pair and str(given.pair))
    if redecoder:
        from mtproof.review.mender import Mender

        mender = Mender.load(redecoder)
        mender.check(pair)
    title = (location.file or location.paths[1]).name
    return partial(write_page, output, title, pair, scorer.calibration, mender, tokenized)


def _counted(scored: Iterable[Scored], counts: Counter[str]) -> Iterator[Scored]:
    for row, result in scored:
        counts["flagged"] += bool(result.flags)
        counts["unscored"] += result.status != Status.OK
        counts["approved"] += result.decision == APPROVE
        yield row, result


def _show(scored: Iterable[Scored]) -> None:
    for row, result in scored:
        show_result(result, row.segment.source, row.segment.mt)
