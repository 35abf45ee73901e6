"""Translations that people judged, whose terms allow only choosing and measuring a model."""

import csv
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import Any

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged.mqm import category, standardised
from mtproof.lab.judged.row import WEIGHTS, Row, Span, Split

WMT23_PEERS = ("CometKiwi", "CometKiwi-XXL", "XCOMET-QE-Ensemble", "MetricX-23-QE", "GEMBA-MQM")
_WMT24_PAIRS = {"ces": "en-cs", "hin": "en-hi", "jpn": "en-ja", "zho": "en-zh"}
_PARACRAWL = {"dev": ("en-de",), "test": ("en-cs", "en-bg")}
_VERDICTS = {"V": 1.0, "F": 1.0, "A": 0.0, "L": 0.0}


def lines(data: DataFolder, name: str) -> list[str]:
    (file,) = data.find(name)
    return list(file)


def wmt22(data: DataFolder, split: Split) -> Iterator[Row]:
    """The score is the shared task's: MQM, standardised within each rater."""
    for pair in ("en-de", "en-ru", "zh-en") if split != "train" else ():
        stem = f"wmt22-qe/{pair}/{split}"
        texts: Iterable[tuple[str, ...]]
        if split == "dev":
            records = csv.DictReader(f"{line}\n" for line in lines(data, f"{stem}.csv"))
            texts = [(record["src"], record["mt"], record["z_score"]) for record in records]
        else:
            files = (lines(data, f"{stem}.{suffix}") for suffix in ("src", "mt", "mqm_z_score"))
            texts = zip(*files, strict=True)
        has_spans = f"{stem}.spans.tsv" in data.downloads
        spans = dict(_wmt22_spans(lines(data, f"{stem}.spans.tsv"))) if has_spans else {}
        for number, (source, mt, score) in enumerate(texts):
            errors = spans.get(mt)
            yield Row(
                "wmt22", pair, f"{pair}:{number}", source, mt, None, float(score), None, errors
            )


def _wmt22_spans(table: list[str]) -> Iterator[tuple[str, tuple[Span, ...]]]:
    for record in csv.reader(table[1:], delimiter="\t"):  # Unlike the others, it has quoting.
        mt, starts, ends, severities = [field for field in record if field][-4:]
        marks = zip(starts.split(), ends.split(), severities.split(), strict=True)
        yield mt, tuple(Span("mt", int(a), int(b), s, "") for a, b, s in marks if s in WEIGHTS)


def wmt23(data: DataFolder, split: Split) -> Iterator[Row]:
    """A row for each system and rated paragraph. The score is minus the MQM penalty."""
    if split != "test":
        return

    def by_system(name: str) -> dict[str, list[str]]:
        values = defaultdict(list)
        for line in lines(data, f"wmt23-mqm/{name}"):
            system, value = line.split("\t", 1)
            values[system].append(value)
        return values

    sources = lines(data, "wmt23-mqm/sources/en-de.txt")
    ratings = by_system("human-scores/en-de.mqm.merged.seg.rating")
    peers = {name: by_system(f"metric-scores/en-de/{name}-src.seg.score") for name in WMT23_PEERS}
    for system, scores in by_system("human-scores/en-de.mqm.seg.score").items():
        if system == "refA" or set(scores) == {"None"}:
            continue
        for line, mt in enumerate(lines(data, f"wmt23-mqm/system-outputs/en-de/{system}.txt")):
            if scores[line] != "None":
                yield Row(
                    "wmt23",
                    "en-de",
                    f"en-de:{line}",
                    sources[line],
                    mt,
                    system,
                    score=float(scores[line]),
                    errors=tuple(_wmt23_spans(json.loads(ratings[system][line])["errors"])),
                    peers={name: float(given[system][line]) for name, given in peers.items()},
                )


def _wmt23_spans(errors: list[dict[str, Any]]) -> Iterator[Span]:
    for error in errors:
        if error["severity"] in WEIGHTS and not error["category"].startswith("source"):
            found = error["start"], error["end"], error["severity"], category(error["category"])
            yield Span("source" if error["is_source_error"] else "mt", *found)


def wmt24(data: DataFolder, split: Split) -> Iterator[Row]:
    """A row for each system and rated line. `refA` is the human translation.

    The score is standardised within each annotator, then averaged.
    """
    if split == "train":
        return
    folder = "wmt24-esa/humeval"
    accounts = json.loads("".join(lines(data, f"{folder}/annotator_mapping.json")))
    people = {account: person for person, own in accounts.items() for account in own}
    records = [
        record
        for wave in (2, 3)
        for record in csv.reader(lines(data, f"{folder}/esa_generalMT2024_wave{wave}.csv"))
        if record[3] == "TGT" and "tutorial" not in record[7] and "#" not in record[7]
    ]
    documents = set(sorted({record[7] for record in records})[split == "test" :: 2])
    raters = [people.get(record[0], record[0]) for record in records]
    ratings = defaultdict(list)
    for record, score in zip(
        records, standardised(raters, [float(r[6]) for r in records]), strict=True
    ):
        if record[7] in documents:
            ratings[_WMT24_PAIRS[record[5]], record[1], int(record[2])].append((score, record[9]))
    sources = {pair: lines(data, f"wmt24-esa/sources/{pair}.txt") for pair in _WMT24_PAIRS.values()}
    outputs = {own: lines(data, _wmt24_output(*own)) for own in {key[:2] for key in ratings}}
    for (pair, system, line), given in sorted(ratings.items()):
        mt = outputs[pair, system][line]
        marks = [mark for _, spans in given for mark in json.loads(spans)]
        yield Row(
            "wmt24",
            pair,
            f"{pair}:{line}",
            sources[pair][line],
            mt,
            system,
            score=round(fmean(score for score, _ in given), 4),
            errors=tuple(
                esa_span(mt, m, 1 / len(given)) for m in marks if m["severity"] in WEIGHTS
            ),
        )


def _wmt24_output(pair: str, system: str) -> str:
    name = f"references/{pair}.refA" if system == "refA" else f"system-outputs/{pair}/{system}"
    return f"wmt24-esa/{name}.txt"


def esa_span(mt: str, mark: dict[str, Any], share: float) -> Span:
    """The annotation tool counts UTF-16 units, and includes the last."""
    if "missing" in (mark["start_i"], mark["end_i"]):
        return Span("source", 0, 0, mark["severity"], "omission", share)
    units = mt.encode("utf-16-le")
    start, end = (
        len(units[: 2 * place].decode("utf-16-le", "ignore"))
        for place in (mark["start_i"], mark["end_i"] + 1)
    )
    return Span("mt", start, end, mark["severity"], "", share)


def paracrawl(data: DataFolder, split: Split) -> Iterator[Row]:
    """The score is 1 for a valid or free translation, 0 for a misaligned or foreign one."""
    for pair in _PARACRAWL.get(split, ()):
        for number, line in enumerate(lines(data, f"paracrawl/sorted.{pair}")):
            _, _, source, mt, _, _, bicleaner, verdict, *_ = line.split("\t")
            if (score := _VERDICTS.get(verdict)) is not None:
                peers = {"Bicleaner": float(bicleaner)}
                yield Row(
                    "paracrawl", pair, f"{pair}:{number}", source, mt, score=score, peers=peers
                )
