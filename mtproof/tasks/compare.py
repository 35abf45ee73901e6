"""Comparing several systems' translations of the same segments, and picking the best of each."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mtproof.corpus.unit import Unit
from mtproof.engine.folder import READY, file_hashes, model_files, model_folder
from mtproof.formats.document import ReadOptions, suffix_of
from mtproof.formats.systems import Output, open_systems
from mtproof.report.comparison import Comparison, System, is_flagged, show_comparison
from mtproof.report.comparison_page import write_comparison_page
from mtproof.report.html_file import PAGE_SUFFIXES
from mtproof.stats import ranks
from mtproof.support.errors import InputError
from mtproof.support.output import STANDARD_STREAM, check_output, json_line
from mtproof.support.progress import report, track
from mtproof.tasks.compare_picks import pick_writer
from mtproof.tasks.scorer import Scorer, announced


def compare(systems: Sequence[System], signature: str = "") -> Comparison:
    """A segment that only some systems have a score for counts as 0 for the others."""
    scores = np.array([[result.score for result in x.results] for x in systems], np.float64)
    compared = np.flatnonzero(~np.isnan(scores).all(0)).tolist()
    if not compared:
        raise InputError("No segment can be scored, so there is nothing to compare.")
    scores = np.nan_to_num(scores)
    standings = ranks.standings(scores[:, compared], [systems[0].units[x].source for x in compared])
    flagged = np.array([list(map(is_flagged, x.results)) for x in systems])
    best = standings[0].system
    picks = [
        pick if _may_replace(systems[best].units[row], systems[pick].units[row]) else best
        for row, pick in enumerate(ranks.picks(scores, flagged))
    ]
    signature = "|".join(filter(None, (signature, f"segments:{len(compared)}", ranks.SIGNATURE)))
    return Comparison(systems, standings, compared, picks, signature)


def _may_replace(own: Unit, other: Unit) -> bool:
    """Whatever a person has locked or signed off stays."""
    locked = ({x.mt[start:end] for start, end in x.protected} for x in (own, other))
    return not own.locked and set.issubset(*locked)


def compare_input(
    files: Sequence[Path],
    source: Path | None,
    form: str | None,
    options: ReadOptions,
    *,
    model: Path = Path(READY),
    page: Path | None = None,
    picks: Sequence[Path] = (),
    as_json: bool = False,
    tokenized: bool = False,
    exact: bool = False,
) -> None:
    written = [*picks, *filter(None, [page])]
    if page and suffix_of(page) not in PAGE_SUFFIXES:
        raise InputError(f"-o writes a page, so end {page} in .html. For figures, give --json.")
    if len({path.resolve() for path in written}) < len(written):
        raise InputError("Two outputs have the same name. Give each its own.")
    if as_json and STANDARD_STREAM in picks:
        raise InputError("--json takes standard output. Give --pick a file's name.")
    for path in written:
        check_output(path, [*files, *filter(None, [source]), *model_files(model)])
    outputs = open_systems(files, source, form, options)
    writers = [pick_writer(path, outputs) for path in picks]
    scorer = Scorer.load(model, exact=exact)
    pair = next((x.locales for x in outputs[0].units), None) or scorer.usual_locales
    if pair:
        outputs = [x._replace(units=[replace(y, locales=pair) for y in x.units]) for x in outputs]
    systems = _scored(outputs, replace(scorer, calibration=None), tokenized)
    settings = {"pair": pair, "precision": scorer.model.precision, "tokenized": tokenized}
    named = (f"{name}:{value}" for name, value in settings.items() if value)
    comparison = compare(systems, "|".join((f"model:{_identity(model)}", *named)))
    for write in writers:
        write(comparison)
    if page:
        write_comparison_page(page, comparison, pair)
    if as_json:
        print(*map(json_line, comparison.records()), sep="\n")
    if as_json or STANDARD_STREAM in picks:
        report(comparison.verdict)
    else:
        show_comparison(comparison)
    if picks:
        shares = (f"{x['picked']:,} from {x['file']}" for x in comparison.records())
        report(f"Picked {', '.join(shares)}.")


def _scored(outputs: Sequence[Output], scorer: Scorer, tokenized: bool) -> list[System]:
    """A segment's translations go in together, so that what they share is read once."""
    units = [unit for row in zip(*(x.units for x in outputs), strict=True) for unit in row]
    results = [
        replace(x, words=None, gaps=None, source=None) if x.errors_are_modelled else x
        for x in track(announced(scorer.judge(units, tokenized=tokenized)), "Scoring", len(units))
    ]
    return [System(x.name, x.units, results[i :: len(outputs)]) for i, x in enumerate(outputs)]


def _identity(model: Path) -> str:
    digest = hashlib.sha256(repr(file_hashes(model_folder(model))).encode()).hexdigest()
    return f"{model.resolve().name}@{digest[:8]}"
