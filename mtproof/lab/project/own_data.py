"""A project that fine-tunes and calibrates a model on one file of a user's post-edits."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from mtproof.corpus.segment import Segment, write_segments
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
from mtproof.support.output import require_new_folder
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
    segments = [row.segment for row in given.units() if _is_usable(row.segment)]
    if left_out := given.count - len(segments):
        report(
            f"Leaving out {left_out} rows that lack a text, or pass {_MOST_CHARACTERS} characters"
        )
    splits = split_by_source(segments)
    report("Rows: " + ", ".join(f"{len(rows)} {name}" for name, rows in splits.items()))
    if len(splits["calibration"]) < _FEWEST_TO_CALIBRATE:
        report("warning: with so few rows for calibration, the model may approve nothing.")
    create_project(folder, adapt=partial(_add_data, splits, given.pair, tokenized))


def _is_usable(segment: Segment) -> bool:
    texts = segment.source, segment.mt, segment.reference
    return all(not is_blank(text) and len(text) <= _MOST_CHARACTERS for text in texts)


def split_by_source(segments: Iterable[Segment]) -> dict[str, list[Segment]]:
    """All rows of one source sentence go together, whatever its case or the order of the file."""
    groups = defaultdict(list)
    for segment in segments:
        groups[sentence_key(segment.source)].append(segment)
    if len(groups) < _FEWEST_SOURCES:
        raise InputError(
            f"The file has {len(groups)} different sources with both MT and a post-edit. "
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
    splits: dict[str, list[Segment]], locales: LocalePair, tokenized: bool, folder: Path
) -> None:
    pair = LanguagePair.of(locales)
    yaml, listing = round_trip_yaml(), folder / "data/corpora.yaml"
    corpora = yaml.load(listing)
    for name, segments in splits.items():
        write_segments(folder / "data/own" / f"{name}.jsonl", segments)
        corpora[f"own-{name}"] = {
            "format": "jsonl",
            "pair": str(pair),
            "file": f"own/{name}.jsonl",
            **{text: text for text in ("source", "mt", "reference")},
            "tokenized": list(pair) if tokenized else [],
        }
    yaml.dump(corpora, listing)
    run_in(folder, "dvc", "add", "data/own")  # A client's text must not enter Git's history.
    calibration = yaml.load(PRESETS / "parts/own-data.yaml")["calibration"]
    calibration["calibrated"]["pair"] = str(locales)
    replace_sections(folder, ["parts/own-data"], {"pair": str(pair), "calibration": calibration})
