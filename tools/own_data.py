"""`init --data` on WMT19's training set, as a spreadsheet: `make own_data`. It can be resumed."""

import json
from pathlib import Path

from openpyxl import Workbook

from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.cleaning import sentence_key
from mtproof.lab.pipeline import paths
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_json
from tools.benchmark import benchmark_home, committed_inputs, reproduce
from tools.timing import run_mtproof

_METRICS = ("qe-text", "linear", "ready-hter", "own", "calibrated", "comparison")


def write_spreadsheet(path: Path) -> None:
    catalog, book = Catalog(), Workbook(write_only=True)
    held_out = {
        sentence_key(x.source) for name in ("dev", "test") for x in catalog.read(f"wmt19-qe-{name}")
    }
    sheet = book.create_sheet()
    sheet.append(["Source", "MT", "Post-edit"])
    for x in catalog.read("wmt19-qe-train"):
        if sentence_key(x.source) not in held_out:
            sheet.append([x.source, x.mt, x.reference])
    path.parent.mkdir(parents=True, exist_ok=True)
    book.save(path)


if __name__ == "__main__":
    with exit_on_input_error():
        commit = committed_inputs()
        project = benchmark_home() / f"own-data-{commit}"
        if not project.exists():
            write_spreadsheet(spreadsheet := project.with_suffix(".xlsx"))
            run_mtproof("init", project, "--data", spreadsheet, "-l", "en-de", "--tokenized")
        reproduce(project, [])
        files = {name: project / paths.METRICS / f"{name}.json" for name in _METRICS}
        metrics = {name: json.loads(file.read_bytes()) for name, file in files.items()}
        write_json(Path("benchmarks/own_data.json"), metrics | {"commit": commit})
