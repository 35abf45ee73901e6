"""The commands that use a model on a user's files."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from mtproof.cli.options import (
    Columns,
    Encoding,
    Exact,
    File,
    Format,
    Header,
    Languages,
    Model,
    PostEdits,
    Sheet,
    SourceLines,
    Tokenized,
    TranslationLines,
    Workers,
    read_options,
)
from mtproof.engine.folder import READY
from mtproof.formats.opening import Location
from mtproof.results.result import Mode
from mtproof.support.cores import limit_library_threads
from mtproof.support.progress import report

app = Typer()
_READY = Path(READY)


@app.command()
def score(
    file: File = None,
    source: SourceLines = None,
    translation: TranslationLines = None,
    model: Model = _READY,
    pair: Languages = None,
    outputs: Annotated[
        list[Path] | None,
        Option(
            "--output",
            "-o",
            metavar="OUT",
            help="JSON Lines, unless its name ends as FILE's does, or in .html for a review page, "
            ".csv, .tsv, .xlsx, .parquet, or WMT's .hter, .tags, .source_tags, .mt.tok or "
            ".src.tok. Repeat it for several files.",
        ),
    ] = None,
    show: Annotated[
        bool, Option("--show", help="Print each segment with its errors marked.")
    ] = False,
    glossary: Annotated[
        Path | None, Option(metavar="FILE", help="Terms in TBX, CSV or XLSX.")
    ] = None,
    redecoder: Annotated[
        Path | None,
        Option(metavar="MODEL", help="A re-decoder, whose suggestions the review page shows."),
    ] = None,
    tokenized: Tokenized = False,
    exact: Exact = False,
    workers: Workers = None,
    features: Annotated[
        Path | None,
        Option(metavar="FILE", help="Word features, for a tagger that was trained with them."),
    ] = None,
    alignments: Annotated[
        Path | None,
        Option(metavar="FILE", help="Source-MT links like 0-2, in place of the model's aligner."),
    ] = None,
    columns: Columns = None,
    header: Header = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    form: Format = None,
) -> None:
    """Score each translation, and find its errors."""
    limit_library_threads()
    from mtproof.tasks.score import score_input

    options = read_options(pair, columns, sheet, encoding, header=header)
    score_input(
        Location(file, source, translation, None, form, options),
        outputs or (),
        model=model,
        tokenized=tokenized,
        exact=exact,
        features=features,
        alignments=alignments,
        redecoder=redecoder,
        show=show,
        glossary=glossary,
        workers=workers,
    )


@app.command()
def calibrate(
    output: Annotated[
        Path, Option("--output", "-o", metavar="NEW_MODEL", help="A new folder for the model.")
    ],
    file: File = None,
    source: SourceLines = None,
    translation: TranslationLines = None,
    post_edit: PostEdits = None,
    max_hter: Annotated[
        float | None,
        Option(metavar="X", help="With post-edits: a segment over this HTER fails. Default: 0.2."),
    ] = None,
    min_score: Annotated[
        float | None, Option(metavar="X", help="With people's scores: a segment under this fails.")
    ] = None,
    major_errors: Annotated[
        bool, Option("--major-errors", help="With MQM spans: a segment with a major error fails.")
    ] = False,
    risk: Annotated[float, Option(help="The share of approved segments that may fail.")] = 0.1,
    model: Model = _READY,
    pair: Languages = None,
    tokenized: Tokenized = False,
    exact: Exact = False,
    columns: Columns = None,
    header: Header = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    form: Format = None,
) -> None:
    """From your post-edits or judgements, make a model that approves segments at a stated risk."""
    from mtproof.tasks.calibrate import calibrate_input
    from mtproof.tasks.failure import Failure

    options = read_options(pair, columns, sheet, encoding, post_edits=True, header=header)
    location = Location(file, source, translation, post_edit, form, options)
    failure = Failure(max_hter, min_score, major_errors)
    print(
        calibrate_input(
            location, output, failure, risk, model=model, tokenized=tokenized, exact=exact
        )
    )
    report(f"Saved {output}. Use it with: mtproof score -m {output}")


@app.command("filter")
def filter_corpus(
    file: Annotated[
        Path | None,
        Argument(
            metavar="FILE",
            help="A table, Parquet, JSON Lines, TMX or XLIFF, or a folder of such shards. Or give "
            "-s and -t.",
            show_default=False,
        ),
    ] = None,
    source: SourceLines = None,
    translation: TranslationLines = None,
    min_score: Annotated[
        float | None, Option(metavar="X", help="Keep pairs with this score, of 100, or more.")
    ] = None,
    max_hter: Annotated[
        float | None, Option(metavar="X", help="Keep pairs predicted at this HTER or less.")
    ] = None,
    best: Annotated[
        float | None, Option(metavar="SHARE", help="Keep this share of the pairs, or of --shard.")
    ] = None,
    outputs: Annotated[
        list[Path] | None,
        Option(
            "--output",
            "-o",
            metavar="OUT",
            help="The kept rows: in FILE's format, or .tsv, .csv, .xlsx, .parquet or .jsonl. Give "
            "it twice for line-aligned files, the sources' first. For a folder, a new folder.",
        ),
    ] = None,
    dropped: Annotated[
        Path | None, Option(metavar="OUT", help="JSON Lines of the dropped rows, with reasons.")
    ] = None,
    shard: Annotated[
        str | None, Option(metavar="i/n", help="Only block i of n equal ones, counted from 1.")
    ] = None,
    cluster: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="Share a folder's shards out on Ray, at HOST:PORT or auto."),
    ] = None,
    ignored: Annotated[
        list[str] | None,
        Option("--ignore-flag", metavar="FLAG", help="Do not drop for this flag. Repeatable."),
    ] = None,
    model: Model = _READY,
    pair: Languages = None,
    tokenized: Tokenized = False,
    exact: Exact = False,
    workers: Workers = None,
    columns: Columns = None,
    header: Header = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    form: Format = None,
) -> None:
    """Keep a corpus's best pairs, in order. Run it again to resume after an interruption."""
    limit_library_threads()
    from mtproof.tasks.filter import filter_input
    from mtproof.tasks.selection import Selection

    options = read_options(pair, columns, sheet, encoding, header=header)
    filter_input(
        Location(file, source, translation, None, form, options),
        Selection(max_hter, min_score, best, ignored or ()),
        outputs or (),
        model=model,
        shard=shard,
        dropped=dropped,
        workers=workers,
        tokenized=tokenized,
        exact=exact,
        cluster=cluster,
    )


