"""Scoring a user's files."""

import sys
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import tee
from pathlib import Path

from mtproof.corpus.unit import Unit
from mtproof.engine.folder import READY, model_files
from mtproof.formats.document import suffix_of
from mtproof.formats.lines import TextFile, check_one_standard_input
from mtproof.formats.opening import AlignedFiles, Input, Location
from mtproof.formats.word_files import WordFiles
from mtproof.formats.writing import Writer
from mtproof.report.html_file import PAGE_SUFFIXES
from mtproof.report.page import Suggest, write_page
from mtproof.report.terminal import show_results
from mtproof.results.calibration import APPROVE
from mtproof.results.result import Result
from mtproof.support.cores import Cores
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output
from mtproof.support.progress import report, track
from mtproof.support.streams import feed_all
from mtproof.tasks.score_outputs import OF_TAGS, score_outputs
from mtproof.tasks.score_stream import is_a_stream, score_stream
from mtproof.tasks.scorer import Scorer, announced

Scored = tuple[Unit, Result]
# These look like WMT's files, so JSON under such a name would mislead.
_UNWRITTEN = (".tok", ".alignments", ".gap_tags")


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
    glossary: Path | None = None,
    workers: int | None = None,
) -> None:
    """Without `outputs` or `show`, JSON Lines go to standard output."""
    extras = [path for path in (features, alignments) if path]
    if extras and (location.file or not tokenized):
        raise InputError(f"{extras[0]} counts tokens, so give -s and -t with --tokenized.")
    outputs = list(dict.fromkeys(outputs or ([] if show else [STANDARD_STREAM])))
    has_page = any(suffix_of(output) in PAGE_SUFFIXES for output in outputs)
    if redecoder and not has_page:
        raise InputError("--redecoder adds suggestions to a review page. Give -o NAME.html.")
    check_one_standard_input([*location.paths, *extras])
    for output in outputs:
        check_output(
            output, [*location.paths, *extras, *filter(None, [glossary]), *model_files(model)]
        )
    if outputs == [STANDARD_STREAM] * (not show) and is_a_stream(location):
        cores = Cores.for_rows(sys.maxsize, workers)
        scorer = Scorer.load(model, exact=exact, glossary=glossary, cores=cores)
        score_stream(location, scorer, tokenized, show)
        return
    given = location.reading(both_ways=not has_page).open()  # A page shows one pair.

    def page(output: Path, scored: Iterable[Scored]) -> None:
        locales = given.pair or scorer.usual_locales
        write_page(output, location, given, locales, scorer.calibration, suggest, scored)

    kinds = score_outputs(dict.fromkeys(PAGE_SUFFIXES, page))
    writers: list[Writer[Result]] = [show_results] * show
    writers += [kinds.writer(output, given) for output in outputs]
    cores = Cores.for_rows(given.count, workers)
    scorer = Scorer.load(model, exact=exact, glossary=glossary, cores=cores)
    suggest = _suggester(redecoder, given, scorer, tokenized) if redecoder else None
    for output in outputs:
        _check_word_output(output, scorer)
    units: Iterable[Unit] = given.units()
    if extras and isinstance(given.document, AlignedFiles):
        opened = (path and TextFile.at(path) for path in (features, alignments))
        word_files = WordFiles(*given.document.files, *opened)
        word_files.check(scorer.model.feature_columns)
        units = word_files.added_to(units)
    if show and not scorer.model.levels:
        warnings.warn("This model tags no words, so only rules mark any.", stacklevel=2)
    units, to_score = tee(units)
    results = announced(scorer.judge(to_score, tokenized=tokenized))
    if not show:  # A bar would be drawn over the segments.
        results = track(results, "Scoring", given.count)
    counts = Counter[str]()
    feed_all(_counted(zip(units, results, strict=True), counts), writers)
    if not show and STANDARD_STREAM not in outputs:
        shown = (
            "with a major error",
            "flagged",
            "unscored",
            *["approved"] * bool(scorer.calibration),
        )
        parts = (f"{name.capitalize()}: {counts[name]}." for name in shown)
        report(" ".join((f"Segments: {given.count}.", *parts)))


def _check_word_output(output: Path, scorer: Scorer) -> None:
    name = output.name.lower().removesuffix(".gz")
    if name.endswith(tuple(OF_TAGS)):
        if not scorer.model.levels:
            raise InputError(f"This model tags no words, so it cannot fill {output}. Use a tagger.")
    elif name.endswith(_UNWRITTEN):
        raise InputError(
            f"mtproof does not write {suffix_of(output)} files. Of WMT's, it writes .hter, "
            f"{', '.join(OF_TAGS)}."
        )


def _suggester(redecoder: Path, given: Input, scorer: Scorer, tokenized: bool) -> Suggest:
    from mtproof.lab import door

    mender = door.Mender.load(redecoder)
    mender.check(given.pair or scorer.usual_locales)
    return partial(mender.mend, tokenized=tokenized)


def _counted(scored: Iterable[Scored], counts: Counter[str]) -> Iterator[Scored]:
    for unit, result in scored:
        counts["with a major error"] += any(error.is_serious for error in result.errors)
        counts["flagged"] += result.is_flagged
        counts["unscored"] += result.score is None
        counts["approved"] += result.decision == APPROVE
        yield unit, result
