"""The options of a check, from mtproof.toml or pyproject.toml, and from the command."""

import os
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from mtproof.report.check.table import Report
from mtproof.results.finding import Severity
from mtproof.support.errors import InputError
from mtproof.support.settings import parse

_PATHS = ("source", "glossary", "baseline")


@dataclass(frozen=True)
class CheckSettings:
    paths: Sequence[Path] = ()
    exclude: Sequence[str] = ()
    """Patterns of paths from `root`."""
    languages: str | None = None
    source_locale: str | None = None
    source: Path | None = None
    encoding: str | None = None
    glossary: Path | None = None
    ignore: Sequence[str] = ()
    rules_only: bool = False
    model: Path = Path("ready")
    fail_on: Severity = Severity.MAJOR
    baseline: Path | None = None
    report: Report = "text"
    all: bool = False
    root: Path = Path()


def settings_for(paths: Sequence[Path], **given: Any) -> CheckSettings:
    """Those of the nearest project above the paths, under any options that were given."""
    absolute = [os.path.abspath(path) for path in paths]
    starts = [Path(os.path.commonpath(absolute or [os.getcwd()])), Path.cwd()]
    stored = next(filter(None, map(_nearest, starts)), CheckSettings())
    options = {name: value for name, value in given.items() if value is not None}
    options["ignore"] = (*stored.ignore, *options.get("ignore", ()))
    return replace(stored, paths=paths or stored.paths, **options)


def _nearest(start: Path) -> CheckSettings | None:
    for folder in (start, *start.parents):
        for name in ("mtproof.toml", "pyproject.toml"):
            if (folder / name).is_file() and (found := _read(Path(os.path.relpath(folder / name)))):
                return found
        if (folder / ".git").exists():
            break
    return None


def _read(path: Path) -> CheckSettings | None:
    try:
        content = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise InputError(f"{path} is not valid TOML: {error}. Mend it.") from error
    tool = content.get("tool")
    table = tool.get("mtproof") if isinstance(tool, dict) else None
    if table is None and path.name == "pyproject.toml":
        return None
    table = content if table is None else table
    table = table.get("check", table) if isinstance(table, dict) and len(table) == 1 else table
    if not isinstance(table, dict):
        raise InputError(f"{path}: the settings must be `name = value` lines.")
    known = [field.name.replace("_", "-") for field in fields(CheckSettings)][:-1]
    if unknown := [key for key in table if key.replace("_", "-") not in known]:
        raise InputError(f"{path}: {unknown[0]} is no setting. They are {', '.join(known)}.")
    found = parse(CheckSettings, {key.replace("-", "_"): x for key, x in table.items()}, path)
    root = path.parent
    changes: dict[str, Any] = {key: root / x for key in _PATHS if (x := getattr(found, key))}
    model = root / found.model if (root / found.model).is_dir() else found.model
    return replace(found, root=root, paths=[root / x for x in found.paths], model=model, **changes)
