"""`mtproof label`."""

from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from mtproof.cli.options import Source, Tokenized, Translation
from mtproof.support.progress import report
from mtproof.text.hter import HterUnit
from mtproof.text.languages import parse_pair

app = Typer()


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
    from mtproof.tasks.label import label_post_edits

    inputs = [source, translation, post_edit]
    written = label_post_edits(inputs, prefix, parse_pair(pair), tokenized, unit, aligner)
    report(f"Wrote {', '.join(map(str, written))}")
