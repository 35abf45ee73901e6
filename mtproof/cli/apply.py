"""`mtproof apply`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

app = Typer()


@app.command()
def apply(
    job: Annotated[
        Path,
        Argument(metavar="JOB", help="The file that was scored, or the MT of line-aligned files."),
    ],
    review: Annotated[
        Path, Argument(metavar="REVIEW", help="The file that the page saved, or a folder of them.")
    ],
    output: Annotated[
        Path,
        Option(
            "--output",
            "-o",
            metavar="OUT",
            help="The reviewed job, if its name ends as JOB's does. Otherwise .csv, .tsv, .xlsx "
            "or .jsonl, for a table of the reviewed segments.",
        ),
    ],
    source: Annotated[
        Path | None,
        Option("--source", "-s", metavar="FILE", help="A catalogue's source, if you named it."),
    ] = None,
) -> None:
    """Write the edits and acceptances from a review page into the job."""
    from mtproof.tasks.apply import apply_review

    apply_review(job, review, output, source)
