"""Fill the tables of the docs from the committed results: `make docs`.

`benchmarks/tables.yaml` declares each table. Given a folder of metrics, this prints its scores.
"""

import operator
import re
import sys
from contextlib import suppress
from fnmatch import translate
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd

from mtproof.support.settings import read_yaml
from tools.results import BENCHMARKS, flat_results

_PLACE = re.compile(r"(<!-- table: (.+?) -->\n).*?(<!-- end -->)", re.DOTALL)
_FIGURE = re.compile(r"\{([^{}:]+)(?::([^{}]*))?\}")
_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "÷": operator.truediv}
_ABSENT = "–"
_results = cache(flat_results)


def _value(key: str) -> Any:
    with suppress(ValueError):
        return float(key)
    if "*" not in key:
        return _results()[key]
    matching = _results()[_results().index.str.match(translate(key))]
    return matching.mean() if len(matching) else _results()[key]


def _figure(match: re.Match[str]) -> str:
    first, *rest = re.split(r" ([-+*÷]) ", match[1])
    value, style = _value(first), match[2] or ""
    for sign, key in zip(rest[::2], rest[1::2], strict=True):
        value = _OPERATORS[sign](value, _value(key))
    if style == "p":
        return "< 0.001" if value < 0.001 else f"{value:.3f}"
    if style.endswith("ci"):
        ends = (_value(first + end) for end in ("", "_low", "_high"))
        return (
            "{} [{}, {}]".format(*(f"{x:{style[:-2] or '.3'}f}" for x in ends))
            if value
            else _ABSENT
        )
    return f"{value:{style}}"


def _cell(template: str, row: list[Any]) -> str:
    text = re.sub(r"\$(\d)", lambda match: str(row[int(match[1]) - 1]), template)
    try:
        return _FIGURE.sub(_figure, text)
    except KeyError:
        return _ABSENT


def table(name: str, argument: str = "") -> pd.DataFrame:
    declared = read_yaml(BENCHMARKS / "tables.yaml")[name]
    rows = declared["rows"]
    if isinstance(rows, str):  # A row for each name under that key
        start = rows.replace("$0", argument) + "/"
        keys = _results().index[_results().index.str.startswith(start)]
        rows = list(keys.str.removeprefix(start).str.split("/").str[0].unique())
    rows = [row if isinstance(row, list) else [row] for row in rows]
    frame = pd.DataFrame(
        {
            _cell(header.replace("$0", argument), []): [
                _cell(template.replace("$0", argument), row) for row in rows
            ]
            for header, template in declared["columns"].items()
        }
    )
    if frame.empty or (frame == _ABSENT).all().any():
        raise LookupError(f"A column of the table {name} has no figure. Check its keys.")
    return frame


def _markdown(frame: pd.DataFrame) -> str:
    rows: list[list[str]] = frame.to_numpy().tolist()
    lines = [list(map(str, frame)), ["---"] * frame.shape[1], *rows]
    return "".join(f"| {' | '.join(cell.strip() for cell in line)} |\n" for line in lines)


def pages() -> list[Path]:
    return [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]


def filled(page: str) -> str:
    """`<!-- table: NAME [ARGUMENT] -->` and `<!-- end -->` mark a table's place."""
    return _PLACE.sub(lambda x: x[1] + _markdown(table(*x[2].split())) + x[3], page)


def print_scores(folder: Path) -> None:
    wanted = r"^[^/]+/(?:(?:dev|test)_pearson|test/[^/]+/(?:untouched|redecoded)/bleu)$"
    print(flat_results(folder).filter(regex=wanted).to_string())


if __name__ == "__main__":
    if sys.argv[1:]:
        print_scores(Path(sys.argv[1]))
    else:
        for path in pages():
            path.write_text(filled(path.read_text("utf-8")), "utf-8")
