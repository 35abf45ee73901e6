"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Source = Annotated[
    Path, Option("--source", "-s", metavar="SRC", help="Source text, a segment a line.")
]
Translation = Annotated[
    Path, Option("--translation", "-t", metavar="MT", help="Its machine translation.")
]
Tokenized = Annotated[
    bool, Option("--tokenized", help="Tokens are already separated by whitespace.")
]
