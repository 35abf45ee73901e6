"""The stage that measures a quality estimation model, of any kind, on the labelled splits."""

from collections.abc import Sequence
from typing import Any

from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.config import EvaluateConfig
from mtproof.lab.pipeline.estimator_metrics import measure_estimator, measure_splits, score_splits
from mtproof.lab.pipeline.headlines import write_metrics
from mtproof.lab.pipeline.stage import stage
from mtproof.support.settings import param
from mtproof.tasks.scorer import Scorer
from mtproof.text.languages import Pair


@stage
def evaluate(name: str) -> None:
    splits, pair = param(EvaluateConfig, "evaluate").splits, param(str, "pair")
    if name in param(dict[str, Any], "tagger"):
        from mtproof.lab.pipeline.tagger_metrics import measure_tagger  # It loads torch.

        metrics = measure_tagger(name, splits)
    else:
        scorer = Scorer.load(param(dict[str, str], "saved_models").get(name, paths.MODELS / name))
        metrics = measure_estimator(name, score_splits(scorer, splits, pair))
        if name in param(dict[str, Any], "multitask"):
            more = map(str, param(dict[Pair, Any], "more_pairs"))
            metrics |= {x: _on_another_pair(name, scorer, splits, x) for x in more}
    write_metrics(name, metrics)


def _on_another_pair(name: str, scorer: Scorer, splits: Sequence[str], pair: str) -> dict[str, Any]:
    folder = paths.MORE_PAIRS / pair
    baseline = score_splits(Scorer.load(folder / "linear"), splits, pair, folder)
    metrics = measure_splits(f"{name}/{pair}", score_splits(scorer, splits, pair, folder))
    return metrics | {"linear": measure_splits(f"{name}/{pair}/linear", baseline)}
