"""A project that fine-tunes and calibrates a model on one file of a user's judgements."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from mtproof.corpus.segment import write_segments
from mtproof.corpus.unit import Unit
from mtproof.formats.opening import Location
from mtproof.lab.corpora.cleaning import sentence_key
from mtproof.lab.project.creation import (
    PRESETS,
    create_project,
    replace_sections,
    round_trip_yaml,
    run_in,
)
from mtproof.support.errors import InputError
from mtproof.support.output import json_line, require_new_folder, write_lines
from mtproof.support.progress import report
from mtproof.text.languages import LanguagePair, parse_pair
from mtproof.text.locales import LocalePair
from mtproof.text.screening import is_blank

# The share of sources that each split takes, and the most. Training takes the rest.
_HELD_OUT = {"dev": (0.05, 1000), "calibration": (0.15, 3000), "test": (0.1, 2000)}
_FEWEST_SOURCES = 100
_FEWEST_TO_CHOOSE = 100
_FEWEST_TO_CALIBRATE = 300
_MOST_CHARACTERS = 2000


def create_own_project(folder: Path, location: Location, tokenized: bool = False) -> None:
    require_new_folder(folder)
    given = location.open()
    if not given.pair:
        raise InputError("The file does not name its languages. Give them, as in -l en-de.")
    parse_pair(str(given.pair))  # Training needs two different languages.
    units = list(filter(_is_usable, given.units()))
    if left_out := given.count - len(units):
        cause = f"lack a text or a judgement, or pass {_MOST_CHARACTERS} characters"
        report(f"Leaving out {left_out} rows that {cause}")
    splits = split_by_source(units)
    report("Rows: " + ", ".join(f"{len(rows)} {name}" for name, rows in splits.items()))
    if len(splits["calibration"]) < _FEWEST_TO_CALIBRATE:
        report("warning: with so few rows for calibration, the model may approve nothing.")
    create_project(folder, adapt=partial(_add_data, splits, given.pair, tokenized))


def _is_usable(unit: Unit) -> bool:
    texts = [unit.source, unit.mt] + ([] if unit.is_rated else [unit.segment.reference])
    return all(not is_blank(text) and len(text) <= _MOST_CHARACTERS for text in texts)


def split_by_source(units: Iterable[Unit]) -> dict[str, list[Unit]]:
    """All rows of one source sentence go together, whatever its case or the order of the file."""
    groups = defaultdict(list)
    for unit in units:
        groups[sentence_key(unit.source)].append(unit)
    if len(groups) < _FEWEST_SOURCES:
        raise InputError(
            f"The file has {len(groups)} different sources with both MT and a judgement. "
            f"Training needs at least {_FEWEST_SOURCES}, and gains most from several thousand."
        )
    remaining, keys = sorted(groups), {}  # The keys are digests, so this is a shuffle.
    for name, (share, most) in _HELD_OUT.items():
        size = min(round(share * len(groups)), most)
        if name == "dev":  # A few rows cannot tell whether fine-tuning helped.
            size = max(size, min(_FEWEST_TO_CHOOSE, len(groups) // 5))
        keys[name], remaining = remaining[:size], remaining[size:]
    keys = {"train": remaining} | keys
    splits = {name: [x for key in own for x in groups[key]] for name, own in keys.items()}
    # The bound on the risk needs rows that are independent.
    return splits | {"calibration": [groups[key][0] for key in keys["calibration"]]}


def _add_data(
    splits: dict[str, list[Unit]], locales: LocalePair, tokenized: bool, folder: Path
) -> None:
    pair = LanguagePair.of(locales)
    sections = round_trip_yaml().load(PRESETS / "parts/own-data.yaml")
    sections["pair"], sections["calibration"]["calibrated"]["pair"] = str(pair), str(locales)
    if splits["train"][0].is_rated:
        _add_ratings(splits, sections, folder)
    else:
        _add_post_edits(splits, pair, tokenized, folder)
    run_in(folder, "dvc", "add", "data/own")  # A client's text must not enter Git's history.
    replace_sections(folder, [], sections)


def _add_post_edits(
    splits: dict[str, list[Unit]], pair: LanguagePair, tokenized: bool, folder: Path
) -> None:
    yaml, listing = round_trip_yaml(), folder / "data/corpora.yaml"
    corpora = yaml.load(listing)
    for name, units in splits.items():
        write_segments(folder / "data/own" / f"{name}.jsonl", (unit.segment for unit in units))
        corpora[f"own-{name}"] = {
            "format": "jsonl",
            "pair": str(pair),
            "file": f"own/{name}.jsonl",
            **{text: text for text in ("source", "mt", "reference")},
            "tokenized": list(pair) if tokenized else [],
        }
    yaml.dump(corpora, listing)


def _add_ratings(splits: dict[str, list[Unit]], sections: dict[str, Any], folder: Path) -> None:
    """Without post-edits, the stages that need `qe` corpora are turned off."""
    for name, units in splits.items():
        write_lines(folder / "data/own" / f"{name}.jsonl", map(_rated_line, units))
    rows: dict[str, Any] = {name: {f"own/{name}.jsonl": {}} for name in ("train", "dev", "test")}
    sections["meaning"]["own"]["rows"] = rows
    sections.update(qe={name: [] for name in rows}, linear={}, saved_models={})
    calibration = sections["calibration"]["calibrated"]
    calibration["corpus"] = "own/calibration.jsonl"
    del calibration["max_hter"]
    if all(unit.human_errors is None for unit in splits["calibration"]):
        scores = sorted(unit.human_score or 0 for unit in splits["train"])
        if not (passing := [x for x in scores[len(scores) // 4 :] if x > scores[0]]):
            raise InputError(f"Every score is {scores[0]:g}, so there is nothing to learn.")
        calibration["min_score"] = passing[0]
        report(f"A score under {passing[0]:g} counts as failed. Change min_score in params.yaml.")


def _rated_line(unit: Unit) -> str:
    record: dict[str, Any] = {"source": unit.source, "mt": unit.mt, "score": unit.human_score}
    if unit.human_errors is not None:
        record["errors"] = [error._asdict() for error in unit.human_errors]
    return json_line({key: value for key, value in record.items() if value is not None})
