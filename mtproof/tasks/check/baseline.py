"""Known findings, which no longer fail a check."""

import json
import os
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from mtproof.report.check.outcome import Found
from mtproof.support.errors import InputError
from mtproof.support.output import json_line, write_lines

MODEL = "model"
_VERSION_KEY, _VERSION = "mtproof_baseline", 1


class Known(NamedTuple):
    """No line is in it, so an entry may move. A change of either text makes a finding new."""

    file: str
    """From the baseline's own folder."""
    locale: str
    id: str
    check: str
    """A rule, or MODEL for all that it finds, since its spans vary a little among machines."""
    texts: str


class Baseline:
    def __init__(self, path: Path, must_exist: bool) -> None:
        self._path = path
        if must_exist and not path.exists():
            raise InputError(f"{path} does not exist. Make it with --update-baseline.")
        self._known = self._read() if path.exists() and path.stat().st_size else set()

    def __contains__(self, found: Found) -> bool:
        return self._identity(found) in self._known

    def update(
        self, found: Iterable[Found], checked: Iterable[tuple[str, str]], off: Collection[str]
    ) -> None:
        """It keeps what this run could not have found: of other files and locales, or checks."""
        seen = {(self._name(file), locale) for file, locale in checked}
        kept = {x for x in self._known if (x.file, x.locale) not in seen or x.check in off}
        kept = {x for x in kept if (self._path.parent / x.file).exists()}
        self._known = kept | set(map(self._identity, found))
        rows = ",\n".join(json_line(x._asdict()) for x in sorted(self._known))
        write_lines(self._path, [f'{{"{_VERSION_KEY}": {_VERSION}, "findings": [', rows, "]}"])

    def _identity(self, found: Found) -> Known:
        unit, finding = found
        key = unit.id if isinstance(unit.id, str) else ""  # A row's number moves with it.
        check = MODEL if finding.by == "model" else finding.category
        return Known(self._name(unit.file), found.locale, key, check, found.digest)

    def _name(self, file: str) -> str:
        path = os.path.relpath(os.path.realpath(file), self._path.parent.resolve())
        return Path(path).as_posix()

    def _read(self) -> set[Known]:
        try:
            content = json.loads(self._path.read_bytes())
            if content[_VERSION_KEY] == _VERSION:
                return {Known(**{x: str(y) for x, y in row.items()}) for row in content["findings"]}
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            pass
        raise InputError(
            f"{self._path} is no baseline of this mtproof, and is left as it is. Name another "
            "file, or delete it and give --update-baseline."
        )
