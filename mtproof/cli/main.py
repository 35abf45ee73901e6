"""The `mtproof` command. Each subcommand imports its work late, so that all start at once."""

import signal
import sys
import warnings
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option, Typer

from mtproof import __version__
from mtproof.cli import options
from mtproof.cli.groups import LazyGroup
from mtproof.cli.options import Source, Tokenized
from mtproof.formats.opening import Location
from mtproof.support.cores import collect_rarely
from mtproof.support.errors import InputError, exit_on_input_error
from mtproof.support.output import STANDARD_STREAM
from mtproof.support.progress import report


class _Commands(LazyGroup):
    modules = ("jobs", "check", "compare", "apply", "serve", "label", "evaluate", "fairseq")
    first = ("score", "check", "compare", "filter", "apply", "calibrate", "serve")


app = Typer(
    cls=_Commands,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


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
    """Proofread machine translation without a reference.

    Files may end in .gz. One input may be -, for standard input.
    """


@app.command()
def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")],
    preset: Annotated[
        str | None,
        Option(metavar="NAME", help="Use a benchmark's params, such as wmt20-en-zh's."),
    ] = None,
    data: Annotated[
        Path | None,
        Option(metavar="FILE", help="Source, MT and post-edits, to train a model of your own on."),
    ] = None,
    pair: options.Languages = None,
    post_edit: options.PostEdits = None,
    tokenized: Tokenized = False,
    columns: options.Columns = None,
    header: options.Header = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    form: options.Format = None,
) -> None:
    """Make a pipeline project, ready for `dvc repro`."""
    from mtproof.lab import door

    if data and preset:
        raise InputError("Give either --preset or --data.")
    if data:
        reading = options.read_options(
            pair, columns, sheet, encoding, post_edits=True, header=header
        )
        door.create_own_project(
            folder, Location(data, None, None, post_edit, form, reading), tokenized
        )
    elif any((pair, post_edit, tokenized, columns, sheet, encoding, form, header is not None)):
        raise InputError("Those options describe a file of post-edits. Give it with --data.")
    else:
        door.create_project(folder, preset)
    report(f"Made {folder}. Go there and run: dvc repro")


@app.command()
def upgrade(
    folder: Annotated[Path, Argument(metavar="DIR", help="The project's folder.")] = Path(),
) -> None:
    """Bring a project that an earlier mtproof made up to date."""
    from mtproof.lab import door

    door.upgrade_project(folder)


@app.command()
def experiments(
    metric: Annotated[
        str | None,
        Option(metavar="NAME", help="Such as dev_mae or tunqe.dev_mae. Default: a score on dev."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON a setting.")] = False,
    rev: Annotated[
        str, Option(metavar="COMMIT", help="The commit that the experiments started from.")
    ] = "HEAD",
) -> None:
    """Say which settings are best in this project's DVC experiments, over their seeds."""
    from mtproof.lab import door

    door.show_experiments(metric, as_json, rev)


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
        Literal["auto", "ctranslate2", "torch"],
        Option(case_sensitive=False, help="auto is ctranslate2 on a CPU, torch on a GPU."),
    ] = "auto",
) -> None:
    """Translate with a pretrained Transformer."""
    from mtproof.lab import door

    door.translate_file(model, source, output, beam, tokenized, engine)


def main() -> None:
    collect_rarely()
    warnings.formatwarning = lambda message, *_, **__: f"warning: {message}\n"
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(encoding="utf-8", newline="")  # Or Windows would double the CR of a CRLF.
    # So that a scheduler's stop, like Ctrl-C, removes what is half written
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    with exit_on_input_error():
        app(prog_name="mtproof")
