"""Typed settings, and reading them from YAML."""

from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from mtproof.support.errors import InputError

T = TypeVar("T")
PARAMS = Path("params.yaml")


class Settings(BaseModel):
    """Unknown keys are refused, so that a misspelt setting never passes for a default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _keep_own_defaults(cls, given: Any) -> Any:
        """A partial section changes what it names, and keeps the rest of its field's default."""
        if not isinstance(given, dict):
            return given
        fields = cls.model_fields.items()
        defaults = {name: x.default for name, x in fields if name in given}
        return given | {name: _over(default, given[name]) for name, default in defaults.items()}


def _over(default: object, given: object) -> object:
    if not (isinstance(default, Settings) and isinstance(given, dict)):
        return given
    own = {name: getattr(default, name) for name in default.model_fields_set}
    return own | {name: _over(own.get(name), value) for name, value in given.items()}


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        content = YAML(typ="safe").load(path)
    except YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise InputError(f"{path} must hold `name: value` lines.")
    return content


def parse(kind: type[T], value: object, origin: object, *keys: str) -> T:
    """Check `value`, found in `origin` under `keys`. An error names every wrong key in full."""
    try:
        return TypeAdapter(kind).validate_python(value)
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            name = ".".join(map(str, (*keys, *problem["loc"])))
            cause = problem["msg"].removeprefix("Value error, ")
            if problem["type"] == "extra_forbidden":
                cause = "no such setting; check its spelling"
            elif not isinstance(problem["input"], dict):
                cause += f" (got {problem['input']!r})"
            problems.append(f"{name}: {cause}" if name else cause)
        raise InputError(f"{origin}: " + "; ".join(problems)) from error


def param(kind: type[T], *keys: str) -> T:
    """The value under `keys` in the current project's params.yaml."""
    value: Any = read_yaml(PARAMS)
    for key in keys:
        if not isinstance(value, dict) or key not in value:
            raise InputError(f"{PARAMS}: {'.'.join(keys)} is missing.")
        value = value[key]
    return parse(kind, value, PARAMS, *keys)