@app.command()
def redecode(
    model: Annotated[
        Path, Option("--model", "-m", metavar="MODEL", help="A folder, such as models/guarded.")
    ],
    file: File = None,
    source: SourceLines = None,
    translation: TranslationLines = None,
    outputs: Annotated[
        list[Path] | None,
        Option(
            "--output",
            "-o",
            metavar="OUT",
            help="The mended text, or FILE with it. NAME.jsonl gets each segment with its status "
            "and edits, and NAME.edits.jsonl an edit a line. Repeat it for several files.",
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
    pair: Languages = None,
    tokenized: Tokenized = False,
    edits: Annotated[
        bool,
        Option("--edits", help="Write the edits, with offsets and confidence, to every output."),
    ] = False,
    show: Annotated[
        bool, Option("--show", help="Print each edited segment as a coloured diff.")
    ] = False,
    columns: Columns = None,
    header: Header = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    form: Format = None,
) -> None:
    """Mend translations. Whatever is not edited comes back as it was."""
    from mtproof.tasks.redecode import redecode_input

    options = read_options(pair, columns, sheet, encoding, header=header)
    redecode_input(
        model,
        Location(file, source, translation, None, form, options),
        outputs or (),
        mode=mode,
        margin=margin,
        tokenized=tokenized,
        edits=edits,
        show=show,
    )
