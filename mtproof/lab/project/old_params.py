"""Rewriting the params of mtproof 0.1.0, so that they mean what they meant."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from mtproof.engine.folder import DESCRIPTION, READY

# 0.1.0 filled a partial section with these, in place of the model's own defaults.
_CLEANING = {"max_words": 100, "max_length_ratio": 2.5}
_FILLED: dict[str, Mapping[str, object]] = {
    "tunqe.*.training": {
        "optimizer": "adam",
        "learning_rate": 7e-4,
        "schedule": "inverse_sqrt",
        "warmup_updates": 4000,
        "batch_tokens": 4096,
    },
    "redecoder.*.training": {"learning_rate": 7e-4},
    "guard.*.training": {
        "learning_rate": 7e-4,
        "weight_decay": 0.0,
        "schedule": "inverse_sqrt",
        "warmup_updates": 4000,
        "batch_tokens": 4096,
        "max_epochs": 100,
        "average": 0.0,
    },
    "qe.cleaning": _CLEANING,
    "systems.cleaning": _CLEANING,
    "more_pairs.*.cleaning": _CLEANING,
}


def keep_meaning(params: dict[str, Any]) -> list[str]:
    """Changes `params`, which may lack any section, and returns a line for each change."""
    changes = []

    def put(place: str, section: dict[str, Any], key: str, value: object) -> None:
        section[key] = value
        changes.append(f"{place}.{key}: {value}")

    for pattern, filled in _FILLED.items():
        for place, section in _sections(params, pattern.split(".")):
            for key in [key for key in filled if key not in section]:
                put(place, section, key, filled[key])
    if not Path(READY, DESCRIPTION).exists():  # Or the name meant the user's own folder.
        for place, entry in _sections(params, ["multitask", "*"]):
            if entry.get("start") == READY:
                put(place, entry, "start", "ready-hter")
        for place, saved in _sections(params, ["saved_models"]):
            for name in [name for name in saved if saved[name] == READY]:
                put(place, saved, name, "ready-hter")
    for place, parallel in _sections(params, ["parallel"]):
        both = set(parallel.get("train", ())) & set(params.get("qe", {}).get("train", ()))
        if both and "exclude_qe" not in parallel:
            put(place, parallel, "exclude_qe", False)
    return changes


def add_sections(params: dict[str, Any], sample: dict[str, Any]) -> list[str]:
    """A missing family of models is added empty."""
    missing = [name for name in sample if name not in params]
    for name in missing:
        no_systems: dict[str, Any] = {"train": [], "dev": {}, "test": {}, "own": {}, "cleaning": {}}
        params[name] = deepcopy(sample[name]) | no_systems if name == "systems" else {}
    return [f"{name}: added, with no entries" for name in missing]


def _sections(value: Any, keys: list[str], place: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    if not isinstance(value, dict):
        return
    if not keys:
        yield place.removeprefix("."), value
        return
    for key in value if keys[0] == "*" else keys[:1]:
        yield from _sections(value.get(key), keys[1:], f"{place}.{key}")
