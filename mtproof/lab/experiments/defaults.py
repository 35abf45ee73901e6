"""Params with their defaults written out, since a run is the same whether they are or not."""

from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from mtproof.lab.models.estimator import estimator_kinds
from mtproof.lab.pipeline.params import Sections


def with_defaults(key: str, value: Any) -> Any:
    """`key` is a dotted path in params.yaml, as dvc.lock has it."""
    section, *names = key.split(".")
    tree = value
    for name in reversed(names):
        tree = {name: tree}
    try:
        adapter = _adapter(section)
        tree = adapter.dump_python(adapter.validate_python(tree), mode="json")
        for name in names:
            tree = tree[name]
    except (KeyError, ValidationError):  # A user's own stage, or another release's params
        return value
    return tree


@cache
def _adapter(section: str) -> TypeAdapter[Any]:
    if kind := estimator_kinds().get(section):
        return TypeAdapter(dict[str, kind])  # type: ignore[valid-type]
    return TypeAdapter(get_type_hints(Sections, include_extras=True)[section])
