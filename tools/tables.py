"""Fill the tables of the docs from the benchmarks' metrics: `make docs`.

Given a folder of metrics, print its models' scores instead.
"""

import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from tools import (
    multitask_tables,
    ready_tables,
    redecoder_tables,
    speed_tables,
    tagger_tables,
    tunqe_tables,
)
from tools.figures import Rows, interval

_MARKED = re.compile(r"(<!-- table: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)


_TABLES: dict[str, Callable[..., Rows]] = {
    table.__name__: table
    for table in (
        *tunqe_tables.TABLES,
        *tagger_tables.TABLES,
        *redecoder_tables.TABLES,
        *multitask_tables.TABLES,
        *ready_tables.TABLES,
        *speed_tables.TABLES,
    )
}


def _markdown(rows: Rows) -> str:
    header, *body = rows
    lines: Iterable[Sequence[object]] = (header, ["---"] * len(header), *body)
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def pages() -> list[Path]:
    return [Path("README.md"), *sorted(Path("docs").glob("*.md"))]


def filled(page: str) -> str:
    """`<!-- table: NAME ARGUMENTS -->` and `<!-- end -->` mark a table's place."""

    def fill(match: re.Match[str]) -> str:
        name, *arguments = match[2].split()
        return match[1] + _markdown(_TABLES[name](*arguments)) + match[3]

    return _MARKED.sub(fill, page)


def print_scores(folder: Path) -> None:
    print(f"\n{'Pearson':24}{'dev':26}test")
    for file in sorted(folder.glob("*.json")):
        metrics = json.loads(file.read_bytes())
        if {"dev_pearson", "test_pearson"} & set(metrics):
            dev, test = (interval(metrics, f"{split}_pearson") for split in ("dev", "test"))
            print(f"{file.stem:24}{dev:26}{test}")
    print(f"\n{'Test BLEU':24}{'system':14}{'untouched':12}re-decoded")
    for file in sorted(folder.glob("*.json")):
        for system, scores in _systems(file).items():
            before, after = (scores[key].get("bleu", "–") for key in ("untouched", "redecoded"))
            print(f"{file.stem:24}{system:14}{before:<12}{after}")


def _systems(file: Path) -> dict[str, Any]:
    """In other stages' metrics, `test` is a count."""
    test = json.loads(file.read_bytes()).get("test")
    return test if isinstance(test, dict) else {}


if __name__ == "__main__":
    if sys.argv[1:]:
        print_scores(Path(sys.argv[1]))
    else:
        for path in pages():
            path.write_text(filled(path.read_text("utf-8")), "utf-8")
