"""`mtproof compare`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from mtproof.cli import options
from mtproof.formats.document import ReadOptions
from mtproof.support.errors import InputError
from mtproof.text.locales import parse_locales

app = Typer()


@app.command()
def compare(
    files: Annotated[
        list[Path],
        Argument(
            metavar="MT",
            help="With -s, each system's lines. Without it, one table with a column for each "
            "system, or each system's copy of a job, such as an XLIFF file.",
            show_default=False,
        ),
    ],
    source: Annotated[
        Path | None, Option("--source", "-s", metavar="SRC", help="Source text, a segment a line.")
    ] = None,
    model: options.Model = Path("ready"),
    pair: options.Languages = None,
    as_json: Annotated[bool, Option("--json", help="Print a system a line, best first.")] = False,
    picks: Annotated[
        list[Path] | None,
        Option(
            "--pick",
            metavar="OUT",
            help="The best translation of each segment: as lines, in the job's format, or with "
            "its system's name as .tsv, .csv, .xlsx or .jsonl. Repeat it for several files.",
        ),
    ] = None,
    page: Annotated[
        Path | None,
        Option("--output", "-o", metavar="PAGE.html", help="A plot, and the widest differences."),
    ] = None,
    tokenized: options.Tokenized = False,
    exact: options.Exact = False,
    columns: Annotated[
        str | None,
        Option(
            metavar="SOURCE,MT,MT...",
            help="A table's columns, by name or by number from 1. Default: the source, and "
            "every other column of text.",
        ),
    ] = None,
    header: options.Header = None,
    sheet: options.Sheet = None,
    encoding: options.Encoding = None,
    form: options.Format = None,
) -> None:
    """Rank systems that translated the same segments, and pick the best of each."""
    from mtproof.tasks.compare import compare_input

    names = [name.strip() for name in columns.split(",")] if columns else []
    if names and (len(names) < 2 or not all(names) or "0" in names):
        raise InputError("--columns takes names, or numbers from 1, the source's first: 1,2,3.")
    locales = parse_locales(pair) if pair else None
    compare_input(
        files,
        source,
        form,
        ReadOptions(locales, names, sheet, encoding, header=header),
        model=model,
        page=page,
        picks=picks or (),
        as_json=as_json,
        tokenized=tokenized,
        exact=exact,
    )
