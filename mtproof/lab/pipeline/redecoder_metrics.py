"""Re-decoding each system's output, and measuring it before and after."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from mtproof.lab.corpora.systems import System
from mtproof.lab.models.guard.model import Guard
from mtproof.lab.models.mender import Mender
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig, SystemsConfig
from mtproof.lab.pipeline.curves import export_curve
from mtproof.lab.pipeline.headlines import write_metrics
from mtproof.lab.pipeline.stage import stage
from mtproof.lab.pipeline.systems import systems_of
from mtproof.lab.words.draft import Draft
from mtproof.results.result import Mended, Mode, Status
from mtproof.stats.report import rounded, rounded_p
from mtproof.stats.schemes import Scheme, splitter
from mtproof.stats.translations import Metric, corpus_merit, evaluate_translations
from mtproof.support.output import json_line, write_lines
from mtproof.support.progress import track
from mtproof.support.settings import param
from mtproof.text.edits import Edit, apply_edits
from mtproof.text.tokens import has_letters

Edits = Sequence[Sequence[Edit]]
"""For each segment."""
_FLOORS = (0.25, 0.5, 0.75, 0.9)


def dev_metrics_of_paper_mode(mender: Mender, systems: Sequence[System]) -> dict[str, Any]:
    return {
        x.name: gains_by_floor(x, [y.edits for y in _redecode(mender, x)], mender.pair.target)
        for x in systems
    }


def gains_by_floor(system: System, edits: Edits, language: str) -> dict[str, Any]:
    """What all the edits do to BLEU, and what those do that reach each floor on confidence."""
    references, originals = zip(*((x.reference, x.mt) for x in system.segments), strict=True)
    bleu = corpus_merit(references, language, Metric.BLEU, system.tokenized)

    def figures(floor: float) -> dict[str, float | None]:
        kept = [[edit for edit in own if edit.confidence >= floor] for own in edits]
        gain = bleu(list(map(apply_edits, originals, kept))) - bleu(originals)
        return {"bleu_gain": rounded(gain), "edits": sum(map(len, kept))}

    return figures(0) | {"floors": {f"{floor:.0%}": figures(floor) for floor in _FLOORS}}


def measure_on_test(
    name: str, mender: Mender, system: System, metric_names: Sequence[str]
) -> dict[str, Any]:
    """A system that has the name of a dev system gets that one's margin."""
    guard, metrics = mender.guard, list(map(Metric, metric_names))
    margin = guard.own_margins.get(system.name, guard.margin) if guard else None
    results = _redecode(mender, system, margin)
    records = (record for result in results for record in result.edit_records())
    write_lines(paths.PREDICTIONS / name / f"{system.name}.edits.jsonl", map(json_line, records))
    outputs: dict[str, Edits] = {"untouched": [()] * len(results)}
    outputs["redecoded"] = [result.edits for result in results]
    if guard:
        outputs["table"] = _table_edits(guard, system)
    summary = {
        "segments": len(results),
        "passed_through": sum(x.status != Status.OK for x in results),
    }
    return (
        {"margin": margin} | summary | compare_outputs(system, outputs, mender.pair.target, metrics)
    )


def _redecode(mender: Mender, system: System, margin: float | None = None) -> list[Mended]:
    mode = Mode.GUARDED if mender.guard else Mode.PAPER
    results = mender.stream(system.segments, mode=mode, margin=margin, tokenized=system.tokenized)
    return list(track(results, f"Re-decoding {system.name}", len(system.segments)))


def _table_edits(guard: Guard, system: System) -> Edits:
    text, pair = guard.redecoder.vocabulary.text, guard.redecoder.vocabulary.pair
    spell, edits = guard.redecoder.casing.spell, []
    for segment in system.segments:
        draft = Draft.of("", segment.mt, pair, system.tokenized)
        changes = guard.table.likeliest_changes(text.forms(draft.words, pair.target))
        edits.append(draft.edits(x._replace(words=tuple(spell(x.words))) for x in changes))
    return edits


