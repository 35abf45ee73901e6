"""Every set by name, with what is held out kept away from training."""

from collections.abc import Callable, Iterable, Iterator

from mtproof.lab.corpora.fetch import DataFolder
from mtproof.lab.judged import mqm, planted, post_edits, rated, right
from mtproof.lab.judged.row import Row, Split, key, shuffled

Reader = Callable[[DataFolder, Split], Iterator[Row]]
# Only these have terms that let shipped weights learn from them.
_TRAINING: dict[str, Reader] = {
    "google-mqm": mqm.google_mqm,
    "bio-mqm": mqm.bio_mqm,
    "mlqe-pe": post_edits.mlqe_pe,
}
READERS: dict[str, Reader] = _TRAINING | {
    "wmt19": post_edits.wmt19,
    "wmt22": rated.wmt22,
    "wmt23": rated.wmt23,
    "wmt24": rated.wmt24,
    "paracrawl": rated.paracrawl,
    "planted": planted.independent,
    "labels": planted.labels,
    "tatoeba": planted.tatoeba,
}
_HELD_OUT: tuple[Split, ...] = ("dev", "test")


def rows(data: DataFolder, name: str, split: Split) -> list[Row]:
    """A dev or test set, in an order of which any prefix is a fair sample. It may be empty."""
    return shuffled(READERS[name](data, split))


def held_out(data: DataFolder) -> set[str]:
    """The key of every source and English text that any dev or test set has."""
    pairs = [*right.tatoeba(data, "dev"), *right.ui_strings(data, "allauth")]
    texts = [pair.english for pair in pairs]
    for name in READERS.keys() - {"tatoeba", "google-mqm"}:
        for split in _HELD_OUT:
            for row in READERS[name](data, split):
                texts += [row.source, row.mt] if row.pair.endswith("-en") else [row.source]
    return set(map(key, texts)) - {""}


def unseen(candidates: Iterable[Row], held: set[str]) -> list[Row]:
    return [row for row in candidates if key(row.source) not in held and key(row.mt) not in held]


def training_sets(data: DataFolder) -> Iterator[tuple[str, list[Row]]]:
    held, judged = held_out(data), []
    for name, read in _TRAINING.items():
        own = shuffled(unseen(read(data, "train"), held))
        judged += own
        yield name, own
    for name, made in planted.training_sets(data, held, judged):
        yield name, unseen(made, held)
