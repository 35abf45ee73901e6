"""The `mtproof` command. Each subcommand imports its work late, so that all start at once."""

import sys
import warnings
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from mtproof import __version__
from mtproof.cli import evaluate, fairseq
from mtproof.cli.options import Source, Tokenized, Translation
from mtproof.models.translator.config import Engine
from mtproof.review.results import Mode
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import STANDARD_STREAM
from mtproof.support.progress import report
from mtproof.text.edits import HterUnit
from mtproof.text.languages import parse_pair

app = Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(evaluate.app, name="evaluate")
app.add_typer(fairseq.app, name="fairseq")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"mtproof {__version__}")
        raise Exit


@app.callback()
def _root(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Judge and mend machine translation without a reference.

    Files are UTF-8 and may end in .gz. One input may be -, for standard input.
    """


@app.command()
def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    preset: Annotated[
        str | None,
        Option(metavar="NAME", help="Use a benchmark's params, such as wmt20-en-zh's."),
    ] = None,
) -> None:
    """Make a pipeline project, ready for `dvc repro`."""
    from mtproof.pipeline.project import create_project

    create_project(folder, preset)
    report(f"Made {folder}. Go there and run: dvc repro")


@app.command()
def label(
    pair: Annotated[str, Option("--languages", "-l", metavar="PAIR", help="Such as en-zh.")],
    source: Source,
    translation: Translation,
    post_edit: Annotated[
        Path, Option("--reference", "-r", metavar="PE", help="The post-edited translation.")
    ],
    prefix: Annotated[
        Path,
        Option("--output", "-o", metavar="PREFIX", help="Writes PREFIX.hter, .tags and others."),
    ],
    tokenized: Tokenized = False,
    unit: Annotated[
        HterUnit, Option(case_sensitive=False, help="What HTER counts.")
    ] = HterUnit.WORD,
    aligner: Annotated[
        Path | None,
        Option(metavar="DIR", help="A saved aligner. Without one, it is trained on these files."),
    ] = None,
) -> None:
    """Turn post-edits into HTER, and OK/BAD tags for words, gaps and source words."""
    from mtproof.review.post_edits import label_post_edits

    inputs = [source, translation, post_edit]
    written = label_post_edits(inputs, prefix, parse_pair(pair), tokenized, unit, aligner)
    report(f"Wrote {', '.join(map(str, written))}")


@app.command()
def score(
    model: Annotated[
        Path, Option("--model", "-m", metavar="MODEL", help="A folder, such as models/tunqe.")
    ],
    source: Source,
    translation: Translation,
    pair: Annotated[
        str | None,
        Option("--languages", "-l", metavar="PAIR", help="Such as en-zh. Default: the model's."),
    ] = None,
    outputs: Annotated[
        list[Path] | None,
        Option(
            "--output",
            "-o",
            metavar="OUT",
            help="JSON Lines, or WMT's format for NAME.hter, .tags, .source_tags, .mt.tok and "
            ".src.tok. Repeat it for several files.",
        ),
    ] = None,
    tokenized: Tokenized = False,
    features: Annotated[
        Path | None,
        Option(metavar="FILE", help="Word features, for a tagger that was trained with them."),
    ] = None,
    alignments: Annotated[
        Path | None,
        Option(metavar="FILE", help="Source-MT links like 0-2, in place of the model's aligner."),
    ] = None,
    show: Annotated[
        bool, Option("--show", help="Print each segment with its BAD words and gaps in colour.")
    ] = False,
) -> None:
    """Predict how much editing each translation needs, and with a tagger, where."""
    from mtproof.review.score_files import score_files

    score_files(
        model,
        source,
        translation,
        outputs or (),
        pair=pair,
        tokenized=tokenized,
        features=features,
        alignments=alignments,
        show=show,
    )


@app.command()
def redecode(
    model: Annotated[
        Path, Option("--model", "-m", metavar="MODEL", help="A folder, such as models/guarded.")
    ],
    source: Source,
    translation: Translation,
    outputs: Annotated[
        list[Path] | None,
        Option(
            "--output",
            "-o",
            metavar="OUT",
            help="The mended text. NAME.jsonl gets each segment with its status and edits, and "
            "NAME.edits.jsonl an edit a line. Repeat it for several files.",
        ),
    ] = None,
    mode: Annotated[
        Mode,
        Option(
            case_sensitive=False,
            help="guarded makes only the whole-word edits that it is sure of. paper takes the "
            "likeliest piece everywhere: it may break words and change numbers, URLs and "
            "placeholders, and often harms a good translation.",
        ),
    ] = Mode.GUARDED,
    margin: Annotated[
        float | None,
        Option(help="The confidence, 0 to 1, that a guarded edit must pass. Default: the model's."),
    ] = None,
    tokenized: Tokenized = False,
    edits: Annotated[
        bool,
        Option("--edits", help="Write the edits, with offsets and confidence, to every output."),
    ] = False,
    show: Annotated[
        bool, Option("--show", help="Print each edited segment as a coloured diff.")
    ] = False,
) -> None:
    """Mend translations. Whatever is not edited comes back byte for byte."""
    from mtproof.review.redecode_files import redecode_files

    redecode_files(
        model,
        source,
        translation,
        outputs or (),
        mode=mode,
        margin=margin,
        tokenized=tokenized,
        edits=edits,
        show=show,
    )


@app.command()
def translate(
    model: Annotated[
        Path, Option("--model", "-m", metavar="MODEL", help="A folder, such as models/transformer.")
    ],
    source: Source,
    output: Annotated[
        Path, Option("--output", "-o", metavar="OUT", help="The translations, one a line.")
    ] = STANDARD_STREAM,
    beam: Annotated[int, Option(min=1, max=100, help="The beam's width.")] = 5,
    tokenized: Annotated[
        bool, Option("--tokenized", help="Read and write tokens separated by whitespace.")
    ] = False,
    engine: Annotated[
        Engine, Option(case_sensitive=False, help="auto is ctranslate2 on a CPU, torch on a GPU.")
    ] = Engine.AUTO,
) -> None:
    """Translate with a pretrained Transformer."""
    from mtproof.review.translation import translate_file

    translate_file(model, source, output, beam, tokenized, engine)


def main() -> None:
    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(encoding="utf-8")
    with exit_on_input_error():
        app(prog_name="mtproof")
