"""`score` and `filter` from file to file, beside their peers, into benchmarks/speed.json.

It is part of `make speed`. Our times include start-up, and the peers' do not.
"""

import argparse
import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import torch
from joblib import cpu_count
from threadpoolctl import threadpool_limits

from mtproof.checks.checker import Checker
from mtproof.engine.meaning.encoder import Encoder
from mtproof.engine.meaning.reader import Reader
from mtproof.formats.document import ReadOptions
from mtproof.formats.opening import Location
from mtproof.lab.corpora.catalog import Catalog
from mtproof.support.cores import collect_rarely, given_threads
from mtproof.support.errors import exit_on_input_error
from mtproof.support.output import write_lines
from mtproof.tasks.score import score_input
from mtproof.tasks.scorer import Scorer
from mtproof.text.locales import parse_locales
from tools import score_peers
from tools.results import BENCHMARKS, update_results
from tools.score_peers import Pairs
from tools.timing import Usage, alternating, run_mtproof, seconds_to_first_line

CORPUS, PAIR, SEGMENTS, RUNS = "mlqe-v2-en-de-train", "en-de", 6000, 3
# The slower models read a part of the pairs.
_READY_PART, _PAIRS_FOR_A_PEERS_BATCH, _PROFILED_PART = 10, 750, 6


def _written(folder: Path, pairs: Pairs) -> tuple[Path, Path]:
    source, mt = folder / f"{len(pairs)}.source", folder / f"{len(pairs)}.mt"
    write_lines(source, (text for text, _ in pairs))
    write_lines(mt, (text for _, text in pairs))
    return source, mt


def _options(model: str, folder: Path, pairs: Pairs) -> tuple[object, ...]:
    source, mt = _written(folder, pairs)
    return "-m", model, "-l", PAIR, "-s", source, "-t", mt


def _figures(rows: int, usage: Usage) -> dict[str, object]:
    return {
        "segments": rows,
        "segments_per_second": round(rows / usage.seconds, 1),
        "peak_megabytes": round(usage.megabytes),
        "processes": usage.processes,
    }


def shares(model: str, folder: Path, pairs: Pairs) -> dict[str, float]:
    """Of one core's time from file to file, once all is loaded."""
    spent = defaultdict[type, float](float)

    def timed(owner: type, name: str) -> Any:
        usual: Callable[..., Any] = getattr(owner, name)

        def call(*arguments: Any, **options: Any) -> Any:
            started, result = time.process_time(), usual(*arguments, **options)
            result = list(result) if isinstance(result, Iterator) else result
            spent[owner] += time.process_time() - started
            return result

        return patch.object(owner, name, call)

    def score(part: Pairs) -> float:
        source, mt = _written(folder, part)
        location = Location(None, source, mt, options=ReadOptions(parse_locales(PAIR)))
        spent.clear()
        started = time.process_time()
        score_input(location, [folder / "scores.jsonl"], model=Path(model))
        return time.process_time() - started

    with patch.dict(os.environ, OMP_NUM_THREADS="1"), threadpool_limits(1), ExitStack() as stack:
        collect_rarely()
        stack.enter_context(patch.object(Scorer, "load", return_value=Scorer.load(model)))
        for place in ((Encoder, "__call__"), (Reader, "__call__"), (Checker, "findings")):
            stack.enter_context(timed(*place))
        score(pairs[: len(pairs) // 10])
        total = score(pairs[len(pairs) // 10 :])
    parts = {
        "encoder": spent[Encoder],
        "rest_of_the_model": spent[Reader] - spent[Encoder],
        "rules": spent[Checker],
        "words_and_files": total - spent[Reader] - spent[Checker],
    }
    milliseconds = round(1000 * total / (len(pairs) - len(pairs) // 10), 2)
    return {x: round(y / total, 3) for x, y in parts.items()} | {"milliseconds": milliseconds}


def fast_against_peers(
    model: str = "fast", segments: int = SEGMENTS, runs: int = RUNS
) -> dict[str, object]:
    distinct = {x.source: x.mt for x in Catalog().read(CORPUS)}
    pairs = list(islice(distinct.items(), segments))
    cores, cpu = given_threads() or cpu_count(), torch.cpu.get_capabilities()
    batches, few = max(1, segments // _PAIRS_FOR_A_PEERS_BATCH), pairs[::_READY_PART]
    with TemporaryDirectory() as scratch:
        folder, usages = Path(scratch), list[Usage]()
        fast, ready = _options(model, folder, pairs), _options("ready", folder, few)
        scores, kept = ("-o", folder / "scores.jsonl"), ("-o", folder / "kept.tsv")
        profile = shares(model, folder, pairs[::_PROFILED_PART])  # It also fetches the encoder.

        def ours(_: int) -> float:
            usages.append(run_mtproof("score", *fast, *scores))
            return len(pairs) / usages[-1].seconds

        torch.set_num_threads(cores)
        theirs, pieces = score_peers.xlm_r(pairs, batches)
        rate, peer_rate = alternating(ours, theirs, runs)
        Scorer.load("ready")  # So that no download is timed
        ways: dict[str, dict[str, object]] = {
            "fast": _figures(len(pairs), max(usages, key=lambda usage: usage.megabytes))
            | {"segments_per_second": round(rate, 1)},
            "filter": _figures(len(pairs), run_mtproof("filter", *fast, "--best", 0.5, *kept)),
            "ready": _figures(len(few), run_mtproof("score", *ready, *scores)),
            "transformers": {"segments_per_second": round(peer_rate, 1)},
            "labse": {"segments_per_second": round(score_peers.labse(pairs, batches), 1)},
        }
        for name, options in (("fast", fast), ("ready", ready)):
            first = seconds_to_first_line("score", *options)
            ways[name]["seconds_to_first_result"] = round(first, 1)
    machine = {
        "cpu": cpu["cpu_name"],
        "vnni": bool(cpu.get("avx_vnni") or cpu.get("avx512_vnni")),
        "cores": cores,
    }
    text = {"model": model, "corpus": CORPUS, "pieces": round(pieces), "runs": runs}
    return {
        "fast_vs_transformers": round(rate / peer_rate, 2),
        "score": machine | text | ways | {"shares": profile},
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="fast")
    parser.add_argument("--segments", type=int, default=SEGMENTS)
    parser.add_argument("--runs", type=int, default=RUNS)
    parser.add_argument("--output", type=Path, default=BENCHMARKS / "speed.json")
    given = parser.parse_args()
    with exit_on_input_error():
        update_results(given.output, fast_against_peers(given.model, given.segments, given.runs))
