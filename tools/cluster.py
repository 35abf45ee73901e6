"""`filter` on two Ray nodes, of which one is killed, into benchmarks/cluster.json: `make cluster`.

It fails unless the kept and dropped rows are those of one machine, and of one joined file.
"""

import subprocess
import sys
import time
from argparse import ArgumentParser
from contextlib import suppress
from importlib.metadata import version
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import pyarrow as pa
import pyarrow.parquet as pq

from mtproof.formats.opening import Location
from mtproof.formats.shards import find_shards
from mtproof.lab.corpora.catalog import Catalog
from mtproof.support.errors import InputError, exit_on_input_error
from mtproof.support.output import json_line, write_json, write_lines
from tools.local_cluster import local_cluster

SHARDS, BEST = 12, 0.5
_SUFFIXES = (".parquet", ".jsonl.gz", ".tsv")


def write_corpus(path: Path, rows: list[dict[str, str]]) -> None:
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".tsv":
        write_lines(path, ["id\ten\tzh", *("\t".join(row.values()) for row in rows)])
        return
    nested = [{"id": x["id"], "translation": {"en": x["en"], "zh": x["zh"]}} for x in rows]
    if path.suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist(nested), path)
    else:
        write_lines(path, map(json_line, nested))


def kept_rows(path: Path) -> list[tuple[object, str, str]]:
    files = find_shards(path) if path.is_dir() else [path]
    return [(x.id, x.source, x.mt) for file in files for x in Location(file).open().units()]


def kill_while_scoring(cluster: Any, run: subprocess.Popen[bytes], scratch: Path) -> int:
    """The second node with all its processes, once it has the model. Returns the rows scored."""
    (node,) = cluster.worker_nodes
    raylet = psutil.Process(node.all_processes["raylet"][0].process.pid)
    while run.poll() is None:
        time.sleep(0.2)
        with suppress(psutil.Error, FileNotFoundError):
            scored = sum(x.stat().st_size for x in scratch.glob(".*.progress/*/verdicts")) // 12
            processes = raylet.children(recursive=True)
            if scored and any(x.cmdline()[0].startswith("ray::Map") for x in processes):
                break
    else:
        raise InputError("The run ended before the node could be killed. Give more --rows.")
    for process in (raylet, *processes):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    cluster.remove_node(node, allow_graceful=False)
    return scored


def compare(model: str, count: int, scratch: Path) -> dict[str, object]:
    # The pairs repeat, so that equal scores in different shards meet at the limit.
    segments = list(islice(Catalog().read("sample-train"), count // 3 + 1))
    repeated = enumerate(islice(cycle(segments), count))
    rows = [{"id": f"row-{n}", "en": x.source, "zh": x.mt} for n, x in repeated]
    for n, suffix in zip(range(SHARDS), cycle(_SUFFIXES)):
        own = rows[count * n // SHARDS : count * (n + 1) // SHARDS]
        write_corpus(scratch / "shards" / f"{n:02}{suffix}", own)
    write_corpus(scratch / "joined.parquet", rows)

    def command(corpus: str, output: str) -> list[str]:
        files = scratch / corpus, "-o", scratch / output, "--dropped", scratch / f"{output}.jsonl"
        options = "-m", model, "-l", "en-zh", "--best", BEST
        return [sys.executable, "-m", "mtproof", "filter", *map(str, (*files, *options))]

    subprocess.run(command("joined.parquet", "file.parquet"), check=True)
    subprocess.run(command("shards", "machine"), check=True)
    with (
        local_cluster(nodes=2) as cluster,
        subprocess.Popen([*command("shards", "cluster"), "--cluster", cluster.address]) as run,
    ):
        scored = kill_while_scoring(cluster, run, scratch)
    if run.returncode:
        raise InputError("The run on the cluster failed.")
    kept = {name: kept_rows(scratch / name) for name in ("file.parquet", "machine", "cluster")}
    dropped = {(scratch / f"{name}.jsonl").read_bytes() for name in ("machine", "cluster")}
    if len(dropped) > 1 or any(own != kept["file.parquet"] for own in kept.values()):
        raise InputError("The runs kept different rows, or gave them different scores.")
    runs = {
        name.removesuffix(".parquet"): {
            "kept": len(own),
            "different": len({*own} ^ {*kept["file.parquet"]}),
        }
        for name, own in kept.items()
    }
    setup = {"model": model, "ray": version("ray"), "rows": count, "shards": SHARDS, "best": BEST}
    return setup | {"scored_before_kill": scored, "runs": runs}


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="fast")
    parser.add_argument("--rows", type=int, default=4000)
    given = parser.parse_args()
    with exit_on_input_error(), TemporaryDirectory() as folder:
        write_json(Path("benchmarks/cluster.json"), compare(given.model, given.rows, Path(folder)))
