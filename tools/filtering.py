"""Time and memory of `filter` at two sizes, into benchmarks/filtering.json: `make filtering`."""

import argparse
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged.right import ui_strings
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json, write_lines
from tools.results import BENCHMARKS
from tools.timing import run_mtproof

SIZES = (100_000, 1_000_000)
LABELS = 200


def write_corpus(folder: Path, pairs: Sequence[tuple[str, str]], rows: int) -> list[Path]:
    """Both sides start with the row's number, so that no text is ever read twice."""
    files = [folder / "source", folder / "mt"]
    for file, side in zip(files, zip(*pairs, strict=True), strict=True):
        numbered = enumerate(islice(cycle(side), rows))
        write_lines(file, (f"{number:06} {text}" for number, text in numbered))
    return files


def measure(model: str, pairs: Sequence[tuple[str, str]], rows: int) -> dict[str, object]:
    with TemporaryDirectory() as scratch:
        source, mt = write_corpus(Path(scratch), pairs, rows)
        options = "-m", model, "-l", "en-de", "-s", source, "-t", mt, "--best", 0.5
        usage = run_mtproof("filter", *options, "-o", Path(scratch, "kept.tsv"))
    return {
        "rows": rows,
        "model": model,
        "processes": usage.processes,
        "seconds": round(usage.seconds),
        "cpu_seconds": round(usage.cpu_seconds),
        "peak_megabytes": round(usage.megabytes),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="fast")
    parser.add_argument("--rows", type=int, nargs="+", default=SIZES)
    parser.add_argument("--output", type=Path, default=BENCHMARKS / "filtering.json")
    given = parser.parse_args()
    german = (x for x in ui_strings(DataFolder(Path("data")), "wagtail") if x.language == "de")
    pairs = sorted(((x.english, x.text) for x in german), key=lambda x: len("".join(x)))
    write_json(given.output, [measure(given.model, pairs[:LABELS], rows) for rows in given.rows])


if __name__ == "__main__":
    with exit_on_input_error():
        main()
