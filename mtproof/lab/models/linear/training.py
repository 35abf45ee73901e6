"""Fitting the linear baseline to word tags."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from mtproof.corpus.segment import Segment
from mtproof.lab.models.linear.config import Config
from mtproof.lab.models.linear.model import BIAS, Features, Linear
from mtproof.stats.tags import best_threshold
from mtproof.support.errors import InputError


def fit(
    config: Config, features: Features, training_set: Sequence[Segment], dev: Sequence[Segment]
) -> Linear:
    tags = _word_tags(training_set)
    if len(set(tags)) < 2:
        raise InputError(
            "The linear model needs both OK and BAD words to learn from. Give the training "
            "corpus tags or post-edits, or turn the model off with `linear: {}`."
        )
    words = [word for segment in training_set if segment.tags for word in features.of(segment)]
    counts = Counter(name for word in words for name in word)
    vectorizer = DictVectorizer()
    rows = vectorizer.fit_transform(
        {BIAS: 0} | {name: 1 for name in word if counts[name] >= config.min_count} for word in words
    )
    regression = LogisticRegression(C=config.inverse_regularization, max_iter=1000).fit(rows, tags)
    weights = dict(zip(vectorizer.feature_names_, regression.coef_[0], strict=True))
    weights[BIAS] = regression.intercept_[0]
    model = Linear(features, {name: round(float(value), 5) for name, value in weights.items()})
    p_bad = [p for segment in dev if segment.tags for p in model.p_bad(segment)]
    return replace(model, threshold=best_threshold(_word_tags(dev), p_bad)) if p_bad else model


def _word_tags(segments: Sequence[Segment]) -> list[bool]:
    return [tag for segment in segments for tag in (segment.tags or ())[1::2]]
