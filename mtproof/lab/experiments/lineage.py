"""All that went into a stage's result, as dvc.lock records it.

An experiment's params.yaml cannot tell: it has other models' settings and seeds too, and those of
stages that the experiment did not run.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from mtproof.lab.experiments.defaults import with_defaults
from mtproof.lab.pipeline.headlines import flat
from mtproof.lab.training.config import TrainingConfig

_DEFAULT_SEED = TrainingConfig.model_fields["seed"].default


@dataclass
class Lineage:
    stage: str
    params: dict[str, Any] = field(default_factory=dict)
    seeds: dict[str, int] = field(default_factory=dict)
    """Less those at the default, which are the same whether written or not."""
    inputs: dict[str, str] = field(default_factory=dict)
    """The hash of each piece of data, code and weights, by its path."""
    is_stale: bool = False
    """A stage on the way ran again, and a later one did not follow."""


@dataclass(frozen=True)
class Lock:
    stages: Mapping[str, Mapping[str, Any]]

    def outs(self, stage: str) -> dict[str, str]:
        return {x["path"]: x.get("md5") for x in self.stages[stage].get("outs", ())}

    def lineage(self, last: str) -> Lineage:
        lineage, reached = Lineage(last), [last]
        # What `check` writes stands for code and weights, which come from outside.
        outs = [(x, *out) for x in self.stages if x != "check" for out in self.outs(x).items()]
        for stage in reached:
            for params in self.stages[stage].get("params", {}).values():
                _add_params(lineage, params)
            for dep in self.stages[stage].get("deps", ()):
                path, digest = dep["path"], dep.get("md5")
                makers = [x for x, out, own in outs if (out, own) == (path, digest)]
                if not makers:
                    lineage.is_stale |= any(out == path for _, out, _ in outs)
                    makers = [x for x, out, _ in outs if _overlap(out, path)]
                if not makers:
                    lineage.inputs[path] = digest
                reached.extend(x for x in makers if x not in reached)
        return lineage


def _add_params(lineage: Lineage, params: Mapping[str, Any]) -> None:
    for key, value in flat({name: with_defaults(name, own) for name, own in params.items()}):
        if key.endswith(".seed"):
            if value != _DEFAULT_SEED:
                lineage.seeds[key] = value
        elif key != "evaluate.splits":  # It says which scores are taken, and changes none.
            lineage.params[key] = value


def _overlap(first: str, second: str) -> bool:
    return f"{first}/".startswith(f"{second}/") or second.startswith(f"{first}/")
