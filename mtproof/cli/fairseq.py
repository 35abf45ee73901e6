"""`mtproof fairseq`: setting it up, and moving Transformers to and from it."""

import subprocess
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Context, Exit, Option, Typer

from mtproof.cli.groups import StrictGroup
from mtproof.support.progress import report
from mtproof.text.languages import parse_pair

app = Typer(
    name="fairseq",
    cls=StrictGroup,
    no_args_is_help=True,
    help="Import and export fairseq models, and set fairseq up.",
)


@app.command()
def install() -> None:
    """Build fairseq 0.12.2, for `engine: fairseq`. It needs a C++ compiler."""
    from mtproof.lab import door

    door.install_fairseq()


@app.command("import")
def import_(
    checkpoint: Annotated[Path, Argument(metavar="CHECKPOINT", help="Such as checkpoint_best.pt.")],
    codes: Annotated[
        Path, Option(metavar="FILE", help="The BPE codes of the source language, or of both.")
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="MODEL", help="A new model folder.")],
    target_codes: Annotated[
        Path | None, Option(metavar="FILE", help="The target language's, if they differ.")
    ] = None,
    dictionaries: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where dict.LANG.txt are. Default: beside the checkpoint."),
    ] = None,
    pair: Annotated[
        str | None,
        Option("--languages", "-l", metavar="PAIR", help="Default: the checkpoint's."),
    ] = None,
    lowercase: Annotated[
        bool | None,
        Option(
            "--lowercase/--cased",
            help="What the model reads. Default: lower case if a dictionary has no capitals.",
        ),
    ] = None,
) -> None:
    """Make an mtproof model from a fairseq Transformer."""
    from mtproof.lab import door

    door.import_files(
        output,
        parse_pair(pair) if pair else None,
        checkpoint=checkpoint,
        codes=codes,
        target_codes=target_codes,
        dictionaries=dictionaries,
        lowercase=lowercase,
    )
    report(f"Wrote {output}")


@app.command()
def export(
    model: Annotated[
        Path, Option("--model", "-m", metavar="MODEL", help="A folder, such as models/transformer.")
    ],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write a pretrained Transformer as fairseq's checkpoint, dictionaries and BPE codes."""
    from mtproof.lab import door

    report(f"Wrote {door.export_folder(model, output)}, with its dictionaries and codes")


@app.command(context_settings={"allow_extra_args": True, "allow_interspersed_args": False})
def run(
    context: Context,
    name: Annotated[
        Literal["preprocess", "train", "validate", "generate", "interactive"],
        Argument(help="The command. All that follows goes to it."),
    ],
) -> None:
    """Run one of fairseq's own commands, mended for this Python and torch."""
    from mtproof.lab import door

    raise Exit(subprocess.call(door.command_line(name, *context.args)))
