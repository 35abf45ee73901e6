"""The rows that a model's `train`, `dev` and `test` name."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cache

from mtproof.corpus.unit import HumanError, Unit
from mtproof.engine.reading import screen
from mtproof.lab.corpora.catalog import Catalog
from mtproof.lab.judged import sets
from mtproof.lab.judged.mqm import category, weight
from mtproof.lab.judged.post_edits import written
from mtproof.lab.judged.row import Row, Side, Span, Split, digest, key
from mtproof.lab.models.meaning.config import QE, Sample
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.stage import judged_units, labelled, project_pair
from mtproof.support.errors import InputError
from mtproof.text.languages import LanguagePair
from mtproof.text.prose import Prose


def gather(samples: Mapping[str, Sample], split: Split) -> list[Row]:
    """A name is `qe`, a file under data/, or a public set. A `*` in the last matches several."""
    data, rows = Catalog().data, []

    @cache
    def public_training_rows() -> list[Row]:
        return [row for _, own in sets.training_sets(data) for row in own]

    for name, sample in samples.items():
        found: Iterable[Row]
        if name == QE:
            found = _post_edited(split)
        elif (paths.DATA / name).is_file():
            found = rated_rows(name, judged_units(name), project_pair())
        elif split == "train":
            found = (row for row in public_training_rows() if fnmatchcase(row.set, name))
        else:
            found = sets.rows(data, name, split) if name in sets.READERS else ()
        if not (own := list(sampled(found, sample))):
            raise InputError(
                f"{name} has no {split} rows. Name {QE}, a file under {paths.DATA}/, or a public "
                "set that docs/ready.md lists."
            )
        rows += own
    return rows


def sampled(rows: Iterable[Row], sample: Sample) -> Iterator[Row]:
    groups: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in rows:
        seen = groups[row.set, "" if row.kind else row.pair]  # Made groups span several pairs.
        if row.group in seen or len(seen) < (sample.sources or math.inf):
            seen[row.group] += 1
            if seen[row.group] <= (sample.per_source or math.inf):
                yield row


def _post_edited(split: Split) -> Iterator[Row]:
    pair = str(project_pair())
    for x in labelled(split):
        words, source_words = x.mt.split(), x.source.split()
        mt, tags = written(words, x.tags[1::2] if x.tags else [False] * len(words))
        source, blamed = written(source_words, x.source_tags or [False] * len(source_words))
        yield Row(
            QE,
            pair,
            digest(key(source)),
            source,
            mt,
            hter=x.hter,
            words=tags if x.tags else None,
            gaps=x.tags[::2] if x.tags else None,
            source_words=blamed if x.source_tags else None,
        )


def rated_rows(name: str, units: Iterable[Unit], pair: LanguagePair) -> Iterator[Row]:
    """As the model will read them, without markup."""
    for unit in units:
        screened = screen(unit, pair, as_prose=True, tokenized=False)
        if not (unit.is_rated and screened.reading):
            continue
        source, mt = screened.reading.source.text, screened.reading.mt.text
        errors, penalty, score = None, None, unit.human_score
        if unit.human_errors is not None:
            sides = (getattr(screened, error.side).prose for error in unit.human_errors)
            errors = tuple(map(_in_prose, unit.human_errors, sides))
            penalty = sum(map(weight, errors))
            score = -math.log1p(penalty) if score is None else score
        yield Row(name, str(pair), digest(key(source)), source, mt, None, score, penalty, errors)


def _in_prose(error: HumanError, prose: Prose) -> Span:
    start, end = bisect_right(prose.ends, error.start), bisect_left(prose.starts, error.end)
    side: Side = "source" if error.side == "source" else "mt"
    return Span(side, start, max(start, end), error.severity, category(error.category))
