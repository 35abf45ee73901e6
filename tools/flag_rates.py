"""How often each flag fires on human translations, into benchmarks/flags.json: `make flags`."""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

import regex

from mtproof.checks.flags import FLAGS, flags
from mtproof.lab.corpora.catalog import Catalog
from mtproof.support.errors import exit_on_input_error
from tools.results import update_results

RESULTS = Path("benchmarks/flags.json")
_NEWS = ("en-zh", "zh-en")
_POST_EDITED = ("en-de", "en-zh", "et-en", "ne-en", "ro-en", "ru-en", "si-en")
CORPORA = {
    "dev": {f"WMT18 {x}": [f"wmt18-{x}-train", f"wmt18-{x}-dev"] for x in _NEWS}
    | {f"MLQE-PE {x}": [f"mlqe-v2-{x}-train", f"mlqe-v2-{x}-dev"] for x in _POST_EDITED},
    "test": {f"WMT19 {x}": [f"wmt19-{x}"] for x in _NEWS}
    | {f"MLQE-PE {x}": [f"mlqe-v2-{x}-test"] for x in _POST_EDITED},
}
_DIGITS = regex.compile("[0-9]+")


def human_translations(catalog: Catalog, names: list[str]) -> Iterator[tuple[str, str]]:
    for name in names:
        yield from (
            (x.source, x.reference) for x in next(iter(catalog.read_systems(name).values()))
        )


def rates(pairs: list[tuple[str, str]], language: str) -> dict[str, float]:
    """Also a plain comparison of digits, and how many planted changes of a number are found."""
    counts, random = Counter[str](), Random(1)
    for source, reference in pairs:
        found = flags(source, reference, language)
        counts.update(found)
        wanted, written = (_DIGITS.findall(text) for text in (source, reference))
        counts["digits"] += sorted(wanted) != sorted(written)
        if "number" not in found and (shared := [x for x in wanted if x in written]):
            old = random.choice(shared)
            new = str(int(old) + random.randint(1, 9))
            changed = regex.sub(f"(?<![0-9]){old}(?![0-9])", new, reference)
            counts.update(planted=1, found="number" in flags(source, changed, language))
    shares = {name: round(counts[name] / len(pairs), 4) for name in (*FLAGS, "digits")}
    return {"rows": len(pairs), **shares, "found": round(counts["found"] / counts["planted"], 4)}


if __name__ == "__main__":
    with exit_on_input_error():
        for split in sys.argv[1:] or CORPORA:
            results = {
                title: rates(list(human_translations(Catalog(), names)), title[-2:])
                for title, names in CORPORA[split].items()
            }
            update_results(RESULTS, {split: results})
