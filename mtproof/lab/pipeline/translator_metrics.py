"""Translating the parallel dev set with a pretrained Transformer, and measuring it."""

from typing import Any

from mtproof.corpus.segment import read_segments
from mtproof.lab.models.translator.config import Engine
from mtproof.lab.models.translator.model import Translator
from mtproof.lab.models.translator.translating import translate
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import TranslateConfig
from mtproof.lab.pipeline.curves import export_curve
from mtproof.lab.pipeline.headlines import write_metrics
from mtproof.lab.pipeline.stage import stage
from mtproof.stats.report import as_metrics
from mtproof.stats.translations import Metric, evaluate_translations
from mtproof.support.output import write_lines
from mtproof.support.settings import param
from mtproof.text.tokens import detokenize


def measure_translator(
    name: str, beam: int, engine: Engine = Engine.TORCH, imported: bool = False
) -> dict[str, Any]:
    """References are spelt as the model spells, so a lower-casing model is scored without case."""
    model = Translator.load(paths.MODELS / name)
    spelling, language = model.vocabulary.text, model.vocabulary.pair.target
    dev = list(read_segments(paths.split_file(paths.PARALLEL, "dev")))
    sources = [segment.source for segment in dev]
    translations = translate(model, sources, beam, True, engine)
    outputs, copies, references = (
        [detokenize(spelling.forms(text.split(), language), language) for text in texts]
        for texts in (translations, sources, (x.reference for x in dev))
    )
    write_lines(paths.PREDICTIONS / name / "dev.txt", outputs)
    wanted = (Metric.BLEU, Metric.NIST, Metric.CHRF)
    ours, baseline = evaluate_translations(references, [outputs, copies], language, metrics=wanted)
    metrics = as_metrics("dev", ours, "bleu") | as_metrics("copied_source", baseline)
    if imported:
        return metrics
    return metrics | export_curve(paths.MODELS / name, paths.CURVES / f"{name}.csv")


@stage
def translate_dev(name: str) -> None:
    search, imported = param(TranslateConfig, "translate"), param(dict[str, Any], "imported")
    metrics = measure_translator(name, search.beam, search.engine, name in imported)
    write_metrics(name, metrics)
