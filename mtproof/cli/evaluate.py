"""The `mtproof evaluate` commands."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from mtproof.cli.groups import StrictGroup
from mtproof.cli.options import Tokenized
from mtproof.stats.bootstrap import Evaluation
from mtproof.stats.report import as_record, as_text
from mtproof.stats.schemes import Scheme
from mtproof.stats.translations import Metric, parse_metrics
from mtproof.text.languages import parse_language

app = Typer(
    name="evaluate",
    cls=StrictGroup,
    no_args_is_help=True,
    help="Score predictions, with 95% intervals. Further files are tested against the first.",
)

Gold = Annotated[Path, Argument(metavar="GOLD", help="The true labels, a segment a line.")]
Predictions = Annotated[list[Path], Argument(metavar="PRED", help="In the same format.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line, for each file.")]


@app.command()
def sentences(gold: Gold, predictions: Predictions, as_json: Json = False) -> None:
    """Pearson, Spearman, MAE and RMSE of sentence scores."""
    from mtproof.tasks.evaluate import evaluate_sentence_files

    _print(predictions, evaluate_sentence_files(gold, predictions), as_json)


@app.command()
def tags(
    gold: Gold,
    predictions: Predictions,
    gaps: Annotated[
        bool, Option("--gaps", help="Lines go gap, word, gap: also score the two apart.")
    ] = False,
    as_json: Json = False,
) -> None:
    """F1-OK, F1-BAD, F1-mult and MCC of OK/BAD tags."""
    from mtproof.tasks.evaluate import evaluate_tag_files

    _print(predictions, evaluate_tag_files(gold, predictions, gaps), as_json)


@app.command()
def translations(
    reference: Annotated[Path, Argument(metavar="REF", help="The reference, a segment a line.")],
    hypotheses: Annotated[list[Path], Argument(metavar="HYP", help="Each system's output.")],
    language: Annotated[
        str, Option("--language", "-l", metavar="LANG", help="Their language, such as zh.")
    ],
    scheme: Annotated[
        Scheme,
        Option(case_sensitive=False, help="`paper` is lower-cased and inflates English BLEU."),
    ] = Scheme.STANDARD,
    metrics: Annotated[str, Option(help="Which scores to give.")] = ",".join(Metric),
    tokenized: Tokenized = False,
    as_json: Json = False,
) -> None:
    """BLEU, NIST, chrF and TER of translations."""
    from mtproof.tasks.evaluate import evaluate_translation_files

    evaluations = evaluate_translation_files(
        reference, hypotheses, parse_language(language), scheme, parse_metrics(metrics), tokenized
    )
    _print(hypotheses, evaluations, as_json)


def _print(files: Sequence[Path], evaluations: Sequence[Evaluation], as_json: bool) -> None:
    for file, evaluation in zip(map(str, files), evaluations, strict=True):
        print(json.dumps(as_record(file, evaluation)) if as_json else as_text(file, evaluation))
