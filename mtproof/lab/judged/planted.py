"""The sets of right translations with planted errors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged import right
from mtproof.lab.judged.planting.plant import lexicons, plant
from mtproof.lab.judged.planting.wordlists import translations
from mtproof.lab.judged.planting.written import written
from mtproof.lab.judged.rated import lines
from mtproof.lab.judged.right import Right
from mtproof.lab.judged.row import RIGHT, Row, Split, digest, key

_LABEL_WORDS = 4
_LONGEST = 25


def training_sets(
    data: DataFolder, held_out: set[str], rated: Iterable[Row]
) -> Iterator[tuple[str, Iterator[Row]]]:
    """Among the `rated` rows, those in which people found no fault count as right."""
    labels = translations("labels.txt").items()
    sources = {
        "planted-tatoeba": (2, right.tatoeba(data, "train")),
        "planted-tico19": (2, right.tico19(data)),
        "planted-wagtail": (4, right.ui_strings(data, "wagtail")),
        "planted-labels": (12, (Right(e, to, t) for to, own in labels for e, t in own.items())),
        "planted-rated": (1, _faultless(rated)),
    }
    kept = {
        name: [pair for pair in pairs if _is_usable(pair) and key(pair.english) not in held_out]
        for name, (_, pairs) in sources.items()
    }
    known = lexicons(pair for pairs in kept.values() for pair in pairs)
    for name, (languages, _) in sources.items():
        yield name, plant(name, kept[name], known, languages)
    yield "planted-written", written("planted-written")


def _is_usable(pair: Right) -> bool:
    return len(pair.english.split()) <= _LONGEST and key(pair.text) not in ("", key(pair.english))


def _faultless(rows: Iterable[Row]) -> Iterator[Right]:
    for row in rows:
        source, target = row.pair.split("-")
        # Post-editors passed over many errors in the other pairs.
        if row.penalty == 0 or (row.hter == 0 and source in ("et", "ro", "ru")):
            is_from = source == "en"
            yield (
                Right(row.source, target, row.mt) if is_from else Right(row.mt, source, row.source)
            )


def tatoeba(data: DataFolder, split: Split) -> Iterator[Row]:
    """Unseen sentences with the errors that training plants, so they flatter a trained model."""
    if split == "dev":
        known = lexicons([*right.tatoeba(data, "train"), *right.tatoeba(data, "dev")])
        yield from plant("tatoeba", filter(_is_usable, right.tatoeba(data, "dev")), known, 1)


def independent(data: DataFolder, split: Split) -> Iterator[Row]:
    """Model-written errors that owe nothing to the planters. There is only a dev set."""
    for number, line in enumerate(lines(data, "planted-dev.tsv")[1:] if split == "dev" else ()):
        pair, kind, source, good, wrong = line.split("\t")
        yield Row("planted", pair, str(number), source, good, kind=RIGHT)
        yield Row("planted", pair, str(number), source, wrong, kind=kind)


def labels(data: DataFolder, split: Split) -> Iterator[Row]:
    """Short interface labels, each with its own translation and with another's. Also dev only."""
    own: dict[str, dict[str, Right]] = defaultdict(dict)
    for pair in right.ui_strings(data, "allauth") if split == "dev" else ():
        if len(pair.english.split()) <= _LABEL_WORDS:
            own[pair.language][key(pair.english)] = pair
    for language, pairs in own.items():
        for english, _, text in pairs.values():
            group = digest(language, english)
            others = [pair.text for pair in pairs.values() if key(pair.text) != key(text)]
            row = Row("labels", f"en-{language}", group, english, text, kind=RIGHT)
            yield from (row, replace(row, mt=Random(group).choice(others), kind="unrelated"))
