"""The error that users can mend, as against a fault in mtproof."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


class InputError(ValueError):
    """A file, setting or argument is wrong. The message says where, why and what to do."""


@contextmanager
def exit_on_input_error() -> Iterator[None]:
    """For entry points only: end with a message in place of a traceback."""
    try:
        yield
    except InputError as error:
        sys.exit(f"error: {error}")
    except BrokenPipeError:
        raise
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"error: {place}{error.strerror or error}")
