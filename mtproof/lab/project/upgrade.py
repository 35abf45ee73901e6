"""Bringing a project that an earlier release made up to date."""

import hashlib
import re
from contextlib import chdir
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.fingerprints import write_fingerprints
from mtproof.lab.pipeline.params import check_params
from mtproof.lab.project.creation import TEMPLATE, round_trip_yaml
from mtproof.lab.project.old_dag import carry_over
from mtproof.lab.project.old_params import add_sections, keep_meaning
from mtproof.support.errors import InputError
from mtproof.support.old_project import MARKER
from mtproof.support.output import staged, write_lines
from mtproof.support.progress import report
from mtproof.support.settings import PARAMS, read_yaml

# What `init` wrote then, to tell a user's changes by.
_FORMAT_1 = Path(__file__).with_name("format_1")
_DAG, _LOCK = Path("dvc.yaml"), Path("dvc.lock")
_CARRIED_DEPS = ("stages/", f"{paths.CODE.as_posix()}/", f"{paths.WEIGHTS.as_posix()}/")


def upgrade_project(folder: Path) -> None:
    """Each step can be taken twice, so an interrupted upgrade is finished by another."""
    if (folder / MARKER).is_file():
        with chdir(folder):
            _from_format_1()
        report("Upgraded. Look at `git diff`, run `dvc repro`, and commit.")
    elif not (folder / paths.FORMAT).is_file():
        raise InputError(f"{folder} is not a project that `mtproof init` made. Name its folder.")
    elif (found := (folder / paths.FORMAT).read_text().strip()) != str(paths.FORMAT_VERSION):
        raise InputError(f"{folder} has format {found}, from a later release. Upgrade mtproof.")
    else:
        report("The project is up to date.")


def _from_format_1() -> None:
    users_dag, lock = read_yaml(_DAG), read_yaml(_LOCK) if _LOCK.exists() else None
    read_yaml(PARAMS)  # Its errors name the line.
    params = round_trip_yaml().load(PARAMS)
    changes = keep_meaning(params) + add_sections(params, read_yaml(TEMPLATE / PARAMS))
    check_params(params, Catalog())
    _dump(params, PARAMS)
    for change in changes:
        report(f"{PARAMS}: {change}")
    _replace_scripts()
    _replace_dag(users_dag)
    if lock:
        write_fingerprints(params)
        _keep_results(lock)
    if Path("data/own").is_dir() and not Path("data/own.dvc").exists():
        report(
            "warning: Git holds your text. To keep it out of later commits, run: "
            "git rm -r --cached data/own && dvc add data/own"
        )
    write_lines(paths.FORMAT, [str(paths.FORMAT_VERSION)])
    MARKER.unlink()


def _replace_scripts() -> None:
    listed = map(str.split, (_FORMAT_1 / "scripts.sha256").read_text().splitlines())
    old = {Path(name): digest for digest, name in listed}
    new = {x.relative_to(TEMPLATE): x.read_bytes() for x in TEMPLATE.glob("stages/*.py")}
    for script in sorted(Path().glob("stages/*.py")):
        code = script.read_bytes().replace(b"\r\n", b"\n")
        if script not in old and script not in new:
            _warn_of_imports(script, code)
        elif hashlib.sha256(code).hexdigest() == old.get(script):
            script.unlink()
        elif code != new.get(script):
            kept = _set_aside(script)
            report(f"warning: your changes to {script} no longer apply. They are in {kept}.")
            script.unlink()
    for script, code in new.items():
        with staged(script) as partial:
            partial.write_bytes(code)


def _warn_of_imports(script: Path, code: bytes) -> None:
    for module in re.findall(rb"^\s*(?:from|import) (mtproof[\w.]*)", code, re.MULTILINE):
        try:
            found = find_spec(module.decode())
        except ImportError:
            found = None
        if not found or not found.origin:
            report(f"warning: your {script} imports {module.decode()}, which has moved.")


def _replace_dag(users: dict[str, Any]) -> None:
    old = _FORMAT_1 / "dag.yaml"
    if _DAG.read_bytes().split() not in (x.read_bytes().split() for x in (old, TEMPLATE / _DAG)):
        report(f"Your changes to {_DAG} are carried over. The old file is {_set_aside(_DAG)}.")
    if users == read_yaml(old):
        with staged(_DAG) as partial:
            partial.write_bytes((TEMPLATE / _DAG).read_bytes())
    else:
        new = round_trip_yaml().load(TEMPLATE / _DAG)
        carry_over(read_yaml(old), users, new)
        _dump(new, _DAG)


def _keep_results(lock: dict[str, Any]) -> None:
    """Record today's code for what was prepared and trained, so that only measuring runs again."""
    stages = read_yaml(_DAG)["stages"]
    for name, entry in lock.get("stages", {}).items():
        family, _, key = name.partition("@")
        stage = stages.get(family, {})
        listed = (str(x).replace("${key}", key) for x in stage.get("do", stage).get("deps", ()))
        deps = [x for x in listed if x.startswith(_CARRIED_DEPS) and Path(x).is_file()]
        if "work/code/scoring" in deps or any(Path(f"{x}.orig").exists() for x in deps):
            continue
        before = {x["path"]: x for x in entry.get("deps", ())}
        if before.pop(MARKER.name, None):
            entry["deps"] = list((before | {x: _locked(x) for x in deps}).values())
            keep_meaning(_nested(entry.get("params", {}).get(PARAMS.name, {})))
    _dump(lock, _LOCK)


def _locked(path: str) -> dict[str, Any]:
    content = Path(path).read_bytes()
    md5 = hashlib.md5(content, usedforsecurity=False).hexdigest()
    return {"path": path, "hash": "md5", "md5": md5, "size": len(content)}


def _nested(dotted: dict[str, Any]) -> dict[str, Any]:
    """Shares its values with `dotted`."""
    nested: dict[str, Any] = {}
    for name, value in dotted.items():
        *parents, key = name.split(".")
        section = nested
        for parent in parents:
            section = section.setdefault(parent, {})
        section[key] = value
    return nested


def _set_aside(path: Path) -> Path:
    kept = path.with_name(f"{path.name}.orig")
    while kept.exists() and kept.read_bytes() != path.read_bytes():
        kept = kept.with_name(f"{kept.name}.orig")
    kept.write_bytes(path.read_bytes())
    return kept


def _dump(content: object, path: Path) -> None:
    yaml = round_trip_yaml()
    yaml.representer.sort_base_mapping_type_on_output = False
    with staged(path) as partial:
        yaml.dump(content, partial)
