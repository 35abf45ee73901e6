"""How often each flag fires on human translations, into benchmarks/flags.json: `make flags`."""

import re
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from mtproof.checks.checker import FLAGS, Checker
from mtproof.corpus.segment import Segment
from mtproof.corpus.unit import Unit
from mtproof.formats.opening import Location
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged.right import tico19
from mtproof.support.errors import exit_on_input_error
from mtproof.text.locales import LocalePair, parse_locales
from tools.results import update_results

RESULTS = Path("benchmarks/flags.json")
_DIGITS = re.compile("[0-9]+")


def corpora(split: str) -> Iterator[tuple[str, Iterable[Unit]]]:
    """The rules were developed on `dev`."""
    is_dev, catalog, data = split == "dev", Catalog(), DataFolder(Path("data"))
    for project in ("Wagtail", "allauth") if is_dev else ():
        yield project, _strings(data, project.lower())
    for pair in ("en-zh", "zh-en"):
        names = [f"wmt18-{pair}-train", f"wmt18-{pair}-dev"] if is_dev else [f"wmt19-{pair}"]
        rows = [x for name in names for x in next(iter(catalog.read_systems(name).values()))]
        units = [_unit(x.source, x.reference, parse_locales(pair)) for x in rows]
        yield f"WMT{18 if is_dev else 19} {pair}", units
    # Half of the English, in every language
    rows_of = (x for x in tico19(data) if len(x.english) % 2 == is_dev)
    yield "TICO-19", (_unit(x.english, x.text, LocalePair("en", x.language)) for x in rows_of)


def _unit(source: str, mt: str, locales: LocalePair) -> Unit:
    return Unit(0, Segment(source, mt), locales=locales)


def _strings(data: DataFolder, project: str) -> Iterator[Unit]:
    for file in data.find(f"ui-strings/{project}/*.po"):
        units = Location(Path(file.name)).open().units()
        yield from (x for x in units if x.mt.strip() and x.source.strip() and not x.state)


def flags(unit: Unit) -> set[str]:
    return {x.category for x in Checker().findings(unit) if x.is_serious}


def rates(units: list[Unit]) -> dict[str, float]:
    """Also a plain comparison of digits, and how many planted changes of a number are found."""
    counts, random, start = Counter[str](), Random(1), time.process_time()
    flagged = list(map(flags, units))
    milliseconds = 1000 * (time.process_time() - start) / len(units)
    for unit, found in zip(units, flagged, strict=True):
        counts.update([*found, *["any"] * bool(found)])
        wanted, written = (_DIGITS.findall(text) for text in (unit.source, unit.mt))
        counts["digits"] += sorted(wanted) != sorted(written)
        if not found and (shared := [x for x in wanted if x in written]):
            old = random.choice(shared)
            new = str(int(old) + random.randint(1, 9))
            mt = re.sub(f"(?<![0-9]){old}(?![0-9])", new, unit.mt)
            changed = replace(unit, segment=Segment(unit.source, mt))
            counts.update(planted=1, found=bool(flags(changed)))
    shares = {name: round(counts[name] / len(units), 5) for name in ("any", *FLAGS, "digits")}
    found_share = round(counts["found"] / counts["planted"], 4)
    return {"rows": len(units), **shares, "found": found_share, "ms": round(milliseconds, 2)}


if __name__ == "__main__":
    with exit_on_input_error():
        for split in sys.argv[1:] or ("dev", "test"):
            update_results(RESULTS, {split: {x: rates(list(own)) for x, own in corpora(split)}})
