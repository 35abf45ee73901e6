"""Write into dvc.yaml the modules that each stage imports: `make deps`."""

import ast
import io
from fnmatch import filter as matching
from pathlib import Path

import grimp

from mtproof.pipeline.project import round_trip_yaml

DAG = Path("dvc.yaml")


def synced_dag() -> str:
    """A stage's `meta.loads` names the modules that it imports by name at run time."""
    graph = grimp.build_graph("mtproof", "stages", cache_dir=None)
    # `mtproof.load` and the like import these only when they are called.
    for late in ("mender", "scorer"):
        graph.remove_import(importer="mtproof", imported=f"mtproof.review.{late}")
    yaml = round_trip_yaml()
    dag = yaml.load(DAG)
    for entry in dag["stages"].values():
        stage = entry.get("do", entry)
        script = stage["cmd"].split()[2]
        patterns = stage.get("meta", {}).get("loads", [])
        roots = {script, *(name for each in patterns for name in matching(graph.modules, each))}
        modules = roots.union(*map(graph.find_upstream_modules, roots))
        data = [dep for dep in stage["deps"] if not dep.startswith(("mtproof/", "stages/"))]
        code = sorted(filter(_has_code, map(_path, modules - {script})))
        stage["deps"][:] = [*data, *(path.as_posix() for path in (_path(script), *code))]
    text = io.StringIO()
    yaml.dump(dag, text)
    return "".join(f"{line.rstrip()}\n" for line in text.getvalue().splitlines())


def _path(module: str) -> Path:
    path = Path(*module.split("."))
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


def _has_code(path: Path) -> bool:
    return len(ast.parse(path.read_bytes()).body) > 1


if __name__ == "__main__":
    DAG.write_text(synced_dag(), "utf-8")
