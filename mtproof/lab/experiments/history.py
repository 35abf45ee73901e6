"""Reading a commit's experiments from DVC."""

import json
import logging
from dataclasses import dataclass
from hashlib import md5
from pathlib import Path
from typing import Any, NamedTuple

from dvc.exceptions import DvcException, NotDvcRepoError
from dvc.repo import Repo
from dvc.repo.experiments.utils import exp_refs_by_baseline
from dvc.scm import resolve_rev
from ruamel.yaml import YAML

from mtproof.lab.experiments.lineage import Lineage, Lock
from mtproof.lab.pipeline import paths
from mtproof.lab.pipeline.headlines import figures, metrics_files
from mtproof.support.errors import InputError


class Outcome(NamedTuple):
    """One model in one experiment."""

    lineage: Lineage
    figures: dict[str, float | None]


Outcomes = dict[str, Outcome]
"""By the model's name."""


@dataclass(frozen=True)
class History:
    committed: Outcomes
    """Of the commit that the experiments started from."""
    finished: dict[str, Outcomes]
    """By the experiment's name."""
    unfinished: dict[str, list[str]]
    """The names of those that are `queued`, `running` or `failed`."""

    def passes_over(self, experiment: str, model: str) -> bool:
        """The experiment left this model as it was committed, and changed another."""
        changed = {
            name
            for name, own in self.finished[experiment].items()
            if name not in self.committed or own.lineage != self.committed[name].lineage
        }
        return bool(changed) and model not in changed


def read_history(revision: str) -> History:
    logging.getLogger("dvc").setLevel(logging.WARNING)  # Its hints go to standard output.
    try:
        with Repo() as repo:
            commit, queue = resolve_rev(repo.scm, revision), repo.experiments.celery_queue
            entries = {
                "queued": queue.iter_queued(),
                "running": queue.iter_active(),
                "failed": (x.entry for x in queue.iter_failed()),
            }
            unfinished = {
                state: [x.name for x in own if x.baseline_rev == commit]
                for state, own in entries.items()
            }
            # `repo.experiments.ls` would wait for the lock that a running sweep holds.
            refs = exp_refs_by_baseline(repo.scm, {commit})[commit]
            listed = sorted((x.name, repo.scm.get_ref(str(x))) for x in refs)
            finished = {name: _outcomes(repo, own) for name, own in listed}
            return History(_outcomes(repo, commit), finished, unfinished)
    except NotDvcRepoError as error:
        cause = f"{Path.cwd()} is not a project. Go to one, or make one with `mtproof init`."
        raise InputError(cause) from error
    except DvcException as error:
        raise InputError(f"DVC cannot read the experiments: {error}") from error


def _outcomes(repo: Any, commit: str) -> Outcomes:
    """From Git, since `dvc exp show` has only the headlines, and takes a second for each commit."""
    tree = repo.scm.get_fs(commit)
    root = "/" / Path(repo.root_dir).relative_to(repo.scm.root_dir)

    def read(path: Path) -> bytes:
        name = (root / path).as_posix()
        return bytes(tree.cat_file(name)) if tree.isfile(name) else b""

    lock = Lock((YAML(typ="safe").load(read(Path("dvc.lock"))) or {}).get("stages", {}))
    outcomes = {}
    for stage in lock.stages:
        name = stage.partition("@")[2]
        path = paths.METRICS / f"{name}.json"
        # The lock keeps the stages of a model that is gone, or is now of another kind.
        if (
            lock.outs(stage).get(path.as_posix())
            == md5(read(path), usedforsecurity=False).hexdigest()
        ):
            files = map(json.loads, filter(None, map(read, metrics_files(name))))
            outcomes[name] = Outcome(lock.lineage(stage), figures(*files))
    return outcomes
