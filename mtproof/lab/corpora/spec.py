"""An entry of `data/corpora.yaml`, which lays a corpus out, and one of `data/sources.yaml`."""

from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, PositiveInt, model_validator

from mtproof.support.settings import Settings
from mtproof.text.languages import Pair
from mtproof.text.locales import LocalePair, parse_locales

Format = Literal["lines", "sgml", "tsv", "jsonl", "tmx", "qe"]
_NEEDS: dict[Format, tuple[str, ...]] = {
    "lines": ("source", "reference"),
    "sgml": ("source", "reference"),
    "tsv": ("file", "source"),
    "jsonl": ("file", "source"),
    "tmx": ("file",),
    "qe": ("file",),
}


class CorpusSpec(Settings):
    format: Format
    pair: Pair
    locales: Annotated[LocalePair, PlainValidator(parse_locales)] = Field(validation_alias="pair")
    """The same with any regions and scripts, which choose among a TMX file's languages."""
    archive: str | None = None
    """The zip or tar archive that the files are in."""
    file: str | None = None
    """The table or TMX file; for `qe`, the path that the files share up to their suffix."""
    source: str | int | None = None
    """A file, or in a table a column's name or number. Likewise `mt` and `reference`."""
    mt: str | int | None = None
    reference: str | int | None = None
    rows: tuple[PositiveInt, PositiveInt] | None = None
    """The first and last row to use."""
    systems_per_source: PositiveInt | None = None
    """Where `mt` matches several files, how many of them translate each source, in rotation."""
    tokenized: tuple[str, ...] = ()
    """The languages whose tokens are already separated by spaces."""
    retokenize: bool = False
    """Join another tokeniser's tokens, and split the text our way."""
    unescape: bool = False
    help: str | None = None
    """What to tell a user whose copy is missing or unreadable."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if missing := [key for key in _NEEDS[self.format] if getattr(self, key) is None]:
            raise ValueError(f"the format {self.format} needs {' and '.join(missing)}")
        if not set(self.tokenized) <= set(self.pair):
            raise ValueError(f"tokenized must list languages of {self.pair}")
        if self.rows and self.rows[0] > self.rows[1]:
            raise ValueError("rows must give the first row, then the last")
        return self


class Download(Settings):
    url: str
    sha256: str | None = Field(pattern="^[0-9a-f]{64}$")
    """Null where none is known."""
    terms: str
