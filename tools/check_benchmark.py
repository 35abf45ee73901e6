"""How quiet and quick `check` is beside pofilter, into benchmarks/check.json.

`make check_benchmark` measures the rules and the model. NAME=rules or NAME=model does only one.
It prints the major findings that it counts, so that they can be read.
"""

import compileall
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import polib

import mtproof
from mtproof.lab.corpora.fetch import DataFolder
from mtproof.report.check.outcome import Found
from mtproof.support.cache import cache_folder
from mtproof.support.errors import exit_on_input_error
from mtproof.tasks.check.run import check
from mtproof.tasks.check.settings import CheckSettings
from tools.results import update_results
from tools.timing import alternating

RESULTS = Path("benchmarks/check.json")
PROJECTS = ("wagtail", "allauth")
PEER = "translate-toolkit==3.20.6"
# Those of pofilter's tests that it calls critical
CRITICAL = "escapes|newlines|nplurals|printf|pythonbraceformat|tabs|variables|xmltags"
SAMPLE, RUNS = 1000, 5


def pofilter() -> Path:
    """It is under the GPL, so it gets an environment of its own."""
    folder = cache_folder() / "pofilter"
    if not (folder / "bin/pofilter").exists():
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "--quiet", PEER], check=True)
    return folder / "bin/pofilter"


def cpu_seconds(*command: object) -> float:
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) in (0, 1), command
    return usage.ru_utime + usage.ru_stime


def translated(folder: Path) -> list[tuple[Path, polib.POEntry]]:
    paths = sorted(folder.glob("*.po"))
    return [(x, entry) for x in paths for entry in polib.pofile(x).translated_entries()]


def entries_with(found: Iterable[Found]) -> int:
    """The forms of a plural are one entry, as they are to pofilter."""
    return len({(x.unit.file, re.sub(r"\[\d\]$", "", str(x.unit.id))) for x in found})


def major(found: Iterable[Found]) -> int:
    serious = [x for x in found if x.finding.is_serious]
    for each in serious:
        print(f"[{each.finding.by}]", *each.lines(), sep="\n    ")
    return entries_with(serious)


def peer_counts(folder: Path, scratch: Path) -> dict[str, float]:
    """It is told one language a run, so each file takes a run of its own."""
    counts, seconds = Counter(pofilter_any=0, pofilter_critical=0), 0.0
    for path in sorted(folder.glob("*.po")):
        output = scratch / f"{folder.name}-{path.name}"
        seconds += cpu_seconds(
            pofilter(), "--progress=none", f"--language={path.stem}", path, output
        )
        for entry in polib.pofile(output).translated_entries() if output.exists() else ():
            counts["pofilter_any"] += 1
            counts["pofilter_critical"] += bool(re.search(rf"\) ({CRITICAL}):", entry.tcomment))
    return {**counts, "pofilter_seconds_by_language": round(seconds, 2)}


def of_rules(folder: Path, scratch: Path) -> dict[str, float]:
    found = check(CheckSettings([folder], rules_only=True)).found
    compileall.compile_dir(Path(mtproof.__file__).parent, quiet=1)  # As pip does for pofilter
    ours = (sys.executable, "-m", "mtproof", "check", "--rules-only")
    theirs = (pofilter(), "--progress=none")
    seconds = alternating(
        lambda _: cpu_seconds(*ours, folder),
        lambda _: cpu_seconds(*theirs, folder, scratch),
        RUNS,
    )
    return {
        "entries": len(translated(folder)),
        "major": major(found),
        "any": entries_with(found),
        **peer_counts(folder, scratch),
        "seconds": round(seconds[0], 2),
        "pofilter_seconds": round(seconds[1], 2),
        "one_file_seconds": round(cpu_seconds(*ours, folder / "de.po"), 2),
    }


def of_model(folder: Path, scratch: Path) -> dict[str, float]:
    sample = Random(1).sample(translated(folder), SAMPLE)
    for path in {path for path, _ in sample}:
        catalogue = polib.POFile()
        catalogue.metadata = polib.pofile(path).metadata
        catalogue.extend(entry for own, entry in sample if own == path)
        catalogue.save(str(scratch / path.name))
    found = check(CheckSettings([scratch])).found
    return {"entries": SAMPLE, "major": major(found)}


def main(parts: list[str]) -> None:
    data, measures = DataFolder(Path("data")), {"rules": of_rules, "model": of_model}
    for project in PROJECTS:
        for part in parts or measures:
            with TemporaryDirectory() as catalogues, TemporaryDirectory() as scratch:
                for file in data.find(f"ui-strings/{project}/*.po"):
                    with file.reading() as stream:
                        Path(catalogues, Path(file.name).name).write_bytes(stream.read())
                results = measures[part](Path(catalogues), Path(scratch))
            update_results(RESULTS, {f"{project}_{part}": results})


if __name__ == "__main__":
    with exit_on_input_error():
        main(sys.argv[1:])
