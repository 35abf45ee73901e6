"""The optional parts of the install."""

from importlib.util import find_spec

from mtproof.support.errors import InputError


def require_extra(extra: str, *modules: str) -> None:
    if missing := [name for name in modules if find_spec(name) is None]:
        raise InputError(
            f"This needs {', '.join(missing)}, from the extra `{extra}`. "
            f'In a clone of mtproof, run: pip install ".[{extra}]"'
        )
