"""Scoring JSON Lines from a pipe, with each answer written as soon as it is known."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator

from mtproof.corpus.unit import Unit
from mtproof.formats.lines import Pipe
from mtproof.formats.opening import Location
from mtproof.formats.tabular.json_stream import JsonLinesStream
from mtproof.report.terminal import show_results
from mtproof.support.output import STANDARD_STREAM, json_line
from mtproof.support.streams import chunks_as_they_arrive
from mtproof.tasks.scorer import Scorer, announced


def is_a_stream(location: Location) -> bool:
    """Other formats cannot be read rightly from their start alone. A file is checked whole."""
    is_json = (location.format or "").lower() == "jsonl"
    is_alone = location.paths == [location.file] == [STANDARD_STREAM]
    return is_json and is_alone and not sys.stdin.seekable()


def score_stream(location: Location, scorer: Scorer, tokenized: bool, show: bool) -> None:
    units = JsonLinesStream(Pipe.standard_input(), location.options).units()
    unanswered = deque[Unit]()

    def noted(chunks: Iterable[list[Unit]]) -> Iterator[list[Unit]]:
        for chunk in chunks:
            unanswered.extend(chunk)
            yield chunk

    results = scorer.judge_chunks(noted(chunks_as_they_arrive(units)), tokenized=tokenized)
    scored = ((unanswered.popleft(), result) for result in announced(results))
    if show:
        show_results(scored)
    else:
        for _, result in scored:
            print(json_line(result.to_dict()), flush=True)
