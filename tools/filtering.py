"""Time and memory of `filter` at two sizes, into benchmarks/filtering.json: `make filtering`."""

from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json, write_lines
from tools.timing import run_mtproof

SIZES = (100_000, 1_000_000)
MODEL = paths.MODELS / "tunqe"

if __name__ == "__main__":
    with exit_on_input_error(), TemporaryDirectory() as scratch:
        segments, runs = list(Catalog().read("sample-train")), []
        source, mt, kept = (Path(scratch, name) for name in ("source", "mt", "kept.tsv"))
        for rows in SIZES:
            write_lines(source, (x.source for x in islice(cycle(segments), rows)))
            write_lines(mt, (x.mt for x in islice(cycle(segments), rows)))
            options = "-m", MODEL, "-s", source, "-t", mt, "--best", 0.5, "-o", kept
            seconds, megabytes = run_mtproof("filter", *options)
            runs.append(
                {"rows": rows, "seconds": round(seconds), "peak_megabytes": round(megabytes)}
            )
        write_json(Path("benchmarks/filtering.json"), runs)
