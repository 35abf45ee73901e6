"""A client's terms."""

from pathlib import Path
from typing import Self


class Glossary:
    @classmethod
    def read(cls, path: Path) -> Self:
        raise NotImplementedError
