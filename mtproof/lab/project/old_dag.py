"""Carrying a user's changes to the dvc.yaml of mtproof 0.1.0 over to today's."""

import json
import re
from collections.abc import Mapping
from typing import Any

_RENAMED = {
    r"\b(stages[./]evaluate)_(?:multitask|saved|tagger)\b": r"\1",
    r"(stages\.translate \S+) --imported": r"\1",
    r"^(?:mtproof\.version|work/checked\.txt)$": "work/code/scoring",
}


def carry_over(old: Mapping[str, Any], users: Mapping[str, Any], new: dict[str, Any]) -> None:
    """Change `new` wherever `users` differs from `old`."""
    for key in dict.fromkeys([*users, *old]):
        if key not in users:
            new.pop(key, None)
        elif key not in new and isinstance(old.get(key), list):
            if added := _merged(key, old[key], users[key], []):
                new[key] = added
        elif key not in old or key not in new:
            if users[key] != old.get(key):
                new[key] = _renamed(users[key])
        elif users[key] != old[key]:
            new[key] = _merged(key, old[key], users[key], new[key])


def _merged(key: str, old: Any, users: Any, new: Any) -> Any:
    if all(isinstance(x, dict) for x in (old, users, new)):
        # Stages share parts, and a change to one must not reach the others.
        own = new if key == "stages" else json.loads(json.dumps(dict(new)))
        carry_over(old, users, own)
        if "outs" in own:  # DVC refuses a file that is listed under both.
            shown = list(map(_path, own.get("metrics", ())))
            own["outs"] = [x for x in own["outs"] if _path(x) not in shown]
        return own
    if all(isinstance(x, list) for x in (old, users, new)):
        kept = [x for x in new if x in users or x not in old]
        return kept + _renamed([x for x in users if x not in old and x not in new])
    return _renamed(users)


def _path(out: str | Mapping[str, Any]) -> str:
    return out if isinstance(out, str) else next(iter(out))


def _renamed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _renamed(own) for key, own in value.items()}
    if isinstance(value, list):
        items = list(map(_renamed, value))
        return [x for index, x in enumerate(items) if x not in items[:index]]
    if isinstance(value, str):
        for pattern, replacement in _RENAMED.items():
            value = re.sub(pattern, replacement, value)
    return value