def compare_outputs(
    system: System, outputs: Mapping[str, Edits], language: str, metrics: Sequence[Metric]
) -> dict[str, dict[str, Any]]:
    """Each output's scores, tested against the first one's."""
    references, originals = zip(*((x.reference, x.mt) for x in system.segments), strict=True)
    texts = [list(map(apply_edits, originals, edits)) for edits in outputs.values()]
    evaluations = {
        "": evaluate_translations(
            references, texts, language, Scheme.STANDARD, metrics, system.tokenized
        )
    }
    if schemed := [metric for metric in metrics if metric in (Metric.BLEU, Metric.NIST)]:
        evaluations["paper_"] = evaluate_translations(
            references, texts, language, Scheme.PAPER, schemed, system.tokenized
        )
    if Metric.TER in metrics:
        split = splitter(Scheme.STANDARD, language, system.tokenized)
        gold, *plain = (
            [" ".join(word for word in split(text) if has_letters(word)) for text in side]
            for side in (references, *texts)
        )
        evaluations["unpunctuated_"] = evaluate_translations(
            gold, plain, language, metrics=[Metric.TER], tokenized=True
        )
    by_segment = Metric.TER if Metric.TER in metrics else Metric.BLEU
    figures: dict[str, dict[str, Any]] = {}
    for index, (name, edits) in enumerate(outputs.items()):
        figures[name] = own = {}
        for prefix, evaluation in evaluations.items():
            for metric, score in evaluation[index].scores.items():
                own[prefix + metric] = rounded(score.value)
                if score.p_value is not None:
                    own[f"{prefix}{metric}_p"] = rounded_p(score.p_value)
        own |= _length_figures(system, texts[index], language)
        if index:
            own["punctuation_edits"] = sum(map(_punctuation_edits, originals, edits))
            gains = _segment_gains(system, texts[index], language, by_segment)
            own |= {"edits": sum(map(len, edits)), "segments_edited": len(gains)}
            own |= {"segments_better": sum(x > 0 for x in gains)}
            own |= {"segments_worse": sum(x < 0 for x in gains)}
    return figures


def _length_figures(system: System, texts: Sequence[str], language: str) -> dict[str, float | None]:
    """The output's length over the references', and what standard BLEU multiplies by for it."""
    split = splitter(Scheme.STANDARD, language, system.tokenized)
    length = sum(len(split(text)) for text in texts)
    ratio = length / sum(len(split(x.reference)) for x in system.segments)
    penalty = math.exp(min(1 - 1 / ratio, 0)) if ratio else 0
    return {"length_ratio": rounded(ratio), "brevity_penalty": rounded(penalty)}


def _punctuation_edits(original: str, edits: Sequence[Edit]) -> int:
    return sum(not any(map(str.isalnum, original[x.start : x.end] + x.text)) for x in edits)


def _segment_gains(
    system: System, texts: Sequence[str], language: str, metric: Metric
) -> list[float]:
    """Of the segments that changed."""
    gains = []
    for segment, text in zip(system.segments, texts, strict=True):
        if text != segment.mt:
            merit = corpus_merit([segment.reference], language, metric, system.tokenized)
            gains.append(merit([text]) - merit([segment.mt]))
    return gains


@stage
def redecode(name: str) -> None:
    config, splits = param(SystemsConfig, "systems"), param(EvaluateConfig, "evaluate").splits
    mender = Mender.load(paths.MODELS / name)
    (paths.PREDICTIONS / name).mkdir(parents=True, exist_ok=True)
    metrics = export_curve(paths.MODELS / name, paths.CURVES / f"{name}.csv")
    if "dev" in splits and not mender.guard:  # A guard's training measures dev.
        metrics["dev"] = dev_metrics_of_paper_mode(mender, systems_of("dev", config))
    if "test" in splits:
        metrics["test"] = {
            system.name: measure_on_test(name, mender, system, config.metrics)
            for system in systems_of("test", config)
        }
    write_metrics(name, metrics)
