"""What is said of each segment in a batch, and of a failure without the text that caused it."""

import traceback
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mtproof.corpus.unit import Unit
from mtproof.support.errors import InputError
from mtproof.support.output import json_line
from mtproof.tasks.scorer import Scorer


class Answer(NamedTuple):
    json: str
    """The line that `score` prints."""
    notices: tuple[str, ...]


Lane = Callable[[Sequence[Unit]], list[Answer]]
"""Answers one batch at a time."""


class Fault(Exception):
    """Scoring failed. The message is fit for a log."""


class Unavailable(Exception):
    """No model could be started, whatever the segments."""


def answer(scorer: Scorer, tokenized: bool, units: Sequence[Unit]) -> list[Answer]:
    try:
        results = scorer.judge(units, tokenized=tokenized)
        return [Answer(json_line(x.to_dict()), x.notices) for x in results]
    except InputError:
        raise
    except BaseException as error:  # A panic in Rust is no Exception.
        raise Fault(without_text(error)) from None


def without_text(error: BaseException) -> str:
    """Its kind and its place in the code. Its message may quote a user's text."""
    return "".join(
        ["Traceback:\n", *traceback.format_tb(error.__traceback__), type(error).__name__]
    )
